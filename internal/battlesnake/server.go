package battlesnake

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"time"

	"snakeduel/ai"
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
	Version   string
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
	admitted := make(gate, maxRequests)
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		respond(w, http.StatusOK, info{APIVersion: "1", Author: "Snake Duel", Color: "#3d9bff", Version: s.Version})
	})
	mux.Handle("POST /start", admitted.handle(func(_ context.Context, body []byte, _ time.Time) (reply, error) {
		_, err := Decode(body)
		return reply{}, err
	}))
	mux.Handle("POST /move", admitted.handle(func(ctx context.Context, body []byte, arrived time.Time) (reply, error) {
		position, err := Decode(body)
		if err != nil {
			return reply{}, err
		}
		return reply{cores.move(ctx, &position, arrived).String()}, nil
	}))
	// At the end a snake may lie anywhere, so only the form is checked.
	mux.Handle("POST /end", admitted.handle(func(_ context.Context, body []byte, _ time.Time) (reply, error) {
		_, err := parse(body)
		return reply{}, err
	}))
	return mux
}

// gate bounds the requests in progress, and so the memory of their bodies.
type gate chan struct{}

type refusal struct {
	Error string `json:"error"`
}

func (g gate) handle(answer func(ctx context.Context, body []byte, arrived time.Time) (reply, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		arrived := time.Now()
		select {
		case g <- struct{}{}:
			defer func() { <-g }()
		default:
			respond(w, http.StatusServiceUnavailable, refusal{"too many requests at once"})
			return
		}
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			respond(w, http.StatusRequestEntityTooLarge, refusal{"the body is over 1 MiB"})
			return
		}
		var answered reply
		if err == nil {
			answered, err = answer(r.Context(), body, arrived)
		}
		if err != nil {
			respond(w, http.StatusBadRequest, refusal{err.Error()})
			return
		}
		respond(w, http.StatusOK, answered)
	}
}

func respond[T info | reply | refusal](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // it fails only when the caller has gone
}
