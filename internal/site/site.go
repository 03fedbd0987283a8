// Package site is the game as a web page, carried inside the binary.
package site

import (
	"embed"
	"io/fs"
)

//go:generate go run snakeduel/internal/tools/site page/index.html page/built

// Remedy is what to tell someone whose build lacks the page.
const Remedy = "This build has no page for browsers. To add it, run go generate ./internal/site, and build again."

//go:embed page
var page embed.FS

// Files is index.html, which must not be cached, and the game's code, whose name changes with it.
// A build that was not preceded by go generate has neither.
func Files() (files fs.FS, ok bool) {
	files, _ = fs.Sub(page, "page/built") // the name is valid
	_, err := fs.Stat(files, "index.html")
	return files, err == nil
}
