package app

import (
	"fmt"

	"snakeduel/internal/game"
	"snakeduel/internal/input"
	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// watchScreen is computer against computer.
type watchScreen struct {
	spectator
	record  records.Game
	endless bool
	tally   [2]int // matches won
}

// series is what one watched match hands on to the next.
type series struct {
	speed   speed
	endless bool
	tally   [2]int
}

func (a *App) pushWatch(record records.Game, before series) *watchScreen {
	s := &watchScreen{a.newSpectator(a.newGame(record.Recording, record.Players)), record, before.endless, before.tally}
	s.speed, s.observer.LeastSpan = before.speed, leastSpan
	a.introduce(&s.stage.Sides, record.Players, record.Recording.Names)
	a.push(s)
	a.logMatch(record)
	return s
}

func (s *watchScreen) hear(e game.Event) {
	if s.speed <= normalSpeed {
		s.noteFinish(&e)
	}
	switch {
	case e.Kind == game.SeatFailed:
		s.app.pop()
	case e.Kind == game.ResultSeen && s.game.Phase == view.RoundOver:
		s.game.NextRound()
	case e.Kind == game.ResultSeen && s.endless:
		s.another()
	case e.Kind == game.Ticked && e.Fresh && e.Match != match.Undecided:
		if winner, ok := e.Match.Winner(); ok {
			s.tally[winner]++
		}
		s.app.config.Store.Finish(s.record)
	}
}

func (s *watchScreen) another() {
	s.app.drop()
	s.app.pushWatch(s.app.rematch(s.record, s.record.Players), series{s.speed, s.endless, s.tally}).game.Begin()
}

func (s *watchScreen) page() page {
	a, g := s.app, s.game
	p := s.spectatorPage(controls{s.hear, g.Resume, g.StepBy}, s.resultKeys(confirm("Another match", s.another))...)
	if s.tally != [2]int{} {
		s.stage.Caption = fmt.Sprintf("Matches %d – %d", s.tally[match.One], s.tally[match.Two])
	}
	endless, menu := bind('E', input.PadRS, "Endless", s.toggleEndless).lit(s.endless), bind('Q', input.PadB, "Menu", a.pop)
	escape := g.Pause
	switch {
	case g.Phase == view.Paused:
		escape = g.Resume
	case s.finale != nil:
		s.finalePage(&p)
		return p
	case g.Phase == view.MatchOver && s.endless:
		escape, p.interrupt = a.pop, s.pauseIfHidden
	case g.Phase == view.MatchOver:
		s.summaryPage(&p, s.past, []binding{confirm("Another match", s.another)}, []binding{endless, menu, a.back("")})
		p.bindings = append(p.bindings, bind(input.KeyLeft, input.PadLeft, "Step back", func() { g.StepBy(-1) }), bind('P', input.PadStart, "", g.Pause))
		return p
	}
	s.listKeys(&p, []binding{
		bindPair('1', '2', input.PadLT, input.PadRT, "Take over", func(step int) { s.takeOver(match.Seat(max(step, 0))) }),
		menu, bind(input.KeyEscape, input.NoButton, "", escape),
	}, s.roundKeys(), endless, bind('V', input.PadBack, "Replay", func() { a.pushViewer(s.past(), g.Match.Round) }), s.clipKey(g.Match.Round).onButton(input.NoButton))
	return p
}

func (s *watchScreen) past() past { return s.pastOf(s.record.Players) }

func (s *watchScreen) pauseIfHidden(hidden bool) {
	if hidden {
		s.game.Pause()
	}
}

func (s *watchScreen) toggleEndless() {
	if s.endless = !s.endless; s.endless && s.game.Phase == view.MatchOver && !s.game.Running() {
		s.another()
	}
}

// takeOver hands a snake to the spectator, from the tick shown. The rest of the match is practice.
func (s *watchScreen) takeOver(at match.Seat) {
	a, g := s.app, s.game
	if g.Match.Result != match.Undecided {
		a.Notify("The match is over: step back to take over a snake.")
		return
	}
	practice := records.Game{ID: records.NewGameID(), Mode: records.Play, Players: s.record.Players, Practice: true}
	practice.Players[at], practice.Recording = player.Spec{}, g.Branch(g.Match.Board.Tick)
	practice.Recording.Levels[at] = 0
	practice.Recording.Names = a.names(practice.Players, practice.Recording.Names)
	a.drop()
	a.pushPlay(practice).game.Resume()
}
