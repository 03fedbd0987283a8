// Browser is the game for a page. internal/tools/site builds it for js/wasm.
package main

import (
	"io"
	"log/slog"
	"math/rand/v2"
	"net/url"
	"os"
	"strings"
	"syscall/js"

	"snakeduel/internal/app"
	"snakeduel/internal/player"
	"snakeduel/internal/store"
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render"
	"snakeduel/render/web"
)

var location = js.Global().Get("location")

func main() {
	page := web.Open()
	medium := newStorage(page.Download)
	files := store.OpenOn(medium, home)
	page.Opened, page.Hidden = medium.hold, func() { medium.inHaste(files.Rest) }
	panic(page.Run(func(camera view.Camera) (render.App, error) {
		config := app.Config{
			Store: files, Settings: files.Settings(), NewPlayer: player.BuiltIn, Seed: match.Seed(rand.Uint32()),
			Log: eventLog(), Stderr: io.Discard, Camera: camera, Browser: page,
		}
		first := goOnline(&config)
		a := app.New(config)
		first(a)
		return a, nil
	}))
}

func query() url.Values {
	options, _ := url.ParseQuery(strings.TrimPrefix(location.Get("search").String(), "?")) // it keeps what it can read
	return options
}

// eventLog goes to the console if the URL has ?log.
func eventLog() *slog.Logger {
	if query().Has("log") {
		return slog.New(slog.NewJSONHandler(os.Stdout, nil))
	}
	return slog.New(slog.DiscardHandler)
}
