package app

import (
	"context"
	"fmt"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/store"
	"snakeduel/match"
)

const rewindTime = 2 * time.Second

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
	winner, _ := g.Match.Board.Result().Winner()
	seat := winner.Rival()
	if g.person(seat) == nil {
		seat = winner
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
	g.showMistake(0)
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
		p.Note = fmt.Sprintf("On tick %d %s went %v, and the chance to win fell from %.0f%% to %.0f%%. %s was better.",
			m.Tick, name, m.Played, 100*m.Before, 100*m.After, title(m.Better))
	case won && winner == r.seat:
		p.Title, p.Note = "Well played", "No move of "+name+"'s threw much away."
	default:
		p.Title, p.Note = "No one move lost it", "The graph shows how the round slipped away from "+name+"."
	}
	p.bindings = append(p.bindings, bind(store.KeyEnter, PadA, "Try again from here", g.tryAgain))
	if len(r.mistakes) > 0 {
		p.bindings = append(p.bindings, bind(store.KeyTab, PadRB, "Next marked move", func() { g.showMistake(r.shown + 1) }))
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
