package battlesnake

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"time"
)

// frontDesk admits requests, reads their bodies and sends the answers.
type frontDesk struct {
	admitted chan struct{} // bounds the requests in progress, and so the memory of their bodies
	log      refusalLog
}

// answerer answers one of the API's calls. Its error is the caller's fault.
type answerer func(ctx context.Context, body []byte, arrived time.Time) (reply, error)

func (d *frontDesk) handle(answer answerer) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if refused := d.admit(w, r, answer); refused != nil {
			d.refuse(w, r, refused)
		}
	}
}

func (d *frontDesk) admit(w http.ResponseWriter, r *http.Request, answer answerer) *refusal {
	arrived := time.Now()
	select {
	case d.admitted <- struct{}{}:
		defer func() { <-d.admitted }()
	default:
		return &refusal{http.StatusServiceUnavailable, "too many requests at once"}
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return &refusal{http.StatusRequestEntityTooLarge, "the body is over 1 MiB"}
	}
	var answered reply
	if err == nil {
		answered, err = answer(r.Context(), body, arrived)
	}
	if err != nil {
		return &refusal{http.StatusBadRequest, err.Error()}
	}
	respond(w, http.StatusOK, answered)
	return nil
}

func (d *frontDesk) refuse(w http.ResponseWriter, r *http.Request, refused *refusal) {
	respond(w, refused.status, *refused)
	d.log.add(r, refused)
}

func respond[T info | reply | refusal](w http.ResponseWriter, status int, body T) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // it fails only when the caller has gone
}
