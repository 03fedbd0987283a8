package battlesnake

import (
	"math"

	"snakeduel/match"
)

// routes finds where our snake can go after a first move.
type routes struct {
	*position
	// rivals is when another head can get to each spot, in half moves. A shorter snake is half a
	// move late, as it would lose a tie.
	rivals []int32
	moves  []int32 // to each spot in queue, and otherwise 0
	queue  []spot
}

func newRoutes(p *position) *routes {
	area := len(p.squares)
	r := &routes{position: p, rivals: make([]int32, area), moves: make([]int32, area), queue: make([]spot, 0, area)}
	for i := range r.rivals {
		r.rivals[i] = math.MaxInt32
	}
	for late := range int32(2) {
		r.restart()
		for i, s := range p.snakes {
			if shorter := len(s.body) < len(p.own().body); i != p.you && s.head() != offBoard && shorter == (late == 1) {
				r.visit(s.head(), 1)
			}
		}
		// Here a head counts as move 1, since 0 marks a spot that has not been seen.
		r.spread(area, func(to spot, move int32) bool { return r.open(to, move-1) })
		for _, at := range r.queue {
			if r.moves[at] > 1 {
				r.rivals[at] = min(r.rivals[at], 2*(r.moves[at]-1)+late)
			}
		}
	}
	return r
}

func (r *routes) open(at spot, move int32) bool {
	return int32(r.squares[at].freeAt) <= move && !r.squares[at].deadly()
}

func (r *routes) restart() {
	for _, at := range r.queue {
		r.moves[at] = 0
	}
	r.queue = r.queue[:0]
}

func (r *routes) visit(at spot, move int32) {
	if r.moves[at] == 0 {
		r.moves[at], r.queue = move, append(r.queue, at)
	}
}

// spread visits all that can be entered from the queue, and counts the spots up to most.
func (r *routes) spread(most int, canEnter func(to spot, move int32) bool) int {
	for i := 0; i < len(r.queue) && len(r.queue) < most; i++ {
		from := r.queue[i]
		for _, d := range match.Dirs {
			if to := r.next(from, d); to != offBoard && r.moves[to] == 0 && canEnter(to, r.moves[from]+1) {
				r.visit(to, r.moves[from]+1)
			}
		}
	}
	return min(len(r.queue), most)
}

// pocket bounds the number of moves, up to most, that the snake can last. It is hopeful: the
// snake may fill all its room while it waits for a tail to leave.
func (r *routes) pocket(first spot, most int) int {
	for lasted := 1; ; {
		r.restart()
		r.visit(first, 1)
		room := r.spread(most, func(to spot, _ int32) bool { return r.open(to, int32(lasted)+1) })
		if room == lasted || room == most {
			return room
		}
		lasted = room
	}
}

// territory counts the cells that the snake gets to before any other.
func (r *routes) territory(first spot) int {
	r.restart()
	r.visit(first, 1)
	return r.spread(len(r.squares), func(to spot, move int32) bool { return r.open(to, move) && 2*move < r.rivals[to] })
}

// trek gives the most health with which the snake can get to food, and to a cell where hazards
// do no harm. Each is 0 if it cannot.
func (r *routes) trek(first spot, health int) (atFood, inTheClear int) {
	var byHealth [fullHealth + 1][]spot
	reach := func(at spot, move int32, health int) {
		if health > 0 {
			r.visit(at, move) // a toll does not depend on the way in, so the first way is the cheapest
			byHealth[health] = append(byHealth[health], at)
		}
	}
	r.restart()
	reach(first, 1, health)
	for ; health > 0; health-- {
		for len(byHealth[health]) > 0 { // food costs nothing, so it joins this list
			from := byHealth[health][0]
			byHealth[health] = byHealth[health][1:]
			if r.squares[from].toll() <= 1 {
				inTheClear = max(inTheClear, health)
			}
			if r.squares[from].food {
				return health, inTheClear
			}
			for _, d := range match.Dirs {
				if to := r.next(from, d); to != offBoard && r.moves[to] == 0 && r.open(to, r.moves[from]+1) {
					reach(to, r.moves[from]+1, health-r.squares[to].toll())
				}
			}
		}
	}
	return 0, inTheClear
}
