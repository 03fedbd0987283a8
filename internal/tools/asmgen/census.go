package main

import (
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// set yields the i-th vector of a bitboard, in a register that may be overwritten.
type set func(i int) reg.VecVirtual

// census fills a claim's rim and counts, as (*flood).count does.
func (k floodKernel) census(claim, last reg.Register) {
	reach := field(claim, "claim_reach")
	land, rim := reach.Idx(last, 1), field(claim, "claim_rim")
	neighbours := k.load(land)
	k.spread(neighbours)
	k.store(neighbours, rim)

	whole := func(i int) reg.VecVirtual { return load(vector(land, i)) }
	open := func(i int) reg.VecVirtual {
		rows := k.taken(i)
		asm.VPANDN(vector(land, i), rows, rows)
		return rows
	}
	dark := func(i int) reg.VecVirtual {
		rows := open(i)
		asm.VPAND(field(k.tables, "floodTables_dark"), rows, rows)
		return rows
	}
	walled := func(i int) reg.VecVirtual {
		rows := whole(i)
		asm.VPANDN(vector(rim, i), rows, rows)
		asm.VPAND(k.taken(i), rows, rows)
		return rows
	}
	wide := func(i int) reg.VecVirtual {
		rows, beside := whole(i), asm.YMM()
		asm.VPADDD(rows, rows, beside)
		asm.VPAND(beside, rows, rows)
		return rows
	}
	roomy := func(i int) reg.VecVirtual {
		rows, below := wide(i), asm.YMM()
		if i+1 < k.vectors {
			asm.VPERM2I128(operand.U8(0x21), wide(i+1), rows, below)
		} else {
			asm.VPERM2I128(operand.U8(0x81), rows, rows, below)
		}
		asm.VPALIGNR(operand.U8(4), rows, below, below)
		asm.VPAND(below, rows, rows)
		return rows
	}
	within := func(waves int) set {
		entry := asm.GP64()
		asm.MOVQ(operand.U32(waves*boardBytes), entry)
		asm.CMPQ(last, entry)
		asm.CMOVQLT(last, entry)
		return func(i int) reg.VecVirtual { return load(vector(reach.Idx(entry, 1), i)) }
	}
	counts := field(claim, "claim_census")
	k.count(counts, whole, open, dark, walled)
	k.count(counts.Offset(8), roomy, within(1), within(3), within(7))
}

// count stores the sizes of four sets as uint16s, looking up the bits of each nibble.
func (k floodKernel) count(to operand.Mem, sets ...set) {
	nibble, bits := load(field(k.tables, "floodTables_nibble")), load(field(k.tables, "floodTables_bits"))
	packed, nothing := zero(), zero()
	for n, rowsOf := range sets {
		sum := zero()
		for i := range k.vectors {
			low, high := rowsOf(i), asm.YMM()
			asm.VPSRLD(operand.U8(4), low, high)
			for _, half := range []reg.VecVirtual{low, high} {
				asm.VPAND(nibble, half, half)
				asm.VPSHUFB(half, bits, half)
				asm.VPADDB(half, sum, sum)
			}
		}
		asm.VPSADBW(nothing, sum, sum)
		asm.VPSLLQ(operand.U8(16*n), sum, sum)
		asm.VPOR(sum, packed, packed)
	}
	asm.VMOVQ(fold(packed), to)
}
