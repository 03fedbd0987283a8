package autopilot

import (
	"math"
	"slices"

	"snakeduel/internal/yield"
	"snakeduel/match"
)

const (
	// detour is what a way round one more face adds. Two routes to a cell differ by whole detours.
	detour = 4

	firstDeadlines  = 4  // tried for a new apple, a detour apart from the soonest
	firstRounds     = 12 // of improvement before the first move; one more follows each move
	draftsPerRound  = 6
	nextAppleWeight = 14 // of a move to the next apple, in sixteenths of one to this apple
)

// route is the exit to take at each moment.
type route struct {
	exits [horizon]uint8
	end   moment
	cost  int
}

const noApple = math.MaxInt // the cost of a route that ends without one

func (r *route) eats() bool { return r.cost != noApple }

// planner keeps a safe route, and looks for a better one by trial.
type planner struct {
	streets streets
	apples  match.Bitboard
	snake   trail
	best    route
	random  match.Random

	signposts signposts
	survey    survey
	trial     trail // the snake at the end of the route being tried
	tried     route
	judged    [1 << 10]uint64 // the ways that have been costed
}

// plan starts afresh from a board. It may find no route if the snake does not lie on a tour.
func (p *planner) plan(board *match.State) {
	p.apples, p.best.end, p.best.cost = board.Apples, 0, noApple
	clear(p.judged[:])
	if p.snake.read(&p.streets, board); p.snake.settles <= 0 {
		p.tour()
	}
	if soonest := p.soonestApple(); soonest != never {
		for i := range moment(firstDeadlines) {
			p.explore(soonest + i*detour)
		}
		for range firstRounds {
			p.improve()
		}
	}
}

func (p *planner) soonestApple() moment {
	p.survey.totalWait(&p.streets, &p.snake, spots)
	soonest := never
	for c := range p.apples.All() {
		if wait := p.survey.waits[spotOf(c)]; wait != 0 {
			soonest = min(soonest, max(wait-1, p.snake.settles))
		}
	}
	return soonest
}

// tour finds a route that would cut nothing off even if the tail never moved. One of two exits
// always keeps the snake on a tour, so it stops only at an apple, or after every free cell.
func (p *planner) tour() {
	p.signposts.put(&p.streets, &p.snake, &p.apples, 0)
	t := &p.trial
	for *t = p.snake; !p.apples.Has(t.head.cell()); p.best.end = t.now {
		from := &p.streets.at[t.head]
		open := func(exit int) bool { return t.clears[from.exits[exit]] <= 1 && t.cutsOff(from, exit) <= 0 }
		exit := p.signposts.nearer(from)
		if !open(exit) {
			exit = 1 - exit
		}
		if !open(exit) {
			return
		}
		p.best.exits[t.now] = uint8(exit)
		t.drive(&p.streets, exit)
	}
	p.best.cost = p.cost(t)
}

// improve tries routes from one detour shorter than the best to two longer.
func (p *planner) improve() {
	if p.best.eats() {
		p.explore(p.best.end + detour*moment(p.random.IntN(4)-1))
	}
}

func (p *planner) explore(deadline moment) {
	yield.Point()
	p.signposts.put(&p.streets, &p.snake, &p.apples, deadline)
	for range draftsPerRound {
		if !p.draft(deadline) {
			continue
		}
		if judged := &p.judged[p.trial.way>>32%uint64(len(p.judged))]; *judged != p.trial.way {
			*judged = p.trial.way
			if p.tried.cost = p.cost(&p.trial); p.tried.cost < p.best.cost {
				p.best = p.tried
			}
		}
	}
}

// cost weighs the moves to this apple and the mean moves to the next, wherever that may appear.
func (p *planner) cost(t *trail) int {
	free := max(p.streets.cells-int(t.length), 1)
	return 16*int(t.now)*free + nextAppleWeight*p.survey.totalWait(&p.streets, t, free)
}

func (p *planner) underWay() bool { return p.snake.now < p.best.end }

// appleOnStreets is also true before the first apple.
func (p *planner) appleOnStreets() bool {
	var all, paved uint32
	for y, row := range p.apples {
		all, paved = all|row, paved|row&p.streets.paved[y]
	}
	return paved != 0 || all == 0
}

// advance makes the best route's next move.
func (p *planner) advance() match.Dir {
	from := p.snake.head.cell()
	p.snake.drive(&p.streets, int(p.best.exits[p.snake.now]))
	leadsThere := func(d match.Dir) bool { return shift(from, d.Offset()) == p.snake.head.cell() }
	return match.Dirs[slices.IndexFunc(match.Dirs[:], leadsThere)]
}
