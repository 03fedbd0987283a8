package main

import (
	"errors"
	"fmt"
	"strings"
	"syscall/js"

	"snakeduel/internal/online"
	"snakeduel/render/web"
)

// backlog is the most messages that wait in either direction. One more ends the connection.
const backlog = 256

var errEnded = errors.New("the connection has ended") // a browser does not say why

// socket implements online.Conn on the browser's WebSocket.
type socket struct {
	js.Value
	listener js.Func
	arrived  func()
	unsent   []string // while it opens
	inbox    []online.Message
	err      error // follows the inbox
}

const socketOpen = 1 // a readyState

// dial is an online.Dialer.
func dial(link online.Link, arrived func()) online.Conn {
	s := &socket{arrived: arrived}
	address := "ws" + strings.TrimPrefix(link.String(), "http")
	// A page that came over https may not open a plain one.
	if s.Value, s.err = web.Try(js.Global().Get("Reflect"), "construct", js.Global().Get("WebSocket"), []any{address}); s.err != nil {
		arrived()
		return s
	}
	s.listener = js.FuncOf(func(_ js.Value, args []js.Value) any {
		s.hear(args[0])
		return nil
	})
	s.listen(s.listener.Value)
	return s
}

func (s *socket) listen(with js.Value) {
	for _, handler := range []string{"onopen", "onmessage", "onclose"} {
		s.Set(handler, with)
	}
}

func (s *socket) hear(event js.Value) {
	switch kind := event.Get("type").String(); {
	case kind == "open":
		for _, text := range s.unsent {
			s.Call("send", text)
		}
		s.unsent = nil
		return
	case kind == "close", len(s.inbox) == backlog:
		s.end(errEnded)
	case event.Get("data").Type() != js.TypeString:
		s.end(fmt.Errorf("%w: it is not text", online.ErrGarbled))
	default:
		if m, err := online.Decode([]byte(event.Get("data").String())); err != nil {
			s.end(err)
		} else {
			s.inbox = append(s.inbox, m)
		}
	}
	s.arrived()
}

func (s *socket) Send(m online.Message) {
	switch text := string(online.Encode(m)); {
	case s.err != nil:
	case s.Get("readyState").Int() >= socketOpen: // one that is closing drops it
		s.Call("send", text)
	case len(s.unsent) == backlog:
		s.end(errEnded)
	default:
		s.unsent = append(s.unsent, text)
	}
}

func (s *socket) Receive() (m online.Message, err error) {
	if len(s.inbox) == 0 {
		return m, s.err
	}
	m, s.inbox = s.inbox[0], s.inbox[1:]
	return m, nil
}

func (s *socket) Close() { s.end(errEnded) }

func (s *socket) end(why error) {
	if s.err == nil {
		s.err = why
		s.listen(js.Null())
		s.listener.Release()
		s.Call("close")
	}
}
