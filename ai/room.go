package ai

import "snakeduel/match"

// Apart reports whether two snakes are walled off from each other for good: one runs out of room
// before any tail opens a way between them. If so, it gives the cells that each has until then.
// It does not allocate.
func Apart(board *match.State) (rooms [2]match.Bitboard, apart bool) {
	open, stones := board.Clear(), board.AllStones()
	for y := range board.Size.H {
		open[y] |= stones[y] // a way that one of them can open
	}
	for ticks := 0; ; {
		for seat := range rooms {
			rooms[seat] = board.Reach(board.Snakes[seat].Head, &open)
		}
		for y := range board.Size.H {
			if rooms[match.One][y]&rooms[match.Two][y] != 0 {
				return [2]match.Bitboard{}, false
			}
		}
		lasting := min(rooms[match.One].Count(), rooms[match.Two].Count()) + 1
		if lasting == ticks {
			return rooms, true
		}
		ticks = lasting
		for seat := range rooms {
			left := retreat(board, &board.Snakes[seat], ticks)
			for c := range board.Body(match.Seat(seat)) {
				if left--; left < 0 {
					break
				}
				open.Add(c)
			}
		}
	}
}

// WalledOff reports whether the snakes are apart and no tail will move again, so that the round
// goes to the one with the longer path.
func WalledOff(board *match.State) bool {
	for _, snake := range board.Snakes {
		if snake.Repeats == 0 || snake.Frozen != 0 || !board.InOvertime() || board.MaxHealth != 0 {
			return false
		}
	}
	_, apart := Apart(board)
	return apart
}
