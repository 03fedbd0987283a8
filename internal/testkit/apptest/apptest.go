// Package apptest works an App with no window: it sends keys and time, and reads the view.
package apptest

import (
	"bytes"
	"context"
	"log/slog"
	"runtime"
	"testing"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/app"
	"snakeduel/internal/input"
	"snakeduel/internal/player"
	"snakeduel/internal/store"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// Frame is the time that passes in one update.
const Frame = 10 * time.Millisecond

// Player is an App and the person at it.
type Player struct {
	*app.App
	T           testing.TB
	Home        string
	Store       *store.Store
	Log, Stderr bytes.Buffer
	Input       input.Frame      // what holds from frame to frame, such as the focus
	Shown       func(*view.View) // if set, it is given each update's view
	Lost        error            // what could not be saved on quitting
	closed      bool
}

// Scripted is a computer player whose moves are a function of the board.
type Scripted func(board *match.State, seat match.Seat) ai.Decision

type scripted struct {
	decide Scripted
	seat   match.Seat
}

func (*scripted) Name() string                              { return "Script" }
func (s *scripted) Start(_ context.Context, round ai.Round) { s.seat = round.Seat }
func (*scripted) End(context.Context, *match.State)         {}

func (s *scripted) Move(_ context.Context, board *match.State, _ time.Duration) ai.Decision {
	return s.decide(board, s.seat)
}

// Script has every computer decide as given.
func Script(decide Scripted) func(*app.Config) {
	return func(config *app.Config) {
		config.NewPlayer = func(context.Context, player.Spec, match.Rules) (ai.Player, error) {
			return &scripted{decide: decide}, nil
		}
	}
}

// instantCamera makes no pictures: the signature of a GIF stands for the file.
type instantCamera struct{}

func (instantCamera) Shoot(_ view.Film, done func([]byte, error)) { done([]byte("GIF89a"), nil) }

// Rules sets those of duels.
func Rules(rules match.Rules) func(*app.Config) {
	return func(config *app.Config) { config.Settings.Duel = rules }
}

// New starts the game for the first time.
func New(t testing.TB, options ...func(*app.Config)) *Player { return In(t, t.TempDir(), options...) }

// In starts the game on the files in home.
func In(t testing.TB, home string, options ...func(*app.Config)) *Player {
	p := &Player{T: t, Home: home, Store: store.OpenAt(home)}
	config := app.Config{
		Store: p.Store, Settings: p.Store.Settings(), Seed: 1, MoveTime: time.Millisecond, Camera: instantCamera{},
		Log: slog.New(slog.NewJSONHandler(&p.Log, nil)), Stderr: &p.Stderr, NewPlayer: player.BuiltIn,
	}
	for _, option := range options {
		option(&config)
	}
	p.App = app.New(config)
	t.Cleanup(p.Quit)
	p.Send()
	return p
}

// Quit closes the game.
func (p *Player) Quit() {
	if !p.closed {
		p.closed = true
		p.Lost = p.Close()
	}
}

// Step is one update.
func (p *Player) Step(elapsed time.Duration, events ...input.Event) {
	p.Input.Events = events
	if p.Update(p.Input, elapsed); p.Shown != nil {
		p.Shown(p.View())
	}
}

// Send is an update in which no time passes.
func (p *Player) Send(events ...input.Event) { p.Step(0, events...) }

// Press taps keys, all within one frame.
func (p *Player) Press(keys ...input.Key) {
	var events []input.Event
	for _, key := range keys {
		events = append(events, input.Press(key))
	}
	p.Send(events...)
}

// Choose clicks the item with that label.
func (p *Player) Choose(label string) { p.Adjust(label, 0) }

// Adjust clicks an arrow of the first item with that label.
func (p *Player) Adjust(label string, step int) {
	p.T.Helper()
	for i, item := range p.View().Items {
		if item.Label == label {
			p.Send(input.Event{Kind: input.Clicked, Item: i, Step: step})
			return
		}
	}
	p.T.Fatalf("the screen %s has no item %q", p.View().Screen, label)
}

// Wait lets time pass.
func (p *Player) Wait(span time.Duration) {
	for range span / Frame {
		p.Step(Frame)
	}
}

// Until lets time pass until something holds.
func (p *Player) Until(what string, holds func() bool) {
	p.T.Helper()
	for began := time.Now(); !holds(); p.Step(Frame) {
		if runtime.Gosched(); time.Since(began) > 2*time.Minute {
			p.T.Fatalf("gave up on the screen %s, waiting for %s", p.View().Screen, what)
		}
	}
}

// Reach lets time pass until that screen is shown.
func (p *Player) Reach(screen string) {
	p.T.Helper()
	p.Until(screen, func() bool { return p.View().Screen == screen })
}

// Board is the one shown.
func (p *Player) Board() *match.State { return &p.View().Stage.Match.Board }

// Ticks lets that many ticks pass, or the round end.
func (p *Player) Ticks(n match.Tick) {
	p.T.Helper()
	goal := p.Board().Tick + n
	p.Until("ticks", func() bool { return p.Board().Tick >= goal || p.Board().Result() != match.Undecided })
}

// Expect fails unless that screen is shown.
func (p *Player) Expect(screen string) {
	p.T.Helper()
	if got := p.View().Screen; got != screen {
		p.T.Fatalf("on the screen %s, want %s", got, screen)
	}
}
