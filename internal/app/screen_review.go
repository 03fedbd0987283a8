package app

import (
	"context"
	"fmt"
	"slices"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/store"
	"snakeduel/match"
)

const (
	rewindTime     = 2 * time.Second
	fightingChance = 0.4 // a round lost by no one move is shown where it last stood this well
)

// review is the engine's verdict on one person's round, shown in the viewer.
type review struct {
	of       *game
	seat     match.Seat
	done     bool
	mistakes []ai.Mistake
	shown    int // in mistakes
	stop     context.CancelFunc
}

// openReview reviews the person's side, or of two people the one who lost.
func (g *game) openReview() {
	seat := match.One
	if g.person(seat) == nil || g.person(match.Two) != nil && g.Match.Board.Result() == match.OneWon {
		seat = match.Two
	}
	viewer := g.app.viewRound(g.Recording.Clone(), g.Match.Round)
	viewer.Sides[match.One].Role, viewer.Sides[match.Two].Role = g.Sides[match.One].Role, g.Sides[match.Two].Role
	viewer.judge(g, seat)
}

func (g *game) judge(played *game, seat match.Seat) {
	ctx, stop := context.WithCancel(g.app.ctx)
	r := &review{of: played, seat: seat, stop: stop}
	g.review, g.Insight.Marks = r, nil
	g.scrub(g.recorded())
	start, moves := g.Recording.At(g.Match.Round, 0), g.Recording.RoundMoves(g.Match.Round)
	g.app.background(func() func() {
		verdict := ai.Review(ctx, start, moves, seat)
		return func() {
			if ctx.Err() == nil {
				g.deliver(verdict)
			}
		}
	})
}

func (g *game) deliver(verdict ai.Verdict) {
	r := g.review
	r.done, r.mistakes = true, verdict.Mistakes
	g.observer.round, g.Insight.Chances = g.Match.Round, g.Insight.Chances[:0]
	for _, chance := range verdict.Chances {
		if r.seat == match.Two {
			chance = 1 - chance
		}
		g.Insight.Chances = append(g.Insight.Chances, float32(chance))
	}
	for _, m := range r.mistakes {
		g.Insight.Marks = append(g.Insight.Marks, Mark{Tick: m.Tick - 1, Seat: r.seat, Played: m.Played, Better: m.Better})
	}
	g.app.config.Log.Info("review", "mistakes", len(r.mistakes))
	if g.showMistake(0); len(r.mistakes) == 0 && r.of.Match.Board.Result() == match.Won(r.seat.Rival()) {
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
	switch winner, won := r.of.Match.Board.Result().Winner(); {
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
	p.bindings = append(p.bindings, bind(store.KeyEnter, PadA, "Try again from here", g.tryAgain))
	if len(r.mistakes) > 0 {
		label := [2]string{"The marked move", "Next marked move"}[min(len(r.mistakes)-1, 1)]
		p.bindings = append(p.bindings, bind(store.KeyTab, PadRB, label, func() { g.showMistake(r.shown + 1) }))
	}
	if rival := r.seat.Rival(); r.of.person(rival) != nil {
		p.bindings = append(p.bindings, bind('R', PadLB, "Other player", func() {
			r.stop()
			g.judge(r.of, rival)
		}))
	}
}

// tryAgain plays on from a little before the tick shown, as practice.
func (g *game) tryAgain() {
	back := match.Tick(rewindTime/g.Match.Interval()) + 1
	branch := g.branch(max(g.Match.Board.Tick-back, 0), g.review.of.Players)
	again := g.app.play(branch, retry)
	again.retryAgain = func() {
		g.app.pop()
		g.tryAgain()
	}
}
