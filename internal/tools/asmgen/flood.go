package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The size of ai's cells and of an entry of a flood's reach, and its constant of the same name.
const (
	setBytes   = 17 * 8
	entryBytes = 2 * setBytes
	lastLogged = 47
)

// set is ai's cells in registers, four words to each.
type set []reg.VecVirtual

// floodKernel writes the twin of (*flood).runPortable, for sets of that many vectors.
type floodKernel struct {
	vectors               int
	wrap                  bool
	flood, lanes, singles reg.Register
	scratch               operand.Mem
}

// emitFlood writes one function, which jumps to the loop for the board at hand.
func emitFlood() {
	asm.Function("floodAVX2")
	asm.Attributes(attr.NOSPLIT)
	asm.SignatureExpr("func(f, singles uintptr)")
	k := floodKernel{flood: argument("f"), lanes: asm.GP64(), singles: argument("singles"), scratch: asm.AllocLocal(setBytes)}
	asm.LEAQ(field(k.flood, "flood_packing+packing_lanes"), k.lanes)
	for _, k.wrap = range []bool{false, true} {
		for k.vectors = 1; k.vectors <= 4; k.vectors++ {
			if !k.wrap {
				asm.CMPB(field(k.flood, "flood_packing+packing_wrap"), operand.U8(0))
				asm.JNE(k.label("unsuited"))
			}
			asm.CMPQ(field(k.flood, "flood_packing+packing_words"), operand.U8(4*k.vectors))
			asm.JGT(k.label("unsuited"))
			k.waves()
			asm.VZEROUPPER()
			asm.RET()
			asm.Label(string(k.label("unsuited")))
		}
	}
	asm.RET()
}

func (k floodKernel) label(name string) operand.LabelRef {
	return operand.LabelRef(fmt.Sprintf("%s_%d_%v", name, k.vectors, k.wrap))
}

func (k floodKernel) waves() {
	free := k.load(field(k.flood, "flood_free"))
	fronts := [2]set{k.load(field(k.flood, "flood_fronts")), k.load(field(k.flood, "flood_fronts").Offset(setBytes))}
	wave, has := asm.GP64(), asm.GP64()
	asm.XORQ(wave, wave)
	asm.LEAQ(field(k.flood, "flood_reach"), has)

	asm.Label(string(k.label("wave")))
	for i, claim := range []string{"flood_claims", "flood_claims+claim__size"} {
		k.release(claim, wave, free, k.label(fmt.Sprint("released", i)))
		k.spread(fronts[i])
	}
	gained := asm.YMM()
	for i, words := range free {
		first, second, taken := fronts[0][i], fronts[1][i], asm.YMM()
		for rank, front := range []reg.VecVirtual{first, second} {
			asm.VPAND(vector(field(k.flood, "flood_allowed").Offset(rank*setBytes), i), words, taken)
			asm.VPAND(taken, front, front)
		}
		asm.VPOR(first, second, taken)
		asm.VPXOR(taken, words, words)
		if i == 0 {
			asm.VMOVDQA(taken, gained)
		} else {
			asm.VPOR(taken, gained, gained)
		}
		asm.VPBROADCASTQ(field(k.flood, "flood_ties"), taken)
		asm.VPAND(first, taken, taken)
		asm.VPANDN(second, taken, second)
	}
	had := asm.GP64()
	asm.MOVQ(has, had)
	asm.ADDQ(operand.U32(entryBytes), has)
	asm.CMPQ(wave, operand.U8(lastLogged))
	asm.CMOVQGE(had, has)
	for rank, front := range fronts {
		for i, words := range front {
			grown := asm.YMM()
			asm.VPOR(vector(operand.Mem{Base: had, Disp: rank * setBytes}, i), words, grown)
			asm.VMOVDQU(grown, vector(operand.Mem{Base: has, Disp: rank * setBytes}, i))
		}
	}
	asm.INCQ(wave)
	asm.VPTEST(gained, gained)
	asm.JNE(k.label("wave"))

	last := asm.GP64()
	asm.MOVQ(operand.U32(lastLogged), last)
	asm.CMPQ(wave, last)
	asm.CMOVQLT(wave, last)
	asm.MOVQ(last, field(k.flood, "flood_last"))
}

// release frees the cell that a snake's tail leaves in this wave, if it leaves one.
func (k floodKernel) release(claim string, wave reg.Register, free set, done operand.LabelRef) {
	step, bit := asm.GP64(), asm.GP64()
	asm.MOVQ(wave, step)
	asm.SUBQ(field(k.flood, claim+"+claim_rest"), step)
	asm.CMPQ(step, field(k.flood, claim+"+claim_freed"))
	asm.JCC(done)
	asm.ADDQ(field(k.flood, claim+"+claim_tail"), step)
	asm.MOVWQZX(field(k.flood, claim+"+claim_path").Idx(step, 2), step)
	asm.MOVQ(step, bit)
	asm.ANDQ(operand.U8(31), bit)
	asm.SHLQ(operand.U8(5), bit)
	asm.SHRQ(operand.U8(5), step)
	asm.SUBQ(step, bit)
	single := operand.Mem{Base: k.singles, Disp: 32 * 4}.Idx(bit, 4)
	for i, words := range free {
		asm.VPOR(vector(single, i), words, words)
	}
	asm.Label(string(done))
}

// spread replaces a set by its neighbours. Bits off the board are left for a mask.
func (k floodKernel) spread(s set) {
	if k.wrap {
		for i, words := range s {
			asm.VMOVDQU(words, vector(k.scratch, i))
		}
	}
	// VPALIGNR shifts within halves, so above and below carry the words that cross between them.
	above, toLast := load(field(k.lanes, "lanes_lastWord")), asm.YMM()
	asm.VPERMD(s[len(s)-1], above, above)
	asm.VPSLLVQ(field(k.lanes, "lanes_toFirst"), above, above)
	asm.VPBROADCASTQ(s[0].AsX(), toLast)
	asm.VPSRLVQ(field(k.lanes, "lanes_toLast"), toLast, toLast)
	for i, words := range s {
		below, shifted := asm.YMM(), asm.YMM()
		if i == 0 {
			asm.VPERM2I128(operand.U8(0x08), words, words, shifted)
			asm.VPALIGNR(operand.U8(8), shifted, words, shifted)
			asm.VPOR(shifted, above, above)
		} else {
			asm.VPALIGNR(operand.U8(8), above, words, above)
		}
		if i+1 < len(s) {
			asm.VPERM2I128(operand.U8(0x21), s[i+1], words, below)
		} else {
			asm.VPERM2I128(operand.U8(0x81), words, words, below)
			asm.VPOR(toLast, above, above)
		}
		asm.VPALIGNR(operand.U8(8), words, below, shifted)
		asm.VPOR(shifted, above, above)
		asm.VPADDQ(words, words, shifted)
		asm.VPAND(field(k.lanes, "lanes_notLeft"), shifted, shifted)
		asm.VPSRLQ(operand.U8(1), words, words)
		asm.VPAND(field(k.lanes, "lanes_notRight"), words, words)
		asm.VPOR(shifted, words, words)
		asm.VPOR(above, words, words)
		above = below
	}
	if k.wrap {
		k.spreadOverEdges(s)
	}
}

func (k floodKernel) spreadOverEdges(s set) {
	top, crossed, bottomWord := asm.YMM(), asm.YMM(), asm.GP64()
	asm.VPBROADCASTQ(k.scratch, top)
	asm.VPAND(field(k.lanes, "lanes_row"), top, top)
	for i, words := range s {
		for _, edge := range []struct {
			inner string
			shift func(...operand.Op)
		}{{"lanes_notLeft", asm.VPSLLVQ}, {"lanes_notRight", asm.VPSRLVQ}} {
			asm.VMOVDQU(field(k.lanes, edge.inner), crossed)
			asm.VPANDN(vector(k.scratch, i), crossed, crossed)
			edge.shift(field(k.lanes, "lanes_across"), crossed, crossed)
			asm.VPOR(crossed, words, words)
		}
		asm.VPSLLVQ(vector(field(k.lanes, "lanes_toBottom"), i), top, crossed)
		asm.VPOR(crossed, words, words)
	}
	asm.MOVQ(field(k.lanes, "lanes_bottomWord"), bottomWord)
	asm.VPBROADCASTQ(k.scratch.Idx(bottomWord, 8), crossed)
	asm.VPSRLVQ(field(k.lanes, "lanes_fromBottom"), crossed, crossed)
	asm.VPAND(field(k.lanes, "lanes_row"), crossed, crossed)
	asm.VPOR(crossed, s[0], s[0])
}

func (k floodKernel) load(m operand.Mem) set {
	s := make(set, k.vectors)
	for i := range s {
		s[i] = load(vector(m, i))
	}
	return s
}
