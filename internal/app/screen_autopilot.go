package app

import (
	"time"

	"snakeduel/internal/game"
	"snakeduel/internal/input"
	"snakeduel/internal/records"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// autopilotScreen is the solo game played by the autopilot.
type autopilotScreen struct {
	spectator
	record records.Game
	tastes
}

// tastes is what one of the autopilot's games hands on to the next.
type tastes struct{ plan, endless bool }

func (a *App) pushAutopilot(record records.Game) *autopilotScreen {
	s := &autopilotScreen{a.newSpectator(a.newGame(record.Recording, record.Players)), record, tastes{plan: true}}
	area := record.Recording.Rules.Size.Area()
	s.observer.LeastSpan, s.observer.Route = area, make([]match.Dir, 0, area)
	a.introduce(&s.stage.Sides, record.Players, record.Recording.Names)
	a.push(s)
	a.logMatch(record)
	return s
}

func (s *autopilotScreen) hear(e game.Event) {
	switch {
	case e.Kind == game.SeatFailed:
		s.app.pop()
	case e.Kind == game.ResultSeen && s.endless:
		s.another()
	case e.Kind == game.Ticked && e.Fresh && e.Match != match.Undecided:
		watched := s.record
		watched.Mode = records.Watch // so that it sets no record
		s.app.config.Store.Finish(watched)
	}
}

func (s *autopilotScreen) another() {
	s.app.drop()
	next := s.app.pushAutopilot(s.app.rematch(s.record, s.record.Players))
	next.speed, next.tastes = s.speed, s.tastes
	next.game.Begin()
}

func (s *autopilotScreen) page() page {
	a, g := s.app, s.game
	p := s.spectatorPage(controls{s.hear, g.Resume, g.StepBy}, s.resultKeys(confirm("Another game", s.another))...)
	if s.showRoute(); s.plan {
		p.Title, p.Note = "Its plan", "The line is its way to the apple. Dots are cells that its tail will have left by then."
	}
	advance := p.advance
	p.advance = func(elapsed time.Duration) {
		advance(elapsed)
		s.showRoute()
	}
	escape := g.Pause
	switch g.Phase {
	case view.Paused:
		escape = g.Resume
	case view.MatchOver:
		escape = a.pop
	default:
	}
	s.listKeys(&p, []binding{
		bindSwitch('L', input.PadY, "Plan", &s.plan), bind('1', input.PadLT, "Take over", s.takeOver),
		bind('Q', input.PadB, "Menu", a.pop), bind(input.KeyEscape, input.NoButton, "", escape),
	}, bind('E', input.PadRS, "Endless", s.toggleEndless).lit(s.endless),
		bind('V', input.PadBack, "Replay", func() { a.pushViewer(s.pastOf(s.record.Players), 1) }), s.clipKey(1).onButton(input.PadX))
	return p
}

func (s *autopilotScreen) showRoute() {
	route := &s.observer.Route
	before := len(*route)
	if *route = (*route)[:0]; s.plan {
		*route = s.game.AppendRoute(*route)
	}
	s.app.changed = s.app.changed || len(*route) != before
}

func (s *autopilotScreen) toggleEndless() {
	if s.endless = !s.endless; s.endless && s.game.Phase == view.MatchOver && !s.game.Running() {
		s.another()
	}
}

// takeOver hands the snake to the spectator, from the tick shown. The rest of the game is practice.
func (s *autopilotScreen) takeOver() {
	a, g := s.app, s.game
	if g.Decided() {
		a.Notify("The game is over: step back to take over the snake.")
		return
	}
	practice := records.Game{ID: records.NewGameID(), Mode: records.Solo, Practice: true, Recording: g.Branch(g.Match.Board.Tick)}
	practice.Recording.Names = a.names(practice.Players, practice.Recording.Names)
	a.drop()
	a.pushPlay(practice).game.Resume()
}
