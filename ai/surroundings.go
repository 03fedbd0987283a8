package ai

import (
	"math/bits"

	"snakeduel/match"
)

// square is the clear cells of three rows of three, in reading order from the lowest bit.
type square uint16

// surroundings is the square around a cell. It does not look through portals.
func surroundings(board *match.State, c match.Cell) (around square) {
	width, height := uint(board.Size.W)&63, board.Size.H
	for i := range int8(3) {
		y := c.Y + i - 1
		if uint8(y) >= uint8(height) {
			if !board.Wrap {
				continue
			}
			y = (y + height) % height
		}
		row := (1<<width - 1) &^ uint64(board.Bodies[match.One][y&31]|board.Bodies[match.Two][y&31]|board.Walls[y&31])
		wide := row << 1
		if board.Wrap {
			wide |= wide>>width&1 | wide&2<<width
		}
		around |= square(wide>>(c.X&31)&7) << (3 * i)
	}
	return around
}

// ways is the number of moves from the centre onto a clear cell.
func (s square) ways() int { return bits.OnesCount16(uint16(s & 0o252)) }

func (s square) forks() bool { return forks(uint32(s), uint32(s>>3), uint32(s>>6))&2 != 0 }
