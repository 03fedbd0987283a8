package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The sizes of a match.Bitboard, and ai's constants of the same names.
const (
	boardBytes = 128
	boardShift = 7
	lastLogged = 47
)

// board is a bitboard in registers, eight rows to each.
type board []reg.VecVirtual

// floodKernel writes the twin of (*flood).runPortable, for boards of up to 8*vectors rows.
type floodKernel struct {
	vectors       int
	wrap          bool
	flood, bodies reg.Register
	tables        reg.Register
	scratch       operand.Mem
}

func emitFlood(vectors int, wrap bool) {
	name := fmt.Sprintf("flood%dAVX2", 8*vectors)
	if wrap {
		name = "floodWrapAVX2"
	}
	asm.Function(name)
	asm.Attributes(attr.NOSPLIT)
	asm.SignatureExpr("func(f, first, second, bodies, tables uintptr)")
	k := floodKernel{vectors: vectors, wrap: wrap, flood: argument("f"), bodies: argument("bodies"), tables: argument("tables")}
	if wrap {
		k.scratch = asm.AllocLocal(boardBytes)
	}
	claims := [2]reg.Register{argument("first"), argument("second")}
	last := k.waves(claims)
	for _, claim := range claims {
		k.census(claim, last)
	}
	asm.SHRQ(operand.U8(boardShift), last)
	asm.MOVQ(last, field(k.flood, "flood_last"))
	asm.VZEROUPPER()
	asm.RET()
}

// waves runs the fill, and returns the offset of the last entry of each claim's reach.
func (k floodKernel) waves(claims [2]reg.Register) (logged reg.Register) {
	free := k.load(field(k.flood, "flood_open"))
	for i, rows := range free {
		taken := k.taken(i)
		asm.VPANDN(rows, taken, rows)
	}
	var fronts [2]board
	for i, claim := range claims {
		fronts[i] = k.load(k.single(field(claim, "claim_head"), nil))
		k.store(fronts[i], field(claim, "claim_reach"))
	}
	wave, logged := asm.GP64(), asm.GP64()
	asm.XORQ(wave, wave)
	asm.XORQ(logged, logged)

	asm.Label("wave")
	for i, claim := range claims {
		k.release(claim, wave, free)
		k.spread(fronts[i])
	}
	moving := asm.YMM()
	for i, rows := range free {
		first, second, taken := fronts[0][i], fronts[1][i], asm.YMM()
		asm.VPAND(rows, first, first)
		asm.VPAND(rows, second, second)
		asm.VPOR(first, second, taken)
		asm.VPXOR(taken, rows, rows)
		if i == 0 {
			asm.VMOVDQA(taken, moving)
		} else {
			asm.VPOR(taken, moving, moving)
		}
		asm.VPAND(field(k.flood, "flood_decisive"), first, taken)
		asm.VPANDN(second, taken, second)
	}
	previous := asm.GP64()
	asm.MOVQ(logged, previous)
	asm.ADDQ(operand.U32(boardBytes), logged)
	asm.CMPQ(wave, operand.U8(lastLogged))
	asm.CMOVQGE(previous, logged)
	for i, claim := range claims {
		reach := field(claim, "claim_reach")
		for j, rows := range fronts[i] {
			grown := asm.YMM()
			asm.VPOR(vector(reach.Idx(previous, 1), j), rows, grown)
			asm.VMOVDQU(grown, vector(reach.Idx(logged, 1), j))
		}
	}
	asm.INCQ(wave)
	asm.VPTEST(moving, moving)
	asm.JNE(operand.LabelRef("wave"))
	return logged
}

// release frees the cell that a snake's tail leaves in this wave, if it leaves one.
func (k floodKernel) release(claim, wave reg.Register, free board) {
	step, index := asm.GP64(), asm.GP64()
	asm.MOVQ(wave, step)
	asm.SUBQ(field(claim, "claim_rest"), step)
	asm.MOVQ(field(claim, "claim_tail"), index)
	asm.ADDQ(step, index)
	asm.CMPQ(step, field(claim, "claim_freed"))
	asm.MOVL(operand.U32(0), step.As32())
	asm.CMOVQCC(step, index) // path[0] is nowhere
	left := k.single(field(claim, "claim_path"), index)
	for i, rows := range free {
		asm.VPOR(vector(left, i), rows, rows)
	}
}

// single addresses a bitboard that holds one cell, or none for nowhere.
func (k floodKernel) single(cells operand.Mem, index reg.Register) operand.Mem {
	if index != nil {
		cells = cells.Idx(index, 2)
	}
	x, y := asm.GP64(), asm.GP64()
	asm.MOVBQZX(cells, x)
	asm.MOVBQZX(cells.Offset(1), y)
	asm.SHLQ(operand.U8(boardShift-2), x)
	asm.SUBQ(y, x)
	return field(k.tables, "floodTables_columns").Offset(boardBytes).Idx(x, 4)
}

// spread replaces a set by its neighbours. Bits past the board's edges are left for a mask.
func (k floodKernel) spread(b board) {
	if k.wrap {
		k.store(b, k.scratch)
	}
	// VPALIGNR shifts within halves, so a seam carries the rows that cross between them.
	above := asm.YMM()
	asm.VPERM2I128(operand.U8(0x08), b[0], b[0], above)
	for i, rows := range b {
		below := asm.YMM()
		if i+1 < len(b) {
			asm.VPERM2I128(operand.U8(0x21), b[i+1], rows, below)
		} else {
			asm.VPERM2I128(operand.U8(0x81), rows, rows, below)
		}
		shifted := asm.YMM()
		asm.VPALIGNR(operand.U8(12), above, rows, above)
		asm.VPALIGNR(operand.U8(4), rows, below, shifted)
		asm.VPOR(shifted, above, above)
		asm.VPADDD(rows, rows, shifted)
		asm.VPSRLD(operand.U8(1), rows, rows)
		asm.VPOR(shifted, rows, rows)
		asm.VPOR(above, rows, rows)
		above = below
	}
	if k.wrap {
		k.spreadOverEdges(b)
	}
}

func (k floodKernel) spreadOverEdges(b board) {
	top, across, crossed, bottomY := asm.YMM(), asm.YMM(), asm.YMM(), asm.GP64()
	asm.VPBROADCASTD(k.scratch, top)
	asm.VPBROADCASTD(field(k.flood, "flood_rightX"), across)
	for i, rows := range b {
		for _, shift := range []func(...operand.Op){asm.VPSLLVD, asm.VPSRLVD} {
			asm.VMOVDQU(vector(k.scratch, i), crossed)
			shift(across, crossed, crossed)
			asm.VPOR(crossed, rows, rows)
		}
		asm.VPAND(vector(field(k.flood, "flood_bottom"), i), top, crossed)
		asm.VPOR(crossed, rows, rows)
	}
	asm.MOVL(field(k.flood, "flood_bottomY"), bottomY.As32())
	asm.VMOVD(k.scratch.Idx(bottomY, 4), crossed.AsX())
	asm.VPOR(crossed, b[0], b[0])
}

// taken loads one vector of both bodies.
func (k floodKernel) taken(i int) reg.VecVirtual {
	bodies := vector(operand.Mem{Base: k.bodies}, i)
	rows := load(bodies)
	asm.VPOR(bodies.Offset(boardBytes), rows, rows)
	return rows
}

func (k floodKernel) load(m operand.Mem) board {
	b := make(board, k.vectors)
	for i := range b {
		b[i] = load(vector(m, i))
	}
	return b
}

func (k floodKernel) store(b board, m operand.Mem) {
	for i, rows := range b {
		asm.VMOVDQU(rows, vector(m, i))
	}
}
