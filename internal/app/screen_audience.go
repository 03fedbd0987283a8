package app

import (
	"fmt"
	"time"

	"snakeduel/internal/game"
	"snakeduel/internal/input"
	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/internal/view"
)

// A spectator who is live hurries when a few ticks behind, and jumps when many.
const (
	hurryBehind, jumpBehind = 2, 20
	hurry                   = 1.1
)

// audienceScreen watches a room's match, live or from any moment so far.
type audienceScreen struct {
	spectator
	fixture
	feed *game.Feed
	live bool
	cuts int // the game's, but for those that the spectator has made since
}

func (a *App) pushAudience(v *visit) {
	s := &audienceScreen{fixture: a.newFixture(v, records.Watch)}
	g, feed := game.Watch(s.record.Recording, s.room)
	s.spectator, s.feed = a.newSpectator(g), feed
	s.patient, s.observer.LeastSpan = true, leastSpan
	for at := range s.stage.Sides {
		s.stage.Sides[at].Role = fmt.Sprint("Player ", at+1)
	}
	s.goLive()
	a.push(s)
	a.logMatch(s.record)
}

func (s *audienceScreen) goLive() {
	g := s.game
	g.Seek(s.feed.Match.Round, s.feed.Match.Board.Tick)
	if s.finale = nil; g.Decided() {
		g.Resume()
	}
	if g.Phase != view.MatchOver {
		g.Play()
	}
	s.live, s.speed, s.cuts, s.app.stale = true, normalSpeed, g.Cuts, true
}

// follow records what has come, and gives the time that the game should pass.
func (s *audienceScreen) follow(elapsed time.Duration) time.Duration {
	a, g := s.app, s.game
	for e, ok := s.feed.Next(); ok; e, ok = s.feed.Next() {
		a.logTick(&s.feed.Match.Board, &e)
		a.changed = true
	}
	if title, _ := s.cutShort(); title != "" || s.room.Over() {
		s.keep()
	}
	live := g.Phase != view.Paused && (g.AtEnd() || s.live && g.Cuts == s.cuts && s.speed >= normalSpeed)
	a.stale, s.live = a.stale || live != s.live, live
	switch behind := g.Recorded() - g.Match.Board.Tick; {
	case !live:
	case g.Recording.Rounds() > g.Match.Round, behind > jumpBehind:
		s.goLive()
	case behind > hurryBehind:
		return time.Duration(float64(elapsed) * hurry)
	}
	return elapsed
}

func (s *audienceScreen) hear(e game.Event) {
	switch g := s.game; {
	case e.Kind == game.Ticked:
		e.Fresh, s.app.stale = s.live, s.app.stale || g.Match.Board.Tick == 1
		s.noteFinish(&e)
	case e.Kind == game.ResultSeen && g.Phase == view.RoundOver:
		g.NextRound()
		g.Play()
	}
}

func (s *audienceScreen) page() page {
	a, g := s.app, s.game
	lobby, first := confirm("Lobby", a.pop), bind(input.KeyEnter, input.PadRS, "Go live", s.goLive)
	title, _ := s.cutShort()
	if title != "" {
		first = bind(input.KeyEnter, input.PadRS, "Lobby", a.pop)
	} else if title, _ = s.holdUp(); s.live {
		first.Label = ""
	}
	p := s.spectatorPage(controls{s.hear, g.Resume, g.StepBy}, first)
	advance := p.advance
	p.advance = func(elapsed time.Duration) {
		if advance(s.follow(elapsed)); s.live && s.visit.Match != s.room {
			a.pop() // to the lobby, which opens the next match
		}
		s.cuts = g.Cuts
		s.showLive()
	}
	switch s.showLive(); {
	case s.finale != nil:
		s.finalePage(&p)
		return p
	case g.Phase == view.MatchOver:
		s.summaryPage(&p, s.past, []binding{lobby}, []binding{a.back("")})
		return p
	case !s.live || g.Decided():
	case title == "" && g.Match.Board.Tick == 0:
		p.Banner = fmt.Sprint("Round ", g.Match.Round, " is about to begin")
	default:
		p.Banner, p.moving = title, title == "" || !g.AtEnd()
	}
	s.listKeys(&p, []binding{a.back("Lobby")}, s.roundKeys(), s.clipKey(g.Match.Round))
	return p
}

func (s *audienceScreen) showLive() {
	if s.live {
		s.observer.Status = "Live"
	}
}

func (s *audienceScreen) past() past { return s.pastOf([2]player.Spec{}) }
