package ai

import (
	"math/bits"

	"snakeduel/match"
)

// appleRace is how one snake stands to the apples. A distance with no apple is the board's sides.
type appleRace struct {
	owned   int // apples that it gets to first
	first   int // moves to the first of those
	nearest int // distance to any apple, obstacles aside
}

// race sets each claim's apples, on a board that has just been filled.
func (f *flood) race(board *match.State) {
	none := int(board.Size.W) + int(board.Size.H)
	one, two := &f.claims[match.One].apples, &f.claims[match.Two].apples
	*one, *two = appleRace{0, none, none}, appleRace{0, none, none}
	for y, row := range board.Apples[:board.Size.H] {
		for ; row != 0; row &= row - 1 {
			apple := match.At(bits.TrailingZeros32(row), y)
			away := [2]int{distance(board, board.Snakes[match.One].Head, apple), distance(board, board.Snakes[match.Two].Head, apple)}
			one.nearest, two.nearest = min(one.nearest, away[match.One]), min(two.nearest, away[match.Two])
			at := f.spot(apple)
			owner, owned := f.owner(at)
			if !owned {
				continue
			}
			race, moves := &f.claims[owner&1].apples, away[owner&1]
			if f.portals.count != 0 {
				moves = 1
			}
			for moves < min(race.first, f.last) && !f.after(moves, owner).has(at) {
				moves++
			}
			race.owned++
			race.first = min(race.first, moves)
		}
	}
}

// owner is the seat whose land alone holds a cell, if there is one.
func (f *flood) owner(at spot) (seat match.Seat, ok bool) {
	two := f.land(match.Two).has(at)
	return match.Seat(count(two)), f.land(match.One).has(at) != two
}

func (f *flood) goldenClose(board *match.State, seat match.Seat) int16 {
	if board.Golden.Item == match.Nothing {
		return 0
	}
	if owner, owned := f.owner(f.spot(board.Golden.Cell)); !owned || owner != seat {
		return 0
	}
	return unit/4 + nearness(goldenWait(board, seat))
}

// goldenWait is the fewest ticks until a seat could eat the golden apple, obstacles aside.
func goldenWait(board *match.State, seat match.Seat) int {
	return max(distance(board, board.Snakes[seat&1].Head, board.Golden.Cell), int(board.Golden.Due-board.Tick))
}
