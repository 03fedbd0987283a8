package ai

import (
	"math/bits"

	"snakeduel/match"
)

// runPortable is the fill in plain Go. The assembly must give the same claims, but knows nothing
// of portals, ice or stones.
func (f *flood) runPortable(first, second *claim, board *match.State) {
	claims, rows := [2]*claim{first, second}, int(board.Size.H)
	var free match.Bitboard
	for y := range rows {
		free[y] = f.open[y] &^ (board.Bodies[match.One][y] | board.Bodies[match.Two][y])
	}
	var fronts, held [2]match.Bitboard
	var moved [2]int
	firstSeat := count(first != &f.claims[match.One])
	firstStones, secondStones := &board.Stones[firstSeat], &board.Stones[firstSeat^1]
	for i, c := range claims {
		if c.head != nowhere {
			fronts[i].Add(c.head)
		}
		c.reach[0] = fronts[i]
	}
	for wave, moving := 0, uint32(1); moving != 0; wave++ {
		for i, c := range claims {
			if c.skips(wave) {
				held[i], fronts[i] = fronts[i], match.Bitboard{}
				continue
			}
			if step := moved[i] - c.rest; step >= 0 && step < c.freed {
				free.Add(c.path[c.tail+step])
			}
			moved[i]++
			board.Spread(&fronts[i])
		}
		previous := min(wave, lastLogged)
		f.last, moving = min(wave+1, lastLogged), 0
		for y := range rows {
			one := fronts[0][y] & free[y] &^ secondStones[y]
			two := fronts[1][y] & free[y] &^ (one&f.decisive[0] | firstStones[y])
			fronts[0][y], fronts[1][y] = one, two
			free[y] &^= one | two
			moving |= one | two
			first.reach[f.last][y] = first.reach[previous][y] | one
			second.reach[f.last][y] = second.reach[previous][y] | two
		}
		for i, c := range claims {
			if c.skips(wave) {
				fronts[i], moving = held[i], 1
			}
		}
	}
	f.count(first, board)
	f.count(second, board)
}

// skips reports whether ice holds the claim's snake still in a wave.
func (c *claim) skips(wave int) bool { return wave < c.frozen && (c.frozen-wave)&1 == 0 }

func (f *flood) count(c *claim, board *match.State) {
	land := &c.reach[f.last]
	c.rim, c.census = *land, census{}
	board.Spread(&c.rim)
	ones := func(row uint32) uint16 { return uint16(bits.OnesCount32(row)) }
	var wideAbove uint32
	for y, row := range land[:board.Size.H] {
		taken, wide := board.Bodies[match.One][y]|board.Bodies[match.Two][y], row&(row<<1)
		c.land += ones(row)
		c.open += ones(row &^ taken)
		c.dark += ones(row &^ taken & darkCells(y))
		c.walled += ones(c.rim[y] &^ row & taken)
		c.roomy += ones(wide & wideAbove)
		for i, waves := range nearWaves {
			c.near[i] += ones(c.reach[min(waves+count(c.skips(0)), f.last)][y])
		}
		wideAbove = wide
	}
}

func darkCells(y int) uint32 { return 0x55555555 << (y & 1) }
