package sketch

import "snakeduel/match"

// LapRules are rules under which Lap fills the board steadily.
func LapRules() match.Rules {
	rules := match.Versus.Rules()
	rules.Size, rules.Apples, rules.Overtime = match.Size{W: 24, H: 24}, 8, 0
	return rules
}

// Lap is the move that keeps a snake on a winding circuit of 24 by 12 cells, in its own half of
// a board of LapRules. It is safe until the snake fills the circuit.
func Lap(board *match.State, seat match.Seat) match.Dir {
	const right, bottom = 23, 11
	head := board.Snakes[seat].Head
	if seat == match.Two {
		head = board.Size.HalfTurn(head)
	}
	var way match.Dir
	switch down := head.X%2 == 0; {
	case head.Y == 0 && head.X > 0:
		way = match.Left
	case down && head.Y == bottom, !down && head.Y == 1 && head.X < right:
		way = match.Right
	case down:
		way = match.Down
	}
	if seat == match.Two {
		return way.Opposite()
	}
	return way
}

// LapToHalf plays laps until the snakes cover half the board, and tells each tick to played.
func LapToHalf(m *match.Match, played func(match.Moves)) {
	for board := &m.Board; board.Bodies[match.One].Count()+board.Bodies[match.Two].Count() < board.Size.Area()/2; {
		moves := match.Moves{Lap(board, match.One), Lap(board, match.Two)}
		if m.Step(moves).Round != match.Undecided {
			panic("sketch: a lap crashed")
		}
		played(moves)
	}
}
