package ai

import "snakeduel/match"

// naps is when a level dozes: it then sleepwalks. They follow from the board alone, so that its face
// can tell of one before it comes.
type naps struct {
	first         int        // in ticks for each 100 cells of elbowRoom: rounds are shorter on a tight board
	every, length match.Tick // a length of 0 is no naps
	deep          bool       // it forgets even its own body
}

// until is the number of moves that it has yet to make awake.
func (n naps) until(board *match.State) (moves match.Tick, ever bool) {
	if n.length == 0 {
		return 0, false
	}
	since := board.Tick - match.Tick(n.first*elbowRoom(board)/100)
	switch {
	case since < 0:
		return -since, true
	case since%n.every < n.length:
		return 0, true
	}
	return n.every - since%n.every, true
}

// elbowRoom is a board's area, less each obstacle and about as many cells as that makes awkward.
func elbowRoom(board *match.State) int {
	const spoilt = 4
	obstacles := board.Obstacles()
	return max(board.Size.Area()-spoilt*obstacles.Count(), board.Size.Area()/2)
}

// UntilNap is the number of moves that a level has yet to make awake, if it ever dozes.
func (l Level) UntilNap(board *match.State) (moves match.Tick, ever bool) {
	return ladder[l].on(board).naps.until(board)
}

// sleepwalk follows its nose to the nearest apple, or with none to want goes straight on. It feels its
// way round walls, but knows nothing of its rival.
func (n naps) sleepwalk(board *match.State, seat match.Seat, sated bool, random *match.Random) match.Dir {
	snake := &board.Snakes[seat]
	felt := func(c match.Cell) bool { return board.IsWall(c) || !n.deep && board.Bodies[seat].Has(c) }
	aimless := board.Apples == match.Bitboard{} || sated
	if aimless && !felt(board.Next(snake.Head, snake.Heading)) {
		return snake.Heading
	}
	return towardsAnApple(board, snake, random, felt)
}
