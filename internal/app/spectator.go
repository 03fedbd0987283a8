package app

import (
	"slices"
	"time"

	"snakeduel/internal/game"
	"snakeduel/internal/input"
	"snakeduel/internal/present"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// speeds are a spectator's. The last is beyond any player, so that they set the pace.
var (
	speeds     = [...]float64{0.25, 0.5, 1, 2, 4, 8, 16, 1000}
	speedNames = [len(speeds)]string{"0.25×", "0.5×", "1×", "2×", "4×", "8×", "16×", "Fastest"}
)

// speed is a place in speeds.
type speed int

const normalSpeed speed = 2

const (
	hurriedSpeed = 4
	leastSpan    = 100 // ticks, so that a young round's graph does not race along
)

// spectator is a table with the tools for watching: a timeline, a speed and the engine's insight.
type spectator struct {
	table
	observer *present.Observer
	speed    speed
	patient  bool // a decided endgame keeps its pace
}

// controls is where the screens of a spectator differ.
type controls struct {
	hear   func(game.Event)
	resume func()
	step   func(ticks match.Tick)
}

func (a *App) newSpectator(g *game.Game) spectator {
	t := a.newTable(g)
	return spectator{table: t, observer: present.NewObserver(t.presenter, a.pool), speed: normalSpeed}
}

func (s *spectator) close() {
	s.table.close()
	s.observer.Close()
}

// spectatorPage has first, then the keys that move through a round.
func (s *spectator) spectatorPage(c controls, first ...binding) page {
	g, p := s.game, s.basePage(view.Gallery)
	s.observe()
	p.advance = func(elapsed time.Duration) {
		if g.Speed = speeds[s.speed]; s.hurrying() {
			g.Speed = hurriedSpeed
		} else if g.Match.Board.Solo && g.ShowingResult() {
			g.Speed = 1 // a full board is worth a look, at any speed
		}
		if s.pass(elapsed, c.hear); !s.closed {
			s.observe()
		}
	}
	p.interrupt = func(hidden bool) {
		if hidden && g.Running() && g.Phase != view.MatchOver {
			g.Pause()
		}
	}
	p.intercept = func(e input.Event) bool {
		switch e.Kind {
		case input.Scrubbed:
			g.Scrub(e.Tick)
		case input.Scrolled:
			c.step(match.Tick(e.Step))
		default:
			return s.guarded() && e.Is(input.KeyEnter, input.PadA)
		}
		s.app.stale = true
		return true
	}

	label, toggle := "Pause", g.Pause
	if g.Phase == view.Paused {
		label, toggle = "Play", c.resume
	}
	changeSpeed := func(step int) { s.speed = clamp(s.speed+speed(step), 0, speed(len(speeds)-1)) }
	p.bindings = append(p.bindings, first...)
	p.bindings = append(p.bindings,
		bind('P', input.PadStart, label, toggle), bind(input.KeySpace, input.PadA, "", toggle),
		bindPair(input.KeyLeft, input.KeyRight, input.PadLeft, input.PadRight, "Step", func(step int) { c.step(match.Tick(step)) }),
		bindPair(input.KeyDown, input.KeyUp, input.PadDown, input.PadUp, "Speed", changeSpeed),
		bindPair('-', '=', 0, 0, "", changeSpeed),
		bindPair(input.KeyHome, input.KeyEnd, 0, 0, "", func(step int) { g.Scrub(match.Tick(step) * g.Recorded()) }),
	)
	return p
}

func (s *spectator) observe() {
	s.observer.Overlays = s.app.overlays
	s.app.changed = s.observer.Observe() || s.app.changed
	switch s.observer.Status = speedNames[s.speed]; {
	case s.game.Phase == view.Paused:
		s.observer.Status = "Paused"
	case s.hurrying():
		s.observer.Status = "Fast"
	}
}

// hurrying reports whether a decided endgame is being run through.
func (s *spectator) hurrying() bool {
	return !s.patient && s.game.Phase == view.Playing && s.speed >= normalSpeed && speeds[s.speed] < hurriedSpeed && s.observer.Settled()
}

func (s *spectator) roundKeys() binding {
	return bindPair(input.KeyPageUp, input.KeyPageDown, input.PadLB, input.PadRB, "Round", s.game.JumpRound)
}

// listKeys adds a screen's usual keys, and its rarer ones, which are listed only on request.
func (s *spectator) listKeys(p *page, usual []binding, rare ...binding) {
	a := s.app
	if !s.game.Match.Board.Solo {
		rare = append(rare,
			bindSwitch('T', input.PadX, "Territory", &a.overlays.Territory),
			bindSwitch('L', input.PadY, "Expected lines", &a.overlays.Lines),
			bindSwitch('N', input.PadLS, "Depth and nodes", &a.overlays.Search),
		)
	}
	// Every button of a gamepad is taken, so for one the list is always whole.
	for i := range rare {
		if !a.allKeys && !a.view.Gamepad {
			rare[i].Label = ""
		}
	}
	p.bindings = slices.Concat(p.bindings, rare, usual, []binding{bindSwitch('H', input.NoButton, "More", &a.allKeys)})
}

// resultKeys goes on from a round's result, or does last at the match's.
func (s *spectator) resultKeys(last binding) []binding {
	switch s.game.Phase {
	case view.RoundOver:
		return []binding{confirm("Next round", s.game.NextRound)}
	case view.MatchOver:
		return []binding{last}
	default:
		return nil
	}
}
