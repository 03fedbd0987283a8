package server

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/coder/websocket"

	"snakeduel/internal/online"
	"snakeduel/internal/online/dial"
	"snakeduel/internal/online/socket"
	"snakeduel/match"
)

var version = online.VersionOf("1.0")

// serve gives the link of a new room on a server, and what stops that.
func serve(t *testing.T, s *Server) (online.Link, func()) { return serveAt(t, s, "0") }

func serveAt(t *testing.T, s *Server, port string) (online.Link, func()) {
	t.Helper()
	listener, err := Listen(port)
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	done := make(chan error)
	s.Version = version
	go func() { done <- s.Serve(ctx, listener) }()
	t.Cleanup(func() {
		if err := <-done; err != nil {
			t.Error(err)
		}
	})
	return online.Link{Server: "http://" + listener.Addr().String(), Code: online.NewCode()}, stop
}

func joinFrom(t *testing.T, address string, link online.Link, hello online.Hello) *online.Session {
	dialer := &dial.Dialer{Header: http.Header{"X-Real-Ip": {address}}}
	s := online.Join(dialer.Dial, link, hello)
	t.Cleanup(s.Leave)
	_ = s.Await(t.Context(), time.Now) // it is in Err
	return s
}

func join(t *testing.T, link online.Link, purpose online.Purpose) *online.Session {
	return joinFrom(t, "", link, online.Hello{Version: version, Purpose: purpose})
}

func until(t *testing.T, holds func() bool, sessions ...*online.Session) {
	t.Helper()
	for began := time.Now(); !holds(); time.Sleep(time.Millisecond) {
		if time.Since(began) > 20*time.Second {
			t.Fatal("gave up waiting")
		}
		for _, s := range sessions {
			s.Pass(time.Millisecond)
		}
	}
}

func TestMovesReachTheRivalAndSpectatorsUntilTheServerStops(t *testing.T) {
	link, stop := serve(t, &Server{})
	host, guest, watcher := join(t, link, online.ToHost), join(t, link, online.ToPlay), join(t, link, online.ToPlay)
	until(t, func() bool { return len(host.Room.Spectators) == 1 }, host)
	host.Stand(online.Ready)
	guest.Stand(online.Ready)
	until(t, func() bool { return host.Room.Running && guest.Room.Running && watcher.Room.Running }, host, guest, watcher)
	host.Match.Commit(match.Up)
	guest.Match.Commit(match.Up)
	until(t, func() bool {
		return len(host.Match.Confirmed)+len(guest.Match.Confirmed)+len(watcher.Match.Confirmed) == 3
	}, host, guest, watcher)
	stop()
	if until(t, func() bool { return guest.Err != nil }, guest); !errors.Is(guest.Err, online.Stopped) {
		t.Error(guest.Err)
	}
}

func TestEachRefusalIsOnePlainSentence(t *testing.T) {
	link, _ := serve(t, &Server{})
	nowhere, stop := serve(t, &Server{})
	stop()
	_, inUse := Listen(link.Host())
	_, nonsense := Listen("nonsense")
	for want, err := range map[string]error{
		"no room has that code":                       join(t, link, online.ToPlay).Err,
		"runs version 1.0 and you have 2.0":           joinFrom(t, "", link, online.Hello{Version: online.VersionOf("2.0")}).Err,
		"1.0 (protocol 1) and you have 1.0 (protocol": joinFrom(t, "", link, online.Hello{Version: online.Version{Release: "1.0"}}).Err,
		"cannot listen on " + link.Host():             inUse,
		"a HOST:PORT":                                 nonsense,
	} {
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	until(t, func() bool {
		return errors.Is(join(t, nowhere, online.ToPlay).Err, online.UnreachableError{Host: nowhere.Host()})
	})
}

func TestWrongCodesAreLimitedByAddress(t *testing.T) {
	for _, proxied := range []bool{false, true} {
		link, _ := serve(t, &Server{BehindProxy: proxied})
		hello := online.Hello{Version: version}
		join(t, link, online.ToHost)
		tries := 0
		for errors.Is(joinFrom(t, "2001:db8::1", online.Link{Server: link.Server, Code: online.NewCode()}, hello).Err, online.NoRoom) && tries < 100 {
			tries++
		}
		if err := joinFrom(t, "2001:db8::2", link, hello).Err; tries > Tries+2 || !errors.Is(err, online.TooManyTries) {
			t.Errorf("after %d wrong codes, the right one got %v", tries, err)
		}
		if err := joinFrom(t, "192.0.2.1", link, hello).Err; (err == nil) != proxied {
			t.Errorf("behind a proxy: %t; another header got %v", proxied, err)
		}
	}
}

// raw is a member that says whatever it is told to, and reads only when asked.
func raw(t *testing.T, link online.Link, messages ...string) *websocket.Conn {
	t.Helper()
	conn, _, err := websocket.Dial(t.Context(), link.String(), nil) //nolint:bodyclose // the library does
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.CloseNow() })
	for _, message := range messages {
		_ = conn.Write(t.Context(), websocket.MessageText, []byte(message)) // the room may have hung up
	}
	return conn
}

func refusalOn(t *testing.T, conn *websocket.Conn) online.Reason {
	for {
		if m, err := (&socket.Reader{Conn: conn}).Read(t.Context()); err != nil {
			return ""
		} else if m.Refusal != nil {
			return m.Refusal.Reason
		}
	}
}

func watcherHello() string {
	return string(online.Encode(online.Message{Hello: &online.Hello{Version: version, Purpose: online.ToWatch, Secret: online.NewSecret()}}))
}

func TestAConnectionThatBreaksALimitIsToldSo(t *testing.T) {
	link, _ := serve(t, &Server{})
	host := join(t, link, online.ToHost)
	flood := []string{watcherHello()}
	for range 10 * MessageBurst {
		flood = append(flood, "{}")
	}
	for _, c := range []struct {
		messages []string
		want     online.Reason
	}{
		{[]string{"hello"}, online.Garbled},
		{[]string{`{"leave":true}`}, online.Garbled},
		{[]string{`{"hello":{"version":{"release":"9"},"secret":{}}}`}, online.OtherVersion},
		{[]string{watcherHello(), strings.Repeat(" ", online.MaxMessage) + "{}"}, online.Garbled},
		{flood, online.TooFast},
	} {
		if got := refusalOn(t, raw(t, link, c.messages...)); got != c.want {
			t.Errorf("%.40q got %q", c.messages[len(c.messages)-1], got)
		}
	}
	if host.Pass(1); host.Err != nil {
		t.Error(host.Err)
	}
}

func TestAnAddressHasOnlySoManyConnections(t *testing.T) {
	link, _ := serve(t, &Server{})
	for range ConnectionsPerAddress {
		raw(t, link)
	}
	if got := refusalOn(t, raw(t, link)); got != online.ServerFull {
		t.Errorf("got %q", got)
	}
}

func TestAHostServesOneRoomAndOnlyWhileHosting(t *testing.T) {
	venue, err := (&Server{Version: version}).Host("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	if err := join(t, online.Link{Server: venue.Link.Server, Code: online.NewCode()}, online.ToHost).Err; !errors.Is(err, online.NoHosting) {
		t.Errorf("a second room got %v", err)
	}
	if err := errors.Join(join(t, venue.Door, online.ToHost).Err, join(t, venue.Link, online.ToPlay).Err); err != nil {
		t.Error(err)
	}
	venue.Close()
	if listener, err := Listen(venue.Link.Host()); err != nil {
		t.Error(err)
	} else {
		_ = listener.Close()
	}
}

func TestABrowserGetsASentenceOrThePageAndNothingElse(t *testing.T) {
	plain, _ := serve(t, &Server{})
	paged, _ := serve(t, &Server{Page: fstest.MapFS{"index.html": {Data: []byte("the page")}, "game.js": {Data: []byte("the loader")}}})
	for url, want := range map[string]string{
		plain.String(): "an invitation to Snake Duel", plain.Server + "/server.go": "room server", plain.Server + "/debug/pprof/": "room server",
		paged.String(): "the page", paged.Server + "/game.js": "the loader", paged.Server + "/server.go": "404",
	} {
		reply, err := http.Get(url)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(reply.Body)
		if reply.Body.Close(); !strings.Contains(string(body), want) {
			t.Errorf("%s: %s", url, body)
		}
	}
}

func TestTheLinkHasTheAddressThatAFriendCanReach(t *testing.T) {
	const lan = net.FlagUp | net.FlagRunning | net.FlagBroadcast
	at := func(ip, name string, flags net.Flags) ownAddress {
		return ownAddress{netip.MustParseAddr(ip), net.Interface{Name: name, Flags: flags}}
	}
	worstFirst := []ownAddress{
		at("127.0.0.1", "lo", net.FlagUp|net.FlagRunning|net.FlagLoopback),
		at("172.17.0.1", "docker0", lan), at("10.8.0.2", "tun0", net.FlagUp|net.FlagRunning|net.FlagPointToPoint),
		at("2001:db8::5", "wlan0", lan), at("203.0.113.5", "eth1", lan), at("192.168.1.20", "wlan0", lan),
	}
	useless := []ownAddress{at("169.254.1.1", "eth0", lan), at("fe80::1", "eth0", lan), at("192.168.9.9", "eth2", net.FlagBroadcast)}
	for i, want := range worstFirst {
		if got := likeliest(append(useless, worstFirst[:i+1]...)); got != want.ip {
			t.Errorf("chose %v over %v", got, want.ip)
		}
	}
}
