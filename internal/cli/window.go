package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"

	"snakeduel/internal/app"
	"snakeduel/internal/disk"
	"snakeduel/internal/online"
	"snakeduel/internal/online/dial"
	"snakeduel/internal/present"
	"snakeduel/internal/replay"
	"snakeduel/internal/store"
	"snakeduel/internal/view"
	"snakeduel/render"
)

// Display is the window, which main hands in so that this package needs no raylib.
type Display interface {
	Run(ctx context.Context, window *view.Window, start func(view.Camera) (render.App, error)) error
	Export(ctx context.Context, film view.Film, progress func(share float32)) ([]byte, error)
}

// windowFlags are the flags of every sub-command that opens a window.
type windowFlags struct {
	Log  string `placeholder:"FILE" help:"Write screens, ticks, results and errors to FILE as JSON lines."`
	Mute bool   `help:"Play without sound."`

	input string // a file that the command reads
}

// show runs the game in a window. prepare may refuse, before any window opens, and gives what
// the app does first.
func (f windowFlags) show(ctx context.Context, env Env, prepare func(*app.Config) (func(*app.App), error)) (err error) {
	files := store.Open()
	var dialer dial.Dialer
	config := app.Config{
		Dial: dialer.Dial, Host: hostCommand{}.open, Version: online.VersionOf(version),
		Store: files, Settings: files.Settings(), Stderr: env.Stderr, Log: slog.New(slog.DiscardHandler),
		NewPlayer: playerFlags{}.newPlayer, Seed: ruleFlags{}.seed(),
	}
	defer dialer.Close()
	config.Settings.Mute = config.Settings.Mute || f.Mute
	defer func() { err = errors.Join(err, closeStore(env, files)) }()
	first, err := prepare(&config)
	if err != nil {
		return err
	}
	var logTo output
	if f.Log != "" {
		if logTo, err = logOutput.prepare(ctx, f.Log, inputs(files, f.input)); err != nil {
			return err
		}
	}
	var a *app.App
	var log io.WriteCloser
	window := files.Window()
	err = env.Display.Run(ctx, &window, func(camera view.Camera) (_ render.App, err error) {
		if f.Log != "" {
			if log, err = logTo.create(); err != nil {
				return nil, fmt.Errorf("--log cannot write %s: %w", f.Log, disk.Cause(err))
			}
			config.Log = slog.New(slog.NewJSONHandler(log, nil))
		}
		config.Camera, config.Fullscreen = camera, window.Fullscreen
		a = app.New(config)
		first(a)
		return a, nil
	})
	if a != nil {
		files.SaveWindow(window)
		err = errors.Join(err, a.Close())
	}
	if log != nil {
		err = errors.Join(err, log.Close())
	}
	return err
}

func viewReplay(ctx context.Context, env Env, recording *replay.Recording, flags windowFlags) error {
	return flags.show(ctx, env, func(*app.Config) (func(*app.App), error) {
		return func(a *app.App) { a.ViewReplay(recording) }, nil
	})
}

func exportGIF(ctx context.Context, env Env, recording *replay.Recording, round int, from, to string) (err error) {
	files := store.Open()
	defer func() { err = errors.Join(err, closeStore(env, files)) }()
	out, err := gifOutput.prepare(ctx, to, inputs(files, from))
	if err != nil {
		return err
	}
	chosen := files.Settings()
	const steps = 100
	bar := progressBar(env, steps)
	gif, err := env.Display.Export(ctx, present.NewFilm(recording, round, chosen.Look()), func(share float32) {
		_ = bar.Set(int(share * (steps - 1))) // a broken stderr is no reason to stop
	})
	if err == nil {
		err = out.write(ctx, gif)
	}
	return errors.Join(err, bar.Clear())
}
