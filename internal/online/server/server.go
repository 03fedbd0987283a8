// Package server serves rooms over WebSocket, and nothing else but the game's page. Rooms share no
// state, and a room's code is its path, so a reverse proxy can spread them over several servers.
package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"golang.org/x/net/netutil"

	"snakeduel/internal/online"
	"snakeduel/internal/online/room"
)

// The limits of one server.
const (
	MaxRooms       = 2000
	MaxConnections = 8000
	maxHeader      = 8 << 10
	// greetingTime is how long a connection may take over its request, and then over its Hello.
	greetingTime = 5 * time.Second
	sweepEvery   = 250 * time.Millisecond
)

// Server holds rooms. Its fields are set before Serve.
type Server struct {
	Version online.Version
	// Only, if set, is the one room that may be opened.
	Only online.Code
	// BehindProxy takes a client's address from the X-Real-IP header, which the proxy must set.
	BehindProxy bool
	// Page, if set, has the game for a browser: index.html for a room's link, and its files by name.
	Page fs.FS

	began time.Time
	peers sync.WaitGroup

	mu      sync.Mutex // never taken while a room's is held
	rooms   map[online.Code]*hall
	callers callers
	stopped bool
}

// hall is a room and its lock.
type hall struct {
	sync.Mutex
	*room.Room
	opener *caller
}

func (s *Server) now() time.Duration { return time.Since(s.began) }

// Serve answers until ctx ends. Then it closes the listener, and tells everyone.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	s.began, s.rooms, s.callers = time.Now(), map[online.Code]*hall{}, callers{}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	web := &http.Server{
		Handler: s, ReadHeaderTimeout: greetingTime, ReadTimeout: greetingTime, WriteTimeout: 2 * time.Minute, IdleTimeout: greetingTime,
		MaxHeaderBytes: maxHeader, ErrorLog: log.New(io.Discard, "", 0), BaseContext: func(net.Listener) context.Context { return ctx },
		ConnContext: func(ctx context.Context, c net.Conn) context.Context { return context.WithValue(ctx, rawConn{}, c) },
	}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(netutil.LimitListener(listener, MaxConnections)) }()
	sweeps := time.NewTicker(sweepEvery)
	defer sweeps.Stop()
	for {
		select {
		case <-sweeps.C:
			s.sweep(func(r *room.Room) { r.Pass(s.now()) })
		case err := <-failed:
			stop()
			return errors.Join(err, s.stop(web))
		case <-ctx.Done():
			err := s.stop(web)
			if ended := <-failed; !errors.Is(ended, http.ErrServerClosed) {
				return ended
			}
			return err
		}
	}
}

func (s *Server) stop(web *http.Server) error {
	err := web.Close()
	s.mu.Lock()
	s.stopped = true
	s.mu.Unlock()
	why := online.Stopped
	if s.Only != "" {
		why = online.HostLeft
	}
	s.sweep(func(r *room.Room) { r.Close(why) })
	s.peers.Wait()
	return err
}

// sweep visits every room, and forgets those that have closed.
func (s *Server) sweep(visit func(*room.Room)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for code, h := range s.rooms {
		h.Lock()
		if visit(h.Room); h.Closed() {
			delete(s.rooms, code)
			h.opener.rooms--
		}
		h.Unlock()
	}
	s.callers.forgetIdle()
}

// ServeHTTP answers a browser alike for every code, so that it cannot be used to try them.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	code, isRoom := online.ParseCode(strings.Trim(r.URL.Path, "/"))
	w.Header().Set("X-Content-Type-Options", "nosniff")
	switch {
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		http.Error(w, "This is a Snake Duel room server, and takes only GET.", http.StatusMethodNotAllowed)
	case isRoom && r.Header.Get("Upgrade") != "":
		s.connect(w, r, code)
	case s.Page != nil:
		s.servePage(w, r, isRoom)
	case isRoom:
		fmt.Fprintln(w, "This is an invitation to Snake Duel: start the game, choose Two players, then Join, and paste this link.")
	default:
		http.Error(w, "This is a Snake Duel room server: a link to it ends in a room's code.", http.StatusNotFound)
	}
}

// admit puts a connection into its room, or gives the online.Reason why not. All that could tell a
// stranger whether a code is in use comes after the check on tries.
func (s *Server) admit(p *peer, from *caller, code online.Code, hello *online.Hello) (*hall, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	h := s.rooms[code]
	known := false
	if h != nil {
		h.Lock()
		defer h.Unlock()
		known = h.Holds(hello.Secret)
	}
	switch hosting := hello.Purpose == online.ToHost; {
	case s.stopped:
		return nil, online.Stopped
	case known:
	case from.tries.Tokens() < 1:
		return nil, online.TooManyTries
	case hosting:
		from.tries.Allow()
		return s.open(p, from, code, hello)
	case h == nil:
		from.tries.Allow()
		return nil, online.NoRoom
	}
	return h, h.Join(p, hello, s.now())
}

func (s *Server) open(p *peer, from *caller, code online.Code, hello *online.Hello) (*hall, error) {
	switch {
	case s.rooms[code] != nil, s.Only != "" && code != s.Only:
		return nil, online.NoHosting
	case len(s.rooms) >= MaxRooms, from.rooms >= RoomsPerAddress:
		return nil, online.ServerFull
	}
	h := &hall{Room: room.New(hello.Seed, s.now()), opener: from}
	s.rooms[code] = h
	from.rooms++
	return h, h.Join(p, hello, s.now())
}
