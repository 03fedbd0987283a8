package app

import (
	"fmt"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/game"
	"snakeduel/internal/input"
	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/internal/view"
	"snakeduel/match"
)

const saveEvery = time.Second

// playScreen is a match with people in it, which is saved as it goes and recorded when it ends.
type playScreen struct {
	steered
	record   records.Game
	names    [2]string // as the settings had them when last looked at
	saved    game.Position
	lastSave time.Duration // on the game's Time
	ended    bool          // the store has been told so

	botLost bool
	giveUp  confirmation
}

func (a *App) pushPlay(record records.Game) *playScreen {
	s := &playScreen{steered: a.newSteered(record.Recording, record.Players), record: record}
	s.names = a.names(record.Players, record.Recording.Names)
	if record.Mode == records.Solo {
		s.stage.Best = a.config.Store.Records().Best(record.Recording.Rules)
		if s.stage.Practice = record.Practice; record.Practice {
			s.stage.Sides[match.One].Role = "Practice"
		}
	}
	a.push(s)
	a.logMatch(record)
	return s
}

// uncover follows a name or a colour that was changed in the pause.
func (s *playScreen) uncover() {
	if names := s.app.names(s.players, s.names); names != s.names {
		s.names, s.record.Recording.Names = names, names
		s.app.introduce(&s.stage.Sides, s.players, names)
	}
}

func (s *playScreen) close() {
	s.save()
	s.table.close()
}

func (s *playScreen) advance(elapsed time.Duration) {
	s.pass(elapsed, s.hear)
	if g := s.game; game.PositionOf(&g.Match) != s.saved && (g.Phase != view.Playing || g.Time-s.lastSave >= saveEvery) {
		s.save()
	}
}

func (s *playScreen) hear(e game.Event) {
	switch s.noteFinish(&e); {
	case e.Kind == game.SeatFailed:
		s.botLost = true
	case e.Kind == game.ResultSeen && s.game.Phase == view.RoundOver:
		s.game.NextRound()
	case e.Kind == game.Ticked && e.Match != match.Undecided:
		s.end()
	}
}

func (s *playScreen) save() {
	s.saved, s.lastSave = game.PositionOf(&s.game.Match), s.game.Time
	if !s.ended && s.record.Recording.Ticks(1) > 0 {
		s.app.config.Store.Save(s.record)
	}
}

// end records the match as it stands, played out or given up.
func (s *playScreen) end() {
	a, m := s.app, &s.game.Match
	if m.Board.Solo && !s.record.Practice && s.record.WorthKeeping() {
		a.attempts = append(a.attempts, attemptOf(s.record.Recording))
	}
	if next, earned := s.nextLevel(); earned && next > a.config.Store.Settings().Level {
		a.chooseLevel(next)
	}
	if s.ended = true; s.record.Mode == records.Duel {
		a.tally(s.record)
	}
	a.config.Store.Finish(s.record)
	s.noteEnd(s.record)
}

// nextLevel is the level above one that a person has just beaten in a match that counts.
func (s *playScreen) nextLevel() (next ai.Level, earned bool) {
	winner, won := s.game.Match.Result.Winner()
	beaten := s.players[winner.Rival()]
	return beaten.Level + 1, won && beaten.Kind == player.Level && beaten.Level < ai.MaxLevel && !s.record.Practice && !s.unranked()
}

// unranked reports whether a match against a level will leave the ladder as it is.
func (s *playScreen) unranked() bool {
	againstALevel := s.players[match.One].Kind == player.Level || s.players[match.Two].Kind == player.Level
	return againstALevel && !records.Ranked(s.game.Match.Rules)
}

func (s *playScreen) playAgain(players [2]player.Spec) {
	s.app.drop()
	s.app.pushPlay(s.app.rematch(s.record, players)).game.Begin()
}

func (s *playScreen) rematch() { s.playAgain(s.players) }

func (s *playScreen) page() page {
	p := s.steeringPage()
	p.advance = s.advance
	s.narrate()
	switch phase := s.game.Phase; {
	case s.botLost:
		p.Title, p.items, p.bindings = "No bot answers", s.botLostMenu(), []binding{s.app.back("Leave")}
	case phase == view.Paused:
		p.items = append(p.items, s.restartItem(), button("Save and leave", "", s.app.pop))
	case s.finale != nil:
		s.finalePage(&p)
	case phase == view.MatchOver && !s.game.Match.Board.Solo:
		s.summaryPage(&p, s.past, s.waysOn(), []binding{s.app.back("Back")})
	case s.game.ShowingResult():
		p.bindings = s.app.clearOfSteering(append(p.bindings, s.resultKeys()...))
	}
	return p
}

func (s *playScreen) narrate() {
	switch m := &s.game.Match; {
	case m.Board.Solo && m.Result == match.NobodyWon && m.Eaten() > s.stage.Best && !s.record.Practice:
		s.stage.Headline = fmt.Sprint("New best: ", m.Eaten(), "!")
	case s.record.Practice:
		s.stage.Caption = "Practice"
	case s.unranked() && m.Round == 1 && !s.game.Decided():
		s.stage.Detail = "With changed rules, this match won't count on the ladder."
	}
}

func (s *playScreen) botLostMenu() []item {
	a := s.app
	return []item{
		button("Try again", "", func() {
			a.drop()
			a.Continue(s.record)
		}),
		button("Discard the match", "", func() {
			s.end()
			a.pop()
		}),
		button("Save and leave", "", a.pop),
	}
}

// restartItem asks twice before it gives up a match in which a round has been played out.
func (s *playScreen) restartItem() item {
	restart := func() {
		s.end()
		s.rematch()
	}
	switch {
	case s.giveUp.pending(s.app):
		return button("Give up this match?", "", restart)
	case !s.game.Match.Board.Solo && s.record.WorthKeeping():
		return button("Start again", "", s.giveUp.guard(s.app, restart))
	}
	return button("Start again", "", restart)
}

// waysOn is the next match, after one of two snakes.
func (s *playScreen) waysOn() []binding {
	next, earned := s.nextLevel()
	rematch := bind(input.KeySpace, input.PadRB, "Rematch", s.rematch).main()
	switch {
	case s.app.inLobby():
		return []binding{confirm("Lobby", s.app.pop), rematch}
	case !earned:
		return []binding{confirm("Rematch", s.rematch)}
	}
	climb := func() {
		if s.app.onLadder() {
			s.app.pop()
			return
		}
		var players [2]player.Spec
		winner, _ := s.game.Match.Result.Winner()
		players[winner.Rival()] = player.AtLevel(next)
		s.app.chooseLevel(next)
		s.playAgain(players)
	}
	return []binding{confirm("Next: "+next.Name(), climb), rematch}
}

// resultKeys are those of a round's card, or of a solo game's.
func (s *playScreen) resultKeys() []binding {
	if !s.game.Match.Board.Solo {
		return s.roundOverKeys()
	}
	keys := []binding{confirm("Play again", s.rematch)}
	if len(s.app.attempts) > 0 {
		keys = append(keys, bind(input.KeyTab, input.PadY, "Attempts", s.app.openAttempts).main())
	}
	return append(keys, s.replayKey(), s.clipKey(s.game.Match.Round), s.app.back("Menu"))
}
