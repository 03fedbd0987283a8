// Package socket carries messages over a WebSocket, for the room server and the desktop alike.
package socket

import (
	"bytes"
	"context"
	"io"
	"time"

	"github.com/coder/websocket"

	"snakeduel/internal/online"
)

const (
	// Backlog is the most messages that wait for one connection. One more ends it.
	Backlog = 256
	// farewell is how long the last messages and the closing handshake may take.
	farewell = 500 * time.Millisecond
)

// Reader takes messages from a connection, all through one buffer.
type Reader struct {
	Conn    *websocket.Conn
	limited io.LimitedReader
	buffer  bytes.Buffer
}

// Read waits for a message, and decodes it. Of one that is too long it reads no more than shows that.
func (r *Reader) Read(ctx context.Context) (m online.Message, err error) {
	r.buffer.Reset()
	r.limited.N = online.MaxMessage + 1
	if _, r.limited.R, err = r.Conn.Reader(ctx); err == nil {
		_, err = r.buffer.ReadFrom(&r.limited)
	}
	if err != nil {
		return m, err
	}
	return online.Decode(r.buffer.Bytes())
}

// Outbox keeps a sender from ever waiting for a slow reader. One goroutine at a time may call Send
// and Close, beside the one in Drain.
type Outbox[T any] struct {
	queue  chan T
	encode func(T) []byte
	closed bool
	// Overdue ends a little after Close.
	Overdue context.Context
	giveUp  context.CancelFunc
}

// NewOutbox is an empty one.
func NewOutbox[T any](encode func(T) []byte) *Outbox[T] {
	o := &Outbox[T]{queue: make(chan T, Backlog), encode: encode}
	o.Overdue, o.giveUp = context.WithCancel(context.Background())
	return o
}

// Send queues a message.
func (o *Outbox[T]) Send(message T) {
	if len(o.queue) == Backlog {
		o.Close()
	} else if !o.closed {
		o.queue <- message
	}
}

// Close ends the connection after what is queued, or after farewell at the latest.
func (o *Outbox[T]) Close() {
	if !o.closed {
		o.closed = true
		close(o.queue)
		time.AfterFunc(farewell, o.giveUp)
	}
}

// Drain writes the messages until Close, and then closes the connection. abort must cut off
// whatever the connection runs on.
func (o *Outbox[T]) Drain(conn *websocket.Conn, abort func()) {
	defer context.AfterFunc(o.Overdue, abort)()
	for message := range o.queue {
		if conn.Write(context.Background(), websocket.MessageText, o.encode(message)) != nil {
			break
		}
	}
	_ = conn.Close(websocket.StatusNormalClosure, "") // the other end may be gone
}
