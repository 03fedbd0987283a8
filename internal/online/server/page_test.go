package server

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/fstest"
)

func TestThePageIsNeverStaleAndItsCodeIsCached(t *testing.T) {
	s := &Server{Page: fstest.MapFS{"index.html": {Data: []byte("the page")}, "game-1.wasm.gz": {Data: []byte("the code")}}}
	type reply struct {
		status          int
		cache, location string
	}
	for path, want := range map[string]reply{
		"/":               {http.StatusOK, "no-cache", ""},
		"/K7M2Q9XD":       {http.StatusOK, "no-cache", ""},
		"/K7M2Q9XD/":      {http.StatusFound, "no-cache", "../K7M2Q9XD"},
		"/K7M2Q9XD/?log":  {http.StatusFound, "no-cache", "../K7M2Q9XD?log"},
		"/game-1.wasm.gz": {http.StatusOK, "max-age=31536000, immutable", ""},
		"/game-2.wasm.gz": {http.StatusNotFound, "no-cache", ""},
	} {
		w := httptest.NewRecorder()
		s.ServeHTTP(w, httptest.NewRequest(http.MethodGet, path, nil))
		if got := (reply{w.Code, w.Header().Get("Cache-Control"), w.Header().Get("Location")}); got != want {
			t.Errorf("%s: %v, want %v", path, got, want)
		}
	}
}
