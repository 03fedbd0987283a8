package cli

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"

	"snakeduel/internal/app"
	"snakeduel/internal/replay"
	"snakeduel/internal/store"
)

// Display is the window, which main hands in so that this package needs no raylib.
type Display interface {
	Run(ctx context.Context, a *app.App) error
	Export(ctx context.Context, film *app.Film, progress func(share float32)) error
}

// windowFlags are the flags of every sub-command that opens a window.
type windowFlags struct {
	Log  string `placeholder:"FILE" help:"Write screens, ticks, results and errors to FILE as JSON lines."`
	Mute bool   `help:"Play without sound."`
}

// show runs the game in a window. prepare may refuse, before any window opens, and gives what
// the app does first.
func (f windowFlags) show(ctx context.Context, env Env, prepare func(*app.Config) (func(*app.App), error)) error {
	files := store.Open()
	config := app.Config{
		Store: files, Settings: files.Settings(), Stderr: env.Stderr, Log: slog.New(slog.DiscardHandler),
		NewPlayer: playerFlags{}.newPlayer(), Seed: ruleFlags{}.seed(),
	}
	config.Settings.Mute = config.Settings.Mute || f.Mute
	first, err := prepare(&config)
	if err != nil {
		files.Close()
		return err
	}
	if f.Log != "" {
		file, err := os.Create(f.Log)
		if err != nil {
			files.Close()
			return fmt.Errorf("--log needs a file that can be written: %w", err)
		}
		defer file.Close()
		config.Log = slog.New(slog.NewJSONHandler(file, nil))
	}
	a := app.New(config)
	defer a.Close()
	first(a)
	if err = env.Display.Run(ctx, a); err != nil {
		config.Log.Error("error", "text", err.Error())
	}
	return err
}

func viewReplay(ctx context.Context, env Env, recording *replay.Recording, flags windowFlags) error {
	return flags.show(ctx, env, func(*app.Config) (func(*app.App), error) {
		return func(a *app.App) { a.ViewReplay(recording) }, nil
	})
}

func exportGIF(ctx context.Context, env Env, recording *replay.Recording, round int, out string) error {
	files := store.Open()
	defer files.Close()
	const steps = 100
	bar := progressBar(env, steps)
	err := env.Display.Export(ctx, app.NewFilm(recording, round, files.Settings(), out), func(share float32) {
		_ = bar.Set(int(share * (steps - 1))) // a broken stderr is no reason to stop
	})
	return errors.Join(err, bar.Clear())
}
