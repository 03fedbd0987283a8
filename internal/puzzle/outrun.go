package puzzle

import "snakeduel/match"

// chase is what a runner has to keep clear of.
type chase struct {
	board *match.State
	clear match.Bitboard           // now, less the runner's path so far
	reach [MaxTurns]match.Bitboard // where the chaser could be on each coming tick, were no body in its way
	turns int
}

// outruns reports whether a snake is sure to last that many turns: it has a path through cells that
// are clear now, each of which it enters before its rival could. That settles most of a search's
// lines long before their end.
func outruns(board *match.State, runner match.Seat, turns int) bool {
	snake := &board.Snakes[runner]
	if snake.Frozen != 0 || board.MaxHealth != 0 && int(snake.Health) <= turns {
		return false
	}
	c := chase{board: board, clear: board.Clear(), turns: turns}
	var front, reached match.Bitboard
	front.Add(board.Snakes[runner.Rival()].Head)
	onBoard := board.Size.Cells()
	for tick := range turns {
		board.Spread(&front)
		for y := range board.Size.H {
			front[y] &= onBoard[y]
			reached[y] |= front[y]
		}
		c.reach[tick] = reached
	}
	mayFreeze := board.Pickup.Item == match.Ice && reached.Has(board.Pickup.Cell)
	return !mayFreeze && c.runs(snake.Head, 0)
}

func (c *chase) runs(from match.Cell, tick int) bool {
	if tick == c.turns {
		return true
	}
	for _, d := range match.Dirs {
		to := c.board.Next(from, d)
		if !c.board.Size.Contains(to) || !c.clear.Has(to) || c.reach[tick].Has(to) {
			continue
		}
		if c.clear.Remove(to); c.runs(to, tick+1) {
			return true
		}
		c.clear.Add(to)
	}
	return false
}
