package ai

import "snakeduel/match"

// options is the moves that are worth trying for one snake.
type options struct {
	dirs [4]match.Dir
	n    int
}

func (o *options) all() []match.Dir { return o.dirs[:o.n] }

// openMoves lists the moves that do not crash for certain. A snake with none gets one anyway:
// into the rival's head if it can, since that may be a head-on.
func openMoves(board *match.State, seat match.Seat) (o options) {
	snake := &board.Snakes[seat&1]
	if o.dirs[0] = snake.Heading; snake.Skips() {
		o.n = 1
		return o
	}
	for _, d := range match.Dirs {
		if snake.Reverses(d) {
			continue
		}
		switch c := board.Next(snake.Head, d); {
		case !board.Blocked(c), board.Breaks(seat, c):
			o.dirs[o.n&3] = d
			o.n++
		case o.n == 0 && c == board.Snakes[seat.Rival()&1].Head:
			o.dirs[0] = d
		}
	}
	o.n = max(o.n, 1)
	return o
}

// OnlyMove reports whether a snake has no choice on an undecided board, and gives its move then.
func OnlyMove(board *match.State, seat match.Seat) (d match.Dir, forced bool) {
	open := openMoves(board, seat)
	return open.dirs[0], open.n == 1
}

// merits rates the moves from one cell by how often they were the best.
type merits [4]int32

// history holds the merits of each seat's moves from every cell.
type history [2][match.MaxSide][match.MaxSide]merits

func (h *history) at(board *match.State, seat match.Seat) *merits {
	head := board.Snakes[seat&1].Head
	return &h[seat&1][head.Y&31][head.X&31]
}

// credit raises one move and lets the others fade, so that recent lessons count most.
func (m *merits) credit(best match.Dir, depth int) {
	for d := range m {
		m[d] -= m[d] >> 3
	}
	m[best&3] += int32(depth) << 6
}

func (o *options) sortBy(m *merits) {
	for i := 1; i < o.n; i++ {
		for j := i & 3; j > 0 && m[o.dirs[j]&3] > m[o.dirs[j-1]&3]; j-- {
			o.dirs[j], o.dirs[j-1] = o.dirs[j-1], o.dirs[j]
		}
	}
}

// promote puts d first, if it is among the options.
func (o *options) promote(d match.Dir) {
	for i := o.n - 1; i > 0; i-- {
		if o.dirs[i&3] == d {
			o.dirs[i&3], o.dirs[(i-1)&3] = o.dirs[(i-1)&3], d
		}
	}
}

// Joint is a turn in which seat plays own and its rival plays reply.
func Joint(seat match.Seat, own, reply match.Dir) match.Moves {
	if seat == match.One {
		return match.Moves{own, reply}
	}
	return match.Moves{reply, own}
}

// distance is the number of moves between two cells, obstacles aside.
func distance(board *match.State, a, b match.Cell) int {
	dx, dy := int(a.X)-int(b.X), int(a.Y)-int(b.Y)
	dx, dy = max(dx, -dx), max(dy, -dy)
	if board.Wrap {
		dx, dy = min(dx, int(board.Size.W)-dx), min(dy, int(board.Size.H)-dy)
	}
	return dx + dy
}

func headsApart(board *match.State) int {
	return distance(board, board.Snakes[match.One].Head, board.Snakes[match.Two].Head)
}
