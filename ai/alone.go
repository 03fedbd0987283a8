package ai

import (
	"slices"

	"snakeduel/match"
)

// walk is a path through a maze.
type walk struct {
	from  node
	moves [maxNodes]match.Dir
	n     int
}

// filler looks for the longest path through a room.
type filler struct {
	*surveyor  // whose region is the cells that the line has not used
	line, best walk
	longest    int  // no line is followed further
	passedOver bool // some move was left untried for want of departures
}

// step is a move that a path might make.
type step struct {
	dir   match.Dir
	bound int // on the moves after it
	ways  int // that lead on from it
}

// fillRoom decides for a snake that is walled off, to which only the longest path matters.
// It starts from what is left of the last decision's path.
func (s *search) fillRoom(d *Decision) {
	board, f, rival := &s.stack[0].board, &s.filler, s.seat.Rival()
	planned := f.best
	rooms, _ := Apart(board)
	until := s.limit
	s.limit = unlimited
	f.surveyor = &s.flood.surveyor
	f.enter(board, &rooms, rival)
	rivalMost, rivalFound := s.lengthen(MaxLine, 0), f.best

	f.enter(board, &rooms, s.seat)
	f.resume(&planned)
	s.lengthen(1, 0)
	s.limit, s.nextCheck = until, 0
	most := s.lengthen(maxNodes, maxNodes)

	switch {
	case f.best.n > rivalMost:
		d.Thought.WinChance = 1
	case most < rivalFound.n:
		d.Thought.WinChance = 0
	}
	if f.best.n > 0 {
		d.Move = f.best.moves[0]
	}
	d.Thought.Nodes = s.nodes
	d.Thought.Depth, d.Thought.LineLen = max(f.best.n, 1), max(min(f.best.n, rivalFound.n), 1)
	d.Thought.Line[0] = Joint(s.seat, d.Move, openMoves(board, rival).dirs[0])
	for i := range min(f.best.n, rivalFound.n) {
		d.Thought.Line[i] = Joint(s.seat, f.best.moves[i], rivalFound.moves[i])
	}
}

// enter starts afresh in a seat's room.
func (f *filler) enter(board *match.State, rooms *[2]match.Bitboard, seat match.Seat) {
	f.lay(board)
	f.region, f.best = nodes{}, walk{from: nodeAt(board.Snakes[seat].Head)}
	for y, row := range rooms[seat] {
		f.region[y+1] = row &^ board.Stones[seat.Rival()][y]
	}
}

// resume takes the rest of an earlier path as the best, as far as it is still open.
func (f *filler) resume(earlier *walk) {
	at, open := f.best.from, f.region
	for _, d := range earlier.moves[min(1, earlier.n):earlier.n] {
		if at = f.next[at][d]; !open.has(at) {
			return
		}
		open.flip(at)
		f.best.moves[f.best.n] = d
		f.best.n++
	}
}

// lengthen improves the best path, up to that many moves. It follows its first choices, then tries
// all lines with one departure from them, then two, and so on. It gives a length that no path exceeds.
func (s *search) lengthen(longest, maxDepartures int) (most int) {
	f := &s.filler
	f.line.from, f.line.n, f.longest = f.best.from, 0, longest
	f.region.flip(f.line.from)
	most = f.survey(f.line.from).longest
	f.region.flip(f.line.from)
	for departures := 0; departures <= maxDepartures && f.best.n < most && !s.stopped; departures++ {
		f.passedOver = false
		if s.extend(f.line.from, most, departures); !f.passedOver && !s.stopped && f.best.n < longest {
			return f.best.n
		}
	}
	return most
}

// extend follows the line on from a node, which allows at most that many more moves.
func (s *search) extend(at node, bound, departures int) {
	f := &s.filler
	if f.line.n > f.best.n {
		f.best.n = copy(f.best.moves[:], f.line.moves[:f.line.n])
	}
	if s.nodes >= s.nextCheck {
		s.checkLimit()
	}
	if f.line.n == f.longest || s.stopped {
		return
	}
	var room [4]step
	steps := s.steps(at, bound, room[:0])
	// Departures come first, since the early moves are those that must be made now.
	for i, next := range slices.Backward(steps) {
		switch {
		case f.line.n+1+next.bound <= f.best.n:
		case i > 0 && departures == 0:
			f.passedOver = true
		default:
			to := f.next[at][next.dir]
			f.region.flip(to)
			f.line.moves[f.line.n] = next.dir
			f.line.n++
			s.extend(to, next.bound, departures-count(i > 0))
			f.line.n--
			f.region.flip(to)
		}
	}
}

// steps lists the moves from a node: first those that leave most room, and of those the one that
// hugs the walls.
func (s *search) steps(at node, bound int, steps []step) []step {
	f := &s.filler
	for d, to := range f.next[at] {
		if f.region.has(to) {
			steps = append(steps, step{dir: match.Dir(d), bound: bound - 1})
		}
	}
	if len(steps) < 2 {
		return steps
	}
	for i := range steps {
		to := f.next[at][steps[i].dir]
		steps[i].bound = min(bound-1, f.survey(to).longest)
		s.nodes++
		for _, on := range f.next[to] {
			steps[i].ways += count(f.region.has(on))
		}
	}
	slices.SortStableFunc(steps, func(a, b step) int { return 4*(b.bound-a.bound) + a.ways - b.ways })
	return steps
}
