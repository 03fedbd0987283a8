// Package app is the game's screens and the ways between them. It turns input and elapsed time into
// a view, and needs no window and no disk.
package app

import (
	"io"
	"log/slog"
	"time"

	"snakeduel/internal/input"
	"snakeduel/internal/online"
	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/internal/settings"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// Config is what an App is given.
type Config struct {
	Store      Store
	Settings   settings.Settings // the store's, with the flags of this run
	NewPlayer  player.Factory
	MoveTime   time.Duration // level 8's; 0 is half the tick
	Seed       match.Seed    // the first match's; each later one adds 1
	Log        *slog.Logger
	Stderr     io.Writer
	Camera     view.Camera
	Now        func() time.Time // the calendar; nil is the system's
	Fullscreen bool             // at the start
	Browser    Browser          // nil on a desktop
	// HandicapForAll keeps unequal start lengths against the computer too: this run's flags set them.
	HandicapForAll bool

	// Dial reaches a room, and Host makes a place for one. What is nil is not offered; Host needs Dial.
	Dial    online.Dialer
	Host    func() (online.Venue, error)
	Version online.Version
	Secret  online.Secret // if set, a later run with the same one gets its place in a room back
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
	stalls   stalls
	acts     int // keys, buttons and clicks so far, and moves of the cursor

	overlays view.Overlays   // a spectator's, which outlast a match
	allKeys  bool            // a spectator has asked for the whole list
	attempts []attempt       // the solo games of this sitting
	evening  records.Records // of the matches between two people in this sitting
	visit    *visit          // while in a room
	film     view.Film       // on its way into a GIF
	fileBusy bool            // a file is being opened or deleted

	pool    *player.Pool
	results chan func()
}

// New starts at the first screen.
func New(config Config) *App {
	a := &App{config: config, settings: config.Settings, pool: player.NewPool(), results: make(chan func(), 16)}
	a.view.Fullscreen = config.Fullscreen
	a.push(a.newHome())
	return a
}

// Update takes the input, then lets time pass. It reports whether the picture may have changed.
func (a *App) Update(frame input.Frame, elapsed time.Duration) bool {
	a.view.Cues, a.changed = a.view.Cues[:0], len(frame.Events) > 0
	a.view.Copy, a.view.Paste = "", false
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
	if a.visit != nil {
		a.visit.pass(elapsed)
	}
	a.pass(a.stalls.filter(elapsed))
	return a.changed || a.view.Moving
}

func (a *App) pass(elapsed time.Duration) {
	a.refresh()
	if a.page.advance != nil {
		a.page.advance(elapsed)
	}
	a.refresh()
	notice := a.notices.advance(elapsed)
	if a.film != nil {
		notice = view.Notice{Text: "Saving a GIF…", Progress: a.film.Progress()}
	}
	if notice != a.view.Notice {
		a.view.Notice, a.changed = notice, true
	}
}

func (a *App) handle(e input.Event) {
	if e.Kind == input.KeyPressed && !e.Repeat {
		a.timing.keys++
	}
	if pad := e.Kind == input.PadPressed; (pad || e.Kind == input.KeyPressed) && pad != a.view.Gamepad {
		a.view.Gamepad, a.stale = pad, true
	}
	if e.Kind != input.Pointed && e.Kind != input.Typed {
		a.acts++
	}
	alt, paste := e.Alt, e.Paste
	switch e.Alt, e.Paste = false, false; {
	case paste && a.page.Typing:
		a.view.Paste = true
	case e == input.Press(input.KeyF3):
		a.toggleDebug()
	case e == input.Press(input.KeyF11), alt && e.Is(input.KeyEnter, input.NoButton):
		a.toggleFullscreen()
	case e.Kind == input.FullscreenChanged: // as by an Escape that a browser kept to itself
		a.toggleFullscreen()
		a.interrupt(true)
	case e.Kind == input.PadLost:
		a.interrupt(false)
		a.Notify("A gamepad was unplugged.")
	case e.Kind == input.FileDropped:
		a.openFile(e.Path)
	case a.page.intercept != nil && a.page.intercept(e):
	case e == input.Press('M') && !a.steers('M'):
		a.toggleMute()
		a.Notify("Sound: " + onOff(!a.settings.Mute))
	default:
		a.handleOnPage(e)
	}
}

func (a *App) interrupt(hidden bool) {
	if a.page.interrupt != nil {
		a.page.interrupt(hidden)
		a.stale = true
	}
}

// background runs slow work off the frame loop, then what it returns on it.
func (a *App) background(work func() (then func())) {
	a.pool.Go(func() {
		select {
		case a.results <- work():
			a.pool.Rouse()
		case <-a.pool.Context().Done():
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

// Wake signals that work in the background has ended, so that an Update is worth while.
func (a *App) Wake() <-chan struct{} { return a.pool.Wake() }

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

// Close saves a person's unfinished match, stops all work and closes the store. Its error says
// what could not be saved.
func (a *App) Close() error {
	for len(a.stack) > 0 {
		a.drop()
	}
	if a.film != nil {
		a.complain("stopped, so the GIF was not written")
	}
	a.pool.Close()
	err := a.config.Store.Close()
	a.collect()
	a.timing.log(a.config.Log)
	return err
}

func (a *App) cue(kind view.CueKind) { a.view.Cues = append(a.view.Cues, view.Cue{Kind: kind}) }
