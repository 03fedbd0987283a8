package app

import (
	"snakeduel/internal/input"
	"snakeduel/internal/player"
	"snakeduel/internal/replay"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// steered is a table at which people steer.
type steered struct {
	table
	players [2]player.Spec
}

func (a *App) newSteered(recording *replay.Recording, players [2]player.Spec) steered {
	s := steered{a.newTable(a.newGame(recording, players)), players}
	a.introduce(&s.stage.Sides, players, recording.Names)
	return s
}

// steeringPage has the controls of play and the first rows of the pause menu. Those of a result
// are left to the screen.
func (s *steered) steeringPage() page {
	a, g, p := s.app, s.game, s.basePage(view.Arena)
	p.intercept, p.interrupt = s.steer, s.interrupt
	switch g.Phase {
	case view.Paused:
		resume := func() {
			a.point(0)
			g.Resume()
		}
		p.Title = "Paused"
		p.bindings = append(pauseKeys("Resume", resume), bind(0, input.PadB, "", resume))
		p.items = []item{button("Resume", "", resume)}
		if g.Decided() && !g.Match.Board.Solo {
			p.items = append(p.items, button("Review the round", "", s.openReview))
		}
		p.items = append(p.items, button("Settings", "", a.open(a.settingsPage)), button("How to play", "", a.openHelp))
	case view.MatchOver:
	default:
		p.bindings = pauseKeys("Pause", g.Pause)
	}
	return p
}

func pauseKeys(label string, do func()) []binding {
	return []binding{bind('P', input.PadStart, label, do), bind(input.KeyEscape, input.NoButton, "", do)}
}

// interrupt pauses a person who is away.
func (s *steered) interrupt(bool) {
	if s.game.Running() && s.game.Phase != view.MatchOver {
		s.game.Pause()
	}
}

// steer takes the events that turn a person's snake, and those that come too soon after a crash.
func (s *steered) steer(e input.Event) bool {
	g := s.game
	if g.ShowingResult() {
		return s.guarded()
	}
	at, dir, ok := s.app.steering(e)
	if g.Person(at) == nil {
		at = at.Rival()
	}
	if e.Kind == input.BoardClicked {
		dir, ok = turnTowards(&s.stage.Match.Board.Snakes[at], e.Cell), true
	}
	if !ok || g.Phase == view.Paused {
		return false
	}
	if !e.Repeat || g.Phase == view.Countdown {
		s.app.stale = s.app.stale || g.Phase == view.Ready
		g.Steer(at, dir)
	}
	return true
}

// turnTowards is the turn to the side of the snake on which a cell lies.
func turnTowards(snake *match.Snake, c match.Cell) match.Dir {
	for _, dir := range match.Dirs {
		by := dir.Offset()
		sideways := dir != snake.Heading && dir != snake.Heading.Opposite()
		if sideways && (c.X-snake.Head.X)*by.X+(c.Y-snake.Head.Y)*by.Y > 0 {
			return dir
		}
	}
	return snake.Heading
}

func (s *steered) roundOverKeys() []binding {
	return []binding{confirm("Next round", s.game.NextRound), bind('R', input.PadY, "Review", s.openReview).main(), s.replayKey(), s.clipKey(s.game.Match.Round)}
}

func (s *steered) replayKey() binding {
	return bind('V', input.PadX, "Replay", func() { s.app.pushViewer(s.past(), s.game.Match.Round) })
}

func (s *steered) past() past { return s.pastOf(s.players) }

func (s *steered) openReview() { s.app.pushReview(s.past(), s.game.Match.Round) }
