package socket

import (
	"net"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/coder/websocket"
)

func TestAReaderThatHasStoppedIsCutOffAndHoldsNobodyUp(t *testing.T) {
	drained, raw := make(chan struct{}), make(chan net.Conn, 1)
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer close(drained)
		conn, err := websocket.Accept(w, r, nil)
		if err != nil {
			t.Error(err)
			return
		}
		out, message := NewOutbox(func(m []byte) []byte { return m }), make([]byte, 1<<20)
		go func() {
			for range 10 * Backlog { // far more than any buffer holds
				out.Send(message)
			}
		}()
		out.Drain(conn, func() { _ = (<-raw).Close() })
	}))
	server.Config.ConnState = func(c net.Conn, state http.ConnState) {
		if state == http.StateNew {
			raw <- c
		}
	}
	server.Start()
	defer server.Close()
	conn, _, err := websocket.Dial(t.Context(), server.URL, nil) //nolint:bodyclose // the library does
	if err != nil {
		t.Fatal(err)
	}
	<-drained
	_ = conn.CloseNow()
}
