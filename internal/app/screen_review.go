package app

import (
	"context"
	"fmt"
	"runtime"
	"slices"

	"snakeduel/ai/review"
	"snakeduel/internal/game"
	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/match"
)

const (
	fightingChance = 0.4 // a round lost by no one move is shown where it last stood this well
	mostReviewers  = 8
)

// browserThrift makes a review of half a minute one of seconds.
const browserThrift = 5

// reviewScreen is the engine's verdict on one seat's round.
type reviewScreen struct {
	playback
	seat     match.Seat
	stop     context.CancelFunc
	done     bool
	mistakes []review.Mistake
	shown    int // in mistakes
}

// pushReview reviews the loser of a round, or else the only person in it.
func (a *App) pushReview(of past, round int) {
	s := &reviewScreen{playback: a.newPlayback(of, round)}
	s.patient = true
	s.judge(s.protagonist())
	a.push(s)
}

func (s *reviewScreen) close() {
	s.stop()
	s.playback.close()
}

// reviewable reports whether a seat's moves are worth a review: where people played, only theirs.
func (s *reviewScreen) reviewable(at match.Seat) bool {
	return !s.playedHere() || s.past.sides[at].Person || s.past.sides[at].Remote
}

func (s *reviewScreen) judge(seat match.Seat) {
	a, g := s.app, s.game
	ctx, stop := context.WithCancel(a.pool.Context())
	s.seat, s.stop, s.done, s.mistakes = seat, stop, false, nil
	s.observer.Idle, s.observer.Marks = true, nil
	g.Scrub(g.Recorded())
	start, moves := g.Recording.At(g.Match.Round, 0), g.Recording.RoundMoves(g.Match.Round)
	helpers := review.Helpers{Count: min(runtime.NumCPU(), mostReviewers) - 1, Go: a.pool.Go}
	if a.config.Browser != nil {
		helpers.Thrift = browserThrift
	}
	a.background(func() func() {
		verdict := review.Round(ctx, start, moves, seat, helpers)
		return func() {
			if ctx.Err() == nil {
				s.deliver(verdict)
			}
		}
	})
}

func (s *reviewScreen) deliver(verdict review.Verdict) {
	s.done, s.mistakes = true, verdict.Mistakes
	insight := &s.observer.Insight
	s.observer.Idle, insight.Chances = false, insight.Chances[:0]
	for _, chance := range verdict.Chances {
		insight.Chances = append(insight.Chances, view.ChanceOf(s.seat, chance))
	}
	for _, m := range s.mistakes {
		insight.Marks = append(insight.Marks, view.Mark{Tick: m.Tick - 1, Seat: s.seat, Played: m.Played, Better: m.Better})
	}
	s.app.config.Log.Info("review", "mistakes", len(s.mistakes))
	if s.showMistake(0); len(s.mistakes) == 0 && s.roundResult() == match.Won(s.seat.Rival()) {
		for tick, chance := range slices.Backward(verdict.Chances) {
			if chance >= fightingChance {
				s.game.Scrub(match.Tick(tick))
				break
			}
		}
	}
}

func (s *reviewScreen) showMistake(i int) {
	if len(s.mistakes) > 0 {
		s.shown = i % len(s.mistakes)
		s.game.Scrub(s.mistakes[s.shown].Tick - 1)
	}
}

func (s *reviewScreen) page() page {
	g := s.game
	p := s.spectatorPage(controls{
		hear: func(e game.Event) {
			if e.Kind == game.ResultSeen {
				g.Pause()
			}
		},
		resume: func() {
			if g.Decided() {
				g.Scrub(0)
			}
			g.Play()
		},
		step: func(ticks match.Tick) { g.Scrub(g.Match.Board.Tick + ticks) },
	}, s.reviewKeys()...)
	s.listKeys(&p, nil)
	p.Screen = "review"
	p.Title, p.Note = s.verdictText()
	return p
}

func (s *reviewScreen) verdictText() (heading, text string) {
	name := s.stage.Sides[s.seat].Name
	switch winner, won := s.roundResult().Winner(); {
	case !s.done:
		return "Reviewing…", "The engine is going over " + name + "'s moves."
	case len(s.mistakes) > 0:
		m := s.mistakes[s.shown]
		percent := func(chance float32) int { return view.Percents(view.ChanceOf(s.seat, chance))[s.seat] }
		return [...]string{"Where it turned", "Another slip"}[min(s.shown, 1)], fmt.Sprintf(
			"After move %d %s went %v, and the chance to win fell from %d%% to %d%%. %s was better.",
			m.Tick-1, name, m.Played, percent(m.Before), percent(m.After), title(m.Better))
	case !won || winner == s.seat:
		return "Nothing to mark", "No move of " + name + "'s threw much away."
	}
	return "No one move lost it", "It slipped away from " + name + " bit by bit, from about here on."
}

func (s *reviewScreen) reviewKeys() (keys []binding) {
	keys = []binding{s.retryKey(s.seat)}
	if len(s.mistakes) > 0 {
		label := [2]string{"The marked move", "Next marked move"}[min(len(s.mistakes)-1, 1)]
		keys = append(keys, bind(input.KeyTab, input.PadRB, label, func() { s.showMistake(s.shown + 1) }))
	}
	if rival := s.seat.Rival(); s.reviewable(rival) {
		keys = append(keys, bind('R', input.PadLB, "Other player", func() {
			s.stop()
			s.judge(rival)
		}))
	}
	return keys
}
