package app

import (
	"context"
	"fmt"
	"slices"
	"time"

	verdicts "snakeduel/ai/review"
	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/match"
)

const (
	rewindTime     = 2 * time.Second
	fightingChance = 0.4 // a round lost by no one move is shown where it last stood this well
)

// review is the engine's verdict on one person's round, shown in the viewer.
type review struct {
	seat     match.Seat
	done     bool
	mistakes []verdicts.Mistake
	shown    int // in mistakes
	stop     context.CancelFunc
}

// roundResult is how the round shown ends, as far as it is recorded.
func (g *game) roundResult() match.Result {
	end := g.Recording.At(g.Match.Round, g.recorded())
	return end.Board.Result()
}

// reviewable reports whether a seat's moves are worth a review: where people played, only theirs.
func (g *game) reviewable(at match.Seat) bool { return !g.canRetry() || g.source.person(at) != nil }

func (g *game) canRetry() bool { return g.source != nil && g.source.hasPerson() }

// openReview reviews the loser of the round shown, or else the only person in it.
func (g *game) openReview() {
	v, seat := g.openViewer(), match.One
	if !v.reviewable(seat) || v.reviewable(match.Two) && v.roundResult() == match.OneWon {
		seat = match.Two
	}
	v.judge(seat)
}

func (g *game) judge(seat match.Seat) {
	ctx, stop := context.WithCancel(g.app.ctx)
	r := &review{seat: seat, stop: stop}
	g.review, g.Insight.Marks = r, nil
	g.scrub(g.recorded())
	start, moves := g.Recording.At(g.Match.Round, 0), g.Recording.RoundMoves(g.Match.Round)
	g.app.background(func() func() {
		giveWay()
		verdict := verdicts.Round(ctx, start, moves, seat, verdicts.Helpers{})
		return func() {
			if ctx.Err() == nil {
				g.deliver(verdict)
			}
		}
	})
}

func (g *game) deliver(verdict verdicts.Verdict) {
	r := g.review
	r.done, r.mistakes = true, verdict.Mistakes
	g.observer.round, g.Insight.Chances = g.Match.Round, g.Insight.Chances[:0]
	for _, chance := range verdict.Chances {
		if r.seat == match.Two {
			chance = 1 - chance
		}
		g.Insight.Chances = append(g.Insight.Chances, chance)
	}
	for _, m := range r.mistakes {
		g.Insight.Marks = append(g.Insight.Marks, view.Mark{Tick: m.Tick - 1, Seat: r.seat, Played: m.Played, Better: m.Better})
	}
	g.app.config.Log.Info("review", "mistakes", len(r.mistakes))
	if g.showMistake(0); len(r.mistakes) == 0 && g.roundResult() == match.Won(r.seat.Rival()) {
		for tick, chance := range slices.Backward(verdict.Chances) {
			if chance >= fightingChance {
				g.scrub(match.Tick(tick))
				break
			}
		}
	}
}

func (g *game) showMistake(i int) {
	if r := g.review; len(r.mistakes) > 0 {
		r.shown = i % len(r.mistakes)
		g.scrub(r.mistakes[r.shown].Tick - 1)
	}
}

func (g *game) reviewControls(p *page) {
	r, name := g.review, g.Sides[g.review.seat].Name
	p.Screen = "review"
	switch winner, won := g.roundResult().Winner(); {
	case !r.done:
		p.Title, p.Note = "Reviewing…", "The engine is going over "+name+"'s moves."
	case len(r.mistakes) > 0:
		m := r.mistakes[r.shown]
		p.Title = [...]string{"Where it turned", "Another slip"}[min(r.shown, 1)]
		p.Note = fmt.Sprintf("After tick %d %s went %v, and the chance to win fell from %.0f%% to %.0f%%. %s was better.",
			m.Tick-1, name, m.Played, 100*m.Before, 100*m.After, title(m.Better))
	case !won || winner == r.seat:
		p.Title, p.Note = "Nothing to mark", "No move of "+name+"'s threw much away."
	default:
		p.Title, p.Note = "No one move lost it", "It slipped away from "+name+" bit by bit, from about here on."
	}
	if g.canRetry() {
		p.bindings = append(p.bindings, bind(input.KeyEnter, input.PadA, "Try again from here", g.tryAgain))
	}
	if len(r.mistakes) > 0 {
		label := [2]string{"The marked move", "Next marked move"}[min(len(r.mistakes)-1, 1)]
		p.bindings = append(p.bindings, bind(input.KeyTab, input.PadRB, label, func() { g.showMistake(r.shown + 1) }))
	}
	if rival := r.seat.Rival(); g.reviewable(rival) {
		p.bindings = append(p.bindings, bind('R', input.PadLB, "Other player", func() {
			r.stop()
			g.judge(rival)
		}))
	}
}

// tryAgain plays on from a little before the tick shown, as practice.
func (g *game) tryAgain() {
	back := match.Tick(rewindTime/g.Match.Interval()) + 1
	branch := g.branch(max(g.Match.Board.Tick-back, 0), g.source.players())
	again := g.app.play(branch, retry)
	again.retryAgain = func() {
		g.app.pop()
		g.tryAgain()
	}
}
