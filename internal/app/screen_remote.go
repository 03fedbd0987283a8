package app

import (
	"slices"
	"time"

	"snakeduel/internal/game"
	"snakeduel/internal/input"
	"snakeduel/internal/online"
	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// remoteScreen is a match against a person at another computer.
type remoteScreen struct {
	steered
	fixture
	own    match.Seat
	powers []item // a host's, in the pause menu
	giveUp confirmation
}

func (a *App) pushRemote(v *visit, own match.Seat, powers ...item) {
	s := &remoteScreen{fixture: a.newFixture(v, records.Duel), own: own, powers: powers}
	s.table = a.newTable(game.Join(s.record.Recording, s.room, own))
	a.introduce(&s.stage.Sides, s.players, s.record.Recording.Names)
	s.players[own.Rival()] = player.AtLevel(a.settings.Level) // stands in when a moment is tried again
	a.push(s)
	a.logMatch(s.record)
	s.game.Resume()
	s.advance(0)
}

// close keeps all that was confirmed, also behind another screen. To leave a match that could go on is to lose it.
func (s *remoteScreen) close() {
	s.game.Pause()
	s.presenter.Advance(0, func(game.Event) bool { return true })
	if title, _ := s.cutShort(); title == "" {
		s.record.Awarded = match.Won(s.own.Rival())
	}
	s.keep()
	s.table.close()
}

func (s *remoteScreen) keep() {
	if !s.kept {
		s.fixture.keep()
		s.noteEnd(s.record)
	}
}

func (s *remoteScreen) advance(elapsed time.Duration) {
	s.stage.Sides[s.own.Rival()].Trip = s.visit.RoundTrip()
	s.pass(elapsed, s.hear)
	if title, _ := s.cutShort(); title != "" && !s.kept {
		s.game.Pause()
		s.keep()
		s.app.config.Log.Info("ended", "text", title)
		s.app.point(0)
		s.app.stale = true
	}
}

func (s *remoteScreen) hear(e game.Event) {
	switch s.noteFinish(&e); {
	case e.Kind == game.ResultSeen && s.game.Phase == view.RoundOver:
		s.game.NextRound()
	case e.Kind == game.Ticked && e.Match != match.Undecided:
		s.keep()
	}
}

// interrupt lets the match go on behind another window, which may be the rival's.
func (s *remoteScreen) interrupt(hidden bool) {
	if hidden && s.game.Phase != view.MatchOver {
		s.game.Pause()
	}
}

func (s *remoteScreen) page() page {
	a, p := s.app, s.steeringPage()
	p.advance, p.interrupt = s.advance, s.interrupt
	title, why := s.cutShort()
	switch phase := s.game.Phase; {
	case title != "" && phase == view.Paused:
		p.Screen, p.Title, p.Note, p.bindings = "cut-short", title, why, []binding{a.back("Lobby")}
		if p.items = []item{button("Back to the lobby", "", a.pop)}; s.record.WorthKeeping() {
			p.Note += " Its replay is kept."
			p.items = append(p.items, button("Watch the replay", "", func() { a.pushViewer(s.past(), 1) }))
		}
	case phase == view.Paused:
		p.Title, p.items = "You paused", slices.Concat(p.items, s.powers, []item{s.giveUpItem()})
		if p.Note, _ = s.holdUp(); p.Note != "" {
			p.Note += "."
		}
	case phase == view.Waiting:
		s.stage.Detail = "Waiting for " + s.name(s.own.Rival()) + "…"
		if p.Title, p.Note = s.holdUp(); s.visit.Connected() && s.visit.Room.Seats[s.own.Rival()].Stance == online.Paused {
			p.Screen = view.Paused.String()
		}
		p.bindings = []binding{bind(input.KeyEscape, input.PadStart, "Menu", s.game.Pause), bind('P', input.NoButton, "", s.game.Pause)}
	case s.finale != nil:
		s.finalePage(&p)
	case phase == view.MatchOver:
		s.summaryPage(&p, s.past, []binding{confirm("Lobby", a.pop)}, []binding{a.back("")})
	case phase == view.RoundOver:
		p.bindings = a.clearOfSteering(append(p.bindings, s.roundOverKeys()...))
	}
	return p
}

func (s *remoteScreen) giveUpItem() item {
	label := "Give up"
	if s.giveUp.pending(s.app) {
		label = "Give up this match?"
	}
	return button(label, "", s.giveUp.guard(s.app, func() {
		s.room.GiveUp()
		s.app.pop()
	}))
}
