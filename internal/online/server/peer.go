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
		p.Drain(conn, func() { _ = r.Context().Value(rawConn{}).(net.Conn).Close() })
	}()
	var h *hall
	in := &socket.Reader{Conn: conn}
	if refused == nil {
		h, refused = s.greet(r.Context(), in, p, from, code)
	}
	if refused == nil {
		s.listen(in, p, h)
	} else {
		if reason, ok := errors.AsType[online.Reason](refused); ok {
			p.Send(online.Encode(online.Message{Refusal: &online.Refusal{Reason: reason, Room: s.Version}}))
		}
		p.Close()
	}
	<-sent
}

func (s *Server) greet(ctx context.Context, in *socket.Reader, p *peer, from *caller, code online.Code) (*hall, error) {
	ctx, cancel := context.WithTimeout(ctx, greetingTime)
	defer cancel()
	m, err := in.Read(ctx)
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
func (s *Server) listen(in *socket.Reader, p *peer, h *hall) {
	allowance := rate.NewLimiter(MessageRate, MessageBurst)
	for open := true; open; {
		m, err := in.Read(context.Background())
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
