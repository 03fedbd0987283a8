//go:build nginx

package server

import (
	"crypto/x509"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"snakeduel/internal/online"
	"snakeduel/internal/online/dial"
	"snakeduel/match"
)

// startNginx runs the manual's file as it is, and gives a transport that trusts its certificate.
func startNginx(t *testing.T) *http.Transport {
	lender := httptest.NewTLSServer(nil) // of a certificate for 127.0.0.1
	defer lender.Close()
	key, keyErr := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	manual, pathErr := filepath.Abs("../../../docs/nginx.conf")
	dir := t.TempDir()
	err := errors.Join(keyErr, pathErr, os.Mkdir(filepath.Join(dir, "snakeduel"), 0o700))
	for name, text := range map[string][]byte{
		"snakeduel/fullchain.pem": pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}),
		"snakeduel/privkey.pem":   pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}),
		"nginx.conf": fmt.Appendf(nil, `daemon off; master_process off; user root; pid pid; events {} http { access_log off;
			client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t; include %q; }`, manual),
	} {
		err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), text, 0o600))
	}
	nginx := exec.CommandContext(t.Context(), "nginx", "-p", dir, "-c", filepath.Join(dir, "nginx.conf"), "-e", "stderr")
	nginx.Stderr = os.Stderr
	if err := errors.Join(err, nginx.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = nginx.Wait() }) // it has been killed
	until(t, func() bool {
		conn, err := net.Dial("tcp", "127.0.0.1:443")
		return err == nil && conn.Close() == nil
	})
	return lender.Client().Transport.(*http.Transport)
}

func TestNginx(t *testing.T) {
	for _, own := range ownAddresses() {
		if !own.ip.IsLoopback() {
			t.Fatal("the manual's file listens on every network, so this needs one of its own: use make test-nginx")
		}
	}
	servers := []*Server{{BehindProxy: true}, {BehindProxy: true}}
	for i, s := range servers {
		serveAt(t, s, fmt.Sprint(DefaultPort+i))
	}
	dialer := &dial.Dialer{Transport: startNginx(t), Header: http.Header{"X-Real-Ip": {"192.0.2.1"}}}
	defer dialer.Close()
	const rooms = Tries - 2
	for range rooms {
		link := online.Link{Server: "https://127.0.0.1", Code: online.NewCode()}
		host := online.Join(dialer.Dial, link, online.Hello{Version: version, Purpose: online.ToHost})
		err := host.Await(t.Context(), time.Now)
		guest := online.Join(dialer.Dial, link, online.Hello{Version: version})
		if err := errors.Join(err, guest.Await(t.Context(), time.Now)); err != nil {
			t.Fatal(err)
		}
		until(t, func() bool { return host.Room.Seats[match.Two].ID != 0 }, host)
		host.Stand(online.Ready)
		guest.Stand(online.Ready)
		until(t, func() bool { return host.Room.Running && guest.Room.Running }, host, guest)
		host.Match.Commit(match.Up)
		guest.Match.Commit(match.Up)
		until(t, func() bool { return len(host.Match.Confirmed)+len(guest.Match.Confirmed) == 2 }, host, guest)
	}
	for i, s := range servers {
		s.mu.Lock()
		if t.Logf("server %d has %d rooms", i+1, len(s.rooms)); len(s.rooms) == 0 || len(s.callers) != 1 || s.callers[loopback] == nil {
			t.Errorf("it has no room, or believes a client's own header: %v", s.callers)
		}
		s.mu.Unlock()
	}
	var untrusting dial.Dialer
	if online.Join(untrusting.Dial, online.Link{Server: "https://127.0.0.1", Code: online.NewCode()}, online.Hello{Version: version, Purpose: online.ToHost}).Await(t.Context(), time.Now) == nil {
		t.Error("a certificate that nobody has signed was accepted")
	}
}
