package game

import (
	"context"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/player"
	"snakeduel/match"
)

// farewell is how long a remote bot can hold up a game that is quitting.
const farewell = 500 * time.Millisecond

// computer is a seat filled by an ai.Player on a thread of its own. That sees only copies of the
// match, and so never a person's queued turns.
type computer struct {
	questions chan question
	answers   chan Answer
	failure   chan error
	shown     Position
	stop      context.CancelFunc
}

type question struct {
	match    match.Match
	moveTime time.Duration
}

// Seats fills the seats that those rules have, with people and with computers that think in pool.
func Seats(specs [2]player.Spec, rules match.Rules, pool *player.Pool, factory player.Factory) (seats []Seat) {
	board := match.State{Solo: rules.Solo}
	for _, at := range board.Seats() {
		if specs[at].Kind == player.Person {
			seats = append(seats, &Person{})
			continue
		}
		if specs[at].Kind == player.Autopilot {
			seats = append(seats, newAutopilot(specs[at], rules, pool, factory))
			continue
		}
		ctx, stop := context.WithCancel(pool.Context())
		// At most a round's end and the next round's start wait at once.
		c := &computer{questions: make(chan question, 2), answers: make(chan Answer, 1), failure: make(chan error, 1), stop: stop}
		seats = append(seats, c)
		pool.Go(func() {
			if thinker, err := factory(ctx, specs[at], rules); err != nil {
				c.failure <- err
				pool.Rouse()
			} else {
				c.serve(ctx, thinker, at, pool.Rouse)
			}
		})
	}
	return seats
}

func (c *computer) serve(ctx context.Context, thinker ai.Player, at match.Seat, answered func()) {
	var q question
	inRound := false
	endRound := func() {
		if inRound {
			brief, cancel := context.WithTimeout(context.WithoutCancel(ctx), farewell)
			defer cancel()
			thinker.End(brief, &q.match.Board)
		}
		inRound = false
	}
	defer endRound()
	for q = range c.questions {
		if q.match.Board.Result() != match.Undecided || ctx.Err() != nil {
			endRound()
			continue
		}
		if !inRound {
			thinker.Start(ctx, ai.RoundOf(&q.match, at))
			inRound = true
		}
		began := time.Now()
		decision := thinker.Move(ctx, &q.match.Board, q.moveTime)
		c.answers <- Answer{decision, time.Since(began)}
		answered()
	}
}

func (c *computer) Show(m *match.Match, moveTime time.Duration) {
	// A spectator who steps back returns to a position that has been asked already.
	if at := PositionOf(m); at != c.shown {
		c.shown = at
		c.questions <- question{*m, moveTime}
	}
}

func (c *computer) Ready() bool              { return len(c.answers) > 0 }
func (c *computer) Take(*match.Snake) Answer { return <-c.answers }

func (c *computer) Failure() error {
	if len(c.failure) == 0 {
		return nil
	}
	return <-c.failure
}

func (c *computer) Leave() {
	c.stop()
	close(c.questions)
}
