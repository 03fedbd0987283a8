package app

import (
	"context"
	"time"

	"snakeduel/ai"
	"snakeduel/match"
)

const farewell = 500 * time.Millisecond

// seat supplies one snake's moves. None of its methods waits.
type seat interface {
	// show tells it of a new position: one to answer, or the end of a round.
	show(m *match.Match, moveTime time.Duration)
	ready() bool
	take(snake *match.Snake) answer
	leave()
}

type answer struct {
	ai.Decision
	took time.Duration
}

// person is a seat filled from a keyboard or a gamepad.
type person struct{ match.Queue }

func (*person) show(*match.Match, time.Duration) {}
func (*person) ready() bool                      { return true }
func (*person) leave()                           {}

func (p *person) take(snake *match.Snake) answer {
	return answer{Decision: ai.Decision{Move: p.Pop(snake)}}
}

// computer is a seat filled by an ai.Player on a goroutine of its own. That sees only copies of
// the match, and so never a person's queued turns.
type computer struct {
	questions chan question
	answers   chan answer
	shown     position
	stop      context.CancelFunc
}

type question struct {
	match    match.Match
	moveTime time.Duration
}

// position numbers a board within a match.
type position struct {
	round int
	tick  match.Tick
}

func positionOf(m *match.Match) position { return position{m.Round, m.Board.Tick} }

// newComputer seats the PLAYER with that name. If there is none to be had, failed runs.
func (a *App) newComputer(name string, rules match.Rules, at match.Seat, failed func(error)) *computer {
	ctx, stop := context.WithCancel(a.ctx)
	// At most a round's end and the next round's start wait at once.
	c := &computer{questions: make(chan question, 2), answers: make(chan answer, 1), stop: stop}
	a.workers.Go(func() {
		giveWay()
		player, err := a.config.NewPlayer(ctx, name, rules)
		if err != nil {
			a.background(func() func() { return func() { failed(err) } })
			return
		}
		c.serve(ctx, player, at, a.rouse)
	})
	return c
}

func (c *computer) serve(ctx context.Context, player ai.Player, at match.Seat, answered func()) {
	var q question
	seated := false
	stand := func() {
		if seated {
			// A remote bot is told of the end even as the game quits, but cannot hold that up.
			brief, cancel := context.WithTimeout(context.WithoutCancel(ctx), farewell)
			defer cancel()
			player.End(brief, &q.match.Board)
		}
		seated = false
	}
	defer stand()
	for q = range c.questions {
		if q.match.Board.Result() != match.Undecided || ctx.Err() != nil {
			stand()
			continue
		}
		if !seated {
			player.Start(ctx, ai.RoundOf(&q.match, at))
			seated = true
		}
		began := time.Now()
		decision := player.Move(ctx, &q.match.Board, q.moveTime)
		c.answers <- answer{decision, time.Since(began)}
		answered()
	}
}

func (c *computer) show(m *match.Match, moveTime time.Duration) {
	// A spectator who steps back returns to a position that has been asked already.
	if at := positionOf(m); at != c.shown {
		c.shown = at
		c.questions <- question{*m, moveTime}
	}
}

func (c *computer) ready() bool              { return len(c.answers) > 0 }
func (c *computer) take(*match.Snake) answer { return <-c.answers }

func (c *computer) leave() {
	c.stop()
	close(c.questions)
}
