// Package autopilot plays the solo game to a full board.
//
// It drives on one-way streets that run round 2×2 blocks. A choice at every fork joins the streets
// into rings, and into a single ring through every cell exactly if the crossings taken link the
// blocks as a tree. The body fixes the forks that it lies on. As long as those close no ring, the
// others can be chosen so as to complete such a tree, and so the body lies on a tour of the board.
//
// That is why it cannot lose on an open board with an even side, which the streets cover. It starts
// on a tour, and takes only routes that hit nothing and leave it on a tour when it eats. A new apple
// appears only when one is eaten, so nothing on the way can surprise it. And there always is such a
// route: the tour itself, which passes every free cell before the tail, however long that rests.
//
// On the way to an apple it may cut cells off, if the tail will have freed them by the time it
// eats. Among such routes it looks for one that is short and leaves the next apple near.
package autopilot

import (
	"context"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/yield"
	"snakeduel/match"
)

// Name is what the autopilot is called.
const Name = "Autopilot"

// Without a safe route, it grows bolder as the ticks since its last apple pass these multiples of
// the board's area. So every game ends.
const (
	restless = 2 // it leaves the streets, and tries other ways
	reckless = 6 // it goes for an apple with no thought of what follows
	resigned = 8 // it crashes
)

// New makes a player for solo games. Its effort is fixed and it does not read the seed, so the same
// boards bring the same moves on any machine. A move does not allocate.
func New() ai.Player { return &pilot{} }

type pilot struct {
	planner
	scout    scout
	expected sighting // what the next board shows if the plan holds
	score    int32
	fed      match.Tick
}

// sighting tells a board from the others of its game.
type sighting struct {
	tick   match.Tick
	head   match.Cell
	apples match.Bitboard
}

func (*pilot) Name() string                      { return Name }
func (*pilot) End(context.Context, *match.State) {}

// Start lays the streets that cover the most, and of those the ones that the snake fits best.
func (p *pilot) Start(_ context.Context, round ai.Round) {
	board := &round.Board
	best, most, soonest := grid{}, 0, never
	for _, origin := range blockCells {
		for _, g := range [2]grid{{origin, false}, {origin, true}} {
			p.streets.lay(board, g)
			p.snake.read(&p.streets, board)
			if covered := p.streets.circle + p.streets.cells; covered > most || covered == most && p.snake.settles < soonest {
				best, most, soonest = g, covered, p.snake.settles
			}
		}
	}
	p.streets.lay(board, best)
	p.expected, p.score, p.fed = sighting{tick: -1}, board.Snakes[match.One].Score, board.Tick
}

func (p *pilot) Move(_ context.Context, board *match.State, _ time.Duration) ai.Decision {
	yield.Point()
	snake := &board.Snakes[match.One]
	if snake.Score != p.score {
		p.score, p.fed = snake.Score, board.Tick
	}
	hunger := int(board.Tick-p.fed) / board.Size.Area()
	p.random = match.NewRandom(0, int(board.Tick), match.One)
	if p.expected == (sighting{board.Tick, snake.Head, board.Apples}) && p.underWay() {
		p.improve()
	} else {
		p.plan(board)
	}
	if !p.underWay() || !p.best.eats() && (hunger >= restless || !p.appleOnStreets()) {
		return ai.Decision{Move: p.improvise(board, hunger)}
	}
	move := p.advance()
	p.expected = sighting{board.Tick + 1, p.snake.head.cell(), board.Apples}
	return ai.Decision{Move: move}
}
