package ai

import "snakeduel/match"

// The low levels search as the others do, but meekly: they think only of their own room and
// their next apple, so they never hunt, and they shun a head-on even when they would win it.
const (
	perAppleStep score = 2 * maxWhim
	perApple           = 2 * match.MaxSide * perAppleStep // more than the walk to any next one
	cramped            = 2 * perApple                     // for no room at all
	meekHeadOn         = -2 * cramped
	straightOn         = maxWhim // nobody zigzags without a reason

	wanderTicks = 12 // with no apple to go for, it picks a new spot this often
)

// instinct scores the board at ply for a seat that sees no more than sight cells of room.
func (s *search) instinct(ply int) score {
	board := &s.stack[ply].board
	s.flood.fill(board, ply)
	room := min(s.flood.count(s.flood.land(s.seat)), s.sight)
	eaten := board.Snakes[s.seat].Score - s.stack[0].board.Snakes[s.seat].Score
	s.flood.race(board)
	value := s.stack[ply].bonus + score(eaten)*perApple - score(s.flood.claims[s.seat].apples.nearest)*perAppleStep
	if board.Golden.Item != match.Nothing {
		value -= goldenPull * perAppleStep * score(goldenWait(board, s.seat))
	}
	if room < s.sight {
		value -= cramped/2 + cramped/2*score(s.sight-room)/score(s.sight)
	}
	return value
}

// leanTowards makes a meek search prefer to go straight, and with no apples to head for a spot.
func (s *search) leanTowards(spot match.Cell) {
	board := &s.stack[0].board
	snake := &board.Snakes[s.seat]
	s.whims[snake.Heading] += straightOn
	if board.Apples == (match.Bitboard{}) {
		for _, d := range match.Dirs {
			s.whims[d] -= score(distance(board, board.Next(snake.Head, d), spot)) * perAppleStep
		}
	}
}
