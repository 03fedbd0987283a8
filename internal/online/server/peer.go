package server

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"snakeduel/internal/online"
	"snakeduel/internal/online/socket"
)

// The limits of one connection.
const (
	MessageRate  = 200 // a second; the fastest pace takes half
	MessageBurst = 400
)

// rawConn is the key of a request's net.Conn.
type rawConn struct{}

// peer implements room.Peer.
type peer struct{ *socket.Outbox[[]byte] }

// connect carries one WebSocket from its start to its end.
func (s *Server) connect(w http.ResponseWriter, r *http.Request, code online.Code) {
	from, refused := s.enter(s.addressOf(r))
	if refused == nil {
		defer s.leave(from)
	}
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	p := &peer{socket.NewOutbox(func(message []byte) []byte { return message })}
	sent := make(chan struct{})
	go func() {
		defer close(sent)
		p.Drain(conn, func() { r.Context().Value(rawConn{}).(net.Conn).Close() })
	}()
	var h *hall
	if refused == nil {
		h, refused = s.greet(r.Context(), conn, p, from, code)
	}
	if refused == nil {
		s.listen(conn, p, h)
	} else {
		if reason, ok := errors.AsType[online.Reason](refused); ok {
			p.Send(online.Encode(online.Message{Refusal: &online.Refusal{Reason: reason, Room: s.Version}}))
		}
		p.Close()
	}
	<-sent
}

func (s *Server) greet(ctx context.Context, conn *websocket.Conn, p *peer, from *caller, code online.Code) (*hall, error) {
	ctx, cancel := context.WithTimeout(ctx, greetingTime)
	defer cancel()
	m, err := socket.Read(ctx, conn)
	switch {
	case m.Hello != nil && m.Hello.Version != s.Version:
		return nil, online.OtherVersion
	case errors.Is(err, online.ErrGarbled), err == nil && m.Hello == nil:
		return nil, online.Garbled
	case err != nil:
		return nil, err
	}
	return s.admit(p, from, code, m.Hello)
}

// listen hands a connection's messages to its room. The room closes the peer, also if it falls silent.
func (s *Server) listen(conn *websocket.Conn, p *peer, h *hall) {
	allowance := rate.NewLimiter(MessageRate, MessageBurst)
	for open := true; open; {
		m, err := socket.Read(context.Background(), conn)
		now := time.Now()
		h.Lock()
		switch open = err == nil && allowance.AllowN(now, 1); {
		case open:
			h.Hear(p, &m, s.now())
		case err == nil:
			h.Expel(p, online.TooFast)
		case errors.Is(err, online.ErrGarbled):
			h.Expel(p, online.Garbled)
		default:
			h.Lose(p)
		}
		h.Unlock()
	}
}
