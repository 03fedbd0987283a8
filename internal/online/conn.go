package online

import "snakeduel/internal/view"

// Conn is one connection to a room, which carries whole messages in order. One goroutine uses it,
// and none of its methods waits.
type Conn interface {
	// Send may be called at once: messages wait until the connection is open.
	Send(Message)
	// Receive is the next message, from Decode, or the zero one. After the last it gives an error,
	// which wraps ErrGarbled if that was the cause.
	Receive() (Message, error)
	// Close ends the connection after what has been sent.
	Close()
}

// Dialer begins to open a WebSocket at a link. It calls arrived, from any goroutine, whenever
// Receive has something new.
type Dialer func(link Link, arrived func()) Conn

// Venue is a place for a new room.
type Venue struct {
	Link  Link    // for friends
	Door  Link    // for the host, whose own way there may differ
	QR    view.QR // of Link
	Note  string  // if set, it is something that the host should know
	Close func()  // if set, it is called once the host has left
}
