// Package app is the game's screens and flow. It turns input and elapsed time into ticks and a
// View, and needs no window.
package app

import (
	"context"
	"io"
	"log/slog"
	"maps"
	"sync"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/input"
	"snakeduel/internal/settings"
	"snakeduel/internal/store"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// stall is the longest gap between updates that counts as time: nobody dies behind a frozen picture.
const stall = 100 * time.Millisecond

// Config is what an App is given.
type Config struct {
	Store      *store.Store
	Settings   settings.Settings // the store's, with the flags of this run
	NewPlayer  ai.NewPlayer
	BotNames   map[string]string // what the PLAYERs that are URLs call themselves
	MoveTime   time.Duration     // level 8's; 0 is half the tick
	Seed       match.Seed        // the first match's; each later one adds 1
	Log        *slog.Logger
	Stderr     io.Writer
	Camera     view.Camera
	Fullscreen bool // at the start
}

// App is the whole game but for its window. One goroutine uses it.
type App struct {
	config   Config
	settings settings.Settings
	view     view.View
	stack    []layer
	page     page // of the top layer
	stale    bool // page must be built again
	changed  bool // the picture differs from that of the last Update
	last     input.Frame
	notices  notices
	timing   timing
	film     *Film // on its way into a GIF
	takes    int
	botNames map[string]string
	loading  bool // a replay is being read

	viewing  viewing
	attempts []attempt

	ctx     context.Context
	cancel  context.CancelFunc
	workers sync.WaitGroup
	results chan func()
	wake    chan struct{}
}

// New starts at the first screen.
func New(config Config) *App {
	a := bare(config)
	a.view.Fullscreen = config.Fullscreen
	a.push(a.home())
	return a
}

func bare(config Config) *App {
	a := &App{config: config, settings: config.Settings, results: make(chan func(), 16), wake: make(chan struct{}, 1)}
	a.ctx, a.cancel = context.WithCancel(context.Background())
	a.viewing.speed, a.botNames = normalSpeed, map[string]string{}
	maps.Copy(a.botNames, config.BotNames)
	return a
}

// Update takes the input, then lets time pass. It reports whether the picture may have changed.
func (a *App) Update(frame input.Frame, elapsed time.Duration) bool {
	a.view.Cues, a.changed = a.view.Cues[:0], len(frame.Events) > 0
	a.refresh()
	if frame.Minimised && !a.last.Minimised || frame.Unfocused && !a.last.Unfocused {
		a.interrupt(frame.Minimised)
	}
	a.stale = a.stale || frame.Unfocused != a.last.Unfocused || frame.Minimised != a.last.Minimised
	a.last = frame
	for _, e := range frame.Events {
		a.handle(e)
		a.refresh()
	}
	a.collect()
	a.timing.addFrame(frame.FrameTime)
	if elapsed > stall {
		elapsed = 0
	}
	a.pass(elapsed)
	return a.changed || a.view.Moving
}

func (a *App) pass(elapsed time.Duration) {
	notice := a.notices.advance(elapsed)
	if a.film != nil {
		notice = view.Notice{Text: "Saving the round as a GIF…", Progress: a.film.Progress()}
	}
	if notice != a.view.Notice {
		a.view.Notice, a.changed = notice, true
	}
	a.refresh()
	if a.page.advance != nil {
		a.page.advance(elapsed)
	}
	a.refresh()
}

func (a *App) handle(e input.Event) {
	if e.Kind == input.KeyPressed && !e.Repeat {
		a.timing.keys++
	}
	if e.Kind == input.KeyPressed || e.Kind == input.PadPressed {
		a.view.Gamepad = e.Kind == input.PadPressed
	}
	switch {
	case e == input.Press(input.KeyF3):
		a.toggleDebug()
	case e == input.Press(input.KeyF11):
		a.view.Fullscreen, a.stale = !a.view.Fullscreen, true
	case e.Kind == input.PadLost:
		a.interrupt(false)
		a.Notify("A gamepad was unplugged.")
	case e.Kind == input.FileDropped:
		a.openReplay(e.Path)
	default:
		a.handleOnPage(e)
	}
}

func (a *App) interrupt(hidden bool) {
	if a.page.interrupt != nil {
		a.page.interrupt(hidden)
	}
}

// background runs slow work off the frame loop, then what it returns on it.
func (a *App) background(work func() (then func())) {
	a.workers.Go(func() {
		select {
		case a.results <- work():
			a.rouse()
		case <-a.ctx.Done():
		}
	})
}

func (a *App) collect() {
	for len(a.results) > 0 {
		(<-a.results)()
		a.stale = true
	}
	for text, ok := a.config.Store.Problem(); ok; text, ok = a.config.Store.Problem() {
		a.complain(text)
	}
}

func (a *App) rouse() {
	select {
	case a.wake <- struct{}{}:
	default:
	}
}

// Wake signals that work in the background has ended, so that an Update is worth while.
func (a *App) Wake() <-chan struct{} { return a.wake }

// NextTick is the time until a tick is due, if one is on its way. Updating just then, between
// frames, keeps ticks exact at any frame rate.
func (a *App) NextTick() (wait time.Duration, ok bool) {
	if a.page.nextTick == nil {
		return 0, false
	}
	return a.page.nextTick()
}

// View is the picture as of the last Update.
func (a *App) View() *view.View { return &a.view }

// Close saves a person's unfinished match, stops all work and closes the store.
func (a *App) Close() {
	for len(a.stack) > 0 {
		a.pop()
	}
	if a.film != nil {
		a.complain("stopped, so the GIF was not written")
	}
	a.cancel()
	_ = a.config.Store.Close() // whoever opened it reports that
	a.workers.Wait()
	a.collect()
	a.timing.log(a.config.Log)
}

func (a *App) cue(kind view.CueKind) { a.view.Cues = append(a.view.Cues, view.Cue{Kind: kind}) }

// change sets something in this run's settings and in the saved ones, which lack the flags.
func (a *App) change(set func(*settings.Settings)) {
	saved := a.config.Store.Settings()
	set(&a.settings)
	set(&saved)
	a.config.Store.SaveSettings(saved)
}
