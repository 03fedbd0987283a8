package ai

import (
	"golang.org/x/sys/cpu"

	"snakeduel/match"
)

//go:generate go run -C ../internal/tools/asmgen . -out ../../../ai/kernels_amd64.s

// floodTables holds the assembly's constants.
type floodTables struct {
	// Column x has its bit in word 32(x+1) and zeros around it, so the 32 words that start y
	// before that one are a bitboard of the single cell (x, y).
	columns [(match.MaxSide + 2) * match.MaxSide]uint32
	dark    [8]uint32
	nibble  [32]byte
	bits    [32]byte // the number of bits in each nibble
}

var tables = func() *floodTables {
	t := &floodTables{}
	for i := range match.MaxSide {
		t.columns[(i+1)*match.MaxSide] = 1 << i
		t.dark[i%8] = darkCells(i)
		t.nibble[i] = 0xf
		t.bits[i] = byte(i&1 + i>>1&1 + i>>2&1 + i>>3&1)
	}
	return t
}()

func (f *flood) run(first, second *claim, board *match.State) {
	switch {
	case !cpu.X86.HasAVX2, f.stony, first.frozen|second.frozen|len(board.Portals()) != 0:
		f.runPortable(first, second, board)
	case board.Wrap:
		floodWrapAVX2(f, first, second, &board.Bodies, tables)
	case board.Size.H <= 16:
		flood16AVX2(f, first, second, &board.Bodies, tables)
	case board.Size.H <= 24:
		flood24AVX2(f, first, second, &board.Bodies, tables)
	default:
		flood32AVX2(f, first, second, &board.Bodies, tables)
	}
}

func (n *Net) sum(features *Features) int32 {
	if cpu.X86.HasAVX2 {
		return netAVX2(n, features)
	}
	return n.sumPortable(features)
}

//go:noescape
func flood16AVX2(f *flood, first, second *claim, bodies *[2]match.Bitboard, tables *floodTables)

//go:noescape
func flood24AVX2(f *flood, first, second *claim, bodies *[2]match.Bitboard, tables *floodTables)

//go:noescape
func flood32AVX2(f *flood, first, second *claim, bodies *[2]match.Bitboard, tables *floodTables)

//go:noescape
func floodWrapAVX2(f *flood, first, second *claim, bodies *[2]match.Bitboard, tables *floodTables)

//go:noescape
func netAVX2(net *Net, features *Features) int32
