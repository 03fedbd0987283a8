// Browser is the game for a page. internal/tools/site builds it for js/wasm.
package main

import (
	"io"
	"log/slog"
	"math/rand/v2"
	"os"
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
		return app.New(app.Config{
			Store: files, Settings: files.Settings(), NewPlayer: player.BuiltIn, Seed: match.Seed(rand.Uint32()),
			Log: eventLog(), Stderr: io.Discard, Camera: camera, Browser: page,
		}), nil
	}))
}

// eventLog goes to the console if the URL has ?log.
func eventLog() *slog.Logger {
	if js.Global().Get("URLSearchParams").New(location.Get("search")).Call("has", "log").Bool() {
		return slog.New(slog.NewJSONHandler(os.Stdout, nil))
	}
	return slog.New(slog.DiscardHandler)
}
