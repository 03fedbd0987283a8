package server

import (
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"
)

// servePage gives the page, which a browser must ask for each time, or one of its files, whose
// names change with their contents.
func (s *Server) servePage(w http.ResponseWriter, r *http.Request, isRoom bool) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	w.Header().Set("Cache-Control", "no-cache")
	switch _, err := fs.Stat(s.Page, name); {
	case isRoom && strings.HasSuffix(name, "/"):
		// The page's files lie beside the link. Unlike http.Redirect, this keeps a proxy's prefix.
		w.Header().Set("Location", strings.TrimSuffix("../"+path.Base(name)+"?"+r.URL.RawQuery, "?"))
		w.WriteHeader(http.StatusFound)
	case isRoom, name == "", name == "index.html":
		// From these the page learns that a room server has sent it, and whether it may open rooms.
		w.Header().Set("Snakeduel-Release", s.Version.Release)
		w.Header().Set("Snakeduel-Hosting", strconv.FormatBool(s.Only == ""))
		http.ServeFileFS(w, r, s.Page, "index.html")
	case err != nil:
		http.NotFound(w, r)
	default:
		w.Header().Set("Cache-Control", "max-age=31536000, immutable")
		http.ServeFileFS(w, r, s.Page, name)
	}
}
