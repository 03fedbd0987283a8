// Package dial is the desktop's way to a room.
package dial

import (
	"context"
	"net"
	"net/http"
	"net/http/httptrace"
	"slices"
	"sync"

	"github.com/coder/websocket"

	"snakeduel/internal/online"
	"snakeduel/internal/online/socket"
)

// Dialer opens connections. The zero value is ready for use, by one goroutine.
type Dialer struct {
	// Transport, if set, gives the settings of each connection, such as whom to trust for TLS.
	Transport *http.Transport
	Header    http.Header

	conns []*conn
	open  sync.WaitGroup
}

// Close leaves any room that has not been left, and waits until each connection has said its last.
func (d *Dialer) Close() {
	for _, c := range d.conns {
		c.Send(online.Message{Leave: true})
		c.Close()
	}
	d.open.Wait()
}

type received struct {
	message online.Message
	err     error
}

type conn struct {
	*socket.Outbox[online.Message]
	inbox   chan received
	arrived func()
}

// Dial is an online.Dialer.
func (d *Dialer) Dial(link online.Link, arrived func()) online.Conn {
	c := &conn{socket.NewOutbox(online.Encode), make(chan received, socket.Backlog), arrived}
	d.conns = append(slices.DeleteFunc(d.conns, func(old *conn) bool { return old.Overdue.Err() != nil }), c)
	d.open.Go(func() {
		ws, abort, err := d.connect(c.Overdue, link)
		if err != nil {
			c.deliver(received{err: err})
			return
		}
		go func() {
			for in := (&socket.Reader{Conn: ws}); err == nil; {
				var m online.Message
				m, err = in.Read(context.Background())
				c.deliver(received{m, err})
			}
		}()
		c.Drain(ws, abort)
	})
	return c
}

// connect reaches the link's host and no other: it follows no redirect, and asks no proxy.
func (d *Dialer) connect(ctx context.Context, link online.Link) (ws *websocket.Conn, abort func(), err error) {
	transport := new(http.Transport)
	if d.Transport != nil {
		transport = d.Transport.Clone()
	}
	defer transport.CloseIdleConnections()
	var raw net.Conn
	ctx = httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{GotConn: func(got httptrace.GotConnInfo) { raw = got.Conn }})
	client := &http.Client{Transport: transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	ws, _, err = websocket.Dial(ctx, link.String(), &websocket.DialOptions{HTTPClient: client, HTTPHeader: d.Header}) //nolint:bodyclose // the library does
	return ws, func() { _ = raw.Close() }, err
}

func (c *conn) deliver(r received) {
	select {
	case c.inbox <- r:
		c.arrived()
	case <-c.Overdue.Done():
	}
}

func (c *conn) Receive() (online.Message, error) {
	select {
	case r := <-c.inbox:
		return r.message, r.err
	default:
		return online.Message{}, nil
	}
}
