package battlesnake

import (
	"cmp"
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"time"

	"snakeduel/ai"
	"snakeduel/match"
)

const (
	maxRequests  = 256 // in progress at once
	readTimeout  = 5 * time.Second
	idleTimeout  = time.Minute
	stopTimeout  = 2 * time.Second
	maxHeaderLen = 16 << 10
)

// Server is one of our players as a bot. It keeps nothing between requests, so a game costs no
// memory, whether or not its /start and /end come.
type Server struct {
	NewPlayer func() ai.Player // called once for each core
	MoveTime  time.Duration    // the most to think, or 0 for all that a request allows
	Author    string           // the Battlesnake account that owns the bot, or empty
	Version   string
	Log       io.Writer // if set, gets a line for each refusal, at a bounded rate
}

// Serve answers on listener until ctx ends, and then finishes the requests in progress.
func (s Server) Serve(ctx context.Context, listener net.Listener) error {
	server := &http.Server{
		Handler:        s.Handler(),
		ReadTimeout:    readTimeout,
		WriteTimeout:   readTimeout + MaxTimeout,
		IdleTimeout:    idleTimeout,
		MaxHeaderBytes: maxHeaderLen,
		BaseContext:    func(net.Listener) context.Context { return ctx }, // thinking stops with ctx
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopTimeout)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
	}
	return nil
}

// Handler answers the API's four calls.
func (s Server) Handler() http.Handler {
	cores := newCores(s.NewPlayer, s.MoveTime)
	desk := &frontDesk{admitted: make(chan struct{}, maxRequests), log: refusalLog{out: log.New(cmp.Or(s.Log, io.Discard), "", log.LstdFlags)}}
	// We keep nothing of a game, so its start and end need only be JSON.
	acknowledge := desk.handle(func(_ context.Context, body []byte, _ time.Time) (reply, error) {
		return reply{}, checkJSON(body)
	})
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		respond(w, http.StatusOK, info{APIVersion: "1", Author: s.Author, Color: "#3d9bff", Version: s.Version})
	})
	mux.Handle("POST /start", acknowledge)
	mux.Handle("POST /end", acknowledge)
	mux.Handle("POST /move", desk.handle(func(ctx context.Context, body []byte, arrived time.Time) (reply, error) {
		p, err := decode(body)
		if err != nil {
			return reply{}, err
		}
		move := p.choose(func(duel *Duel) (match.Dir, bool) { return cores.search(ctx, duel, p.seed, arrived, p.timeout) })
		return reply{move.String()}, nil
	}))
	mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		status := http.StatusNotFound
		if allowed, known := methods[r.URL.Path]; known {
			w.Header().Set("Allow", allowed)
			status = http.StatusMethodNotAllowed
		}
		desk.refuse(w, r, &refusal{status, "the calls are GET /, and POST /start, /move and /end"})
	})
	return mux
}

var methods = map[string]string{"/": "GET, HEAD", "/start": "POST", "/move": "POST", "/end": "POST"}
