package main

import (
	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The shape of ai.Net.
const (
	inputs        = 32
	hiddenVectors = 4
)

// emitNet writes the twin of (*ai.Net).sumPortable.
func emitNet() {
	asm.Function("netAVX2")
	asm.Attributes(attr.NOSPLIT)
	asm.SignatureExpr("func(net, features uintptr) int32")
	net, features := argument("net"), operand.Mem{Base: argument("features")}

	const seatVectors = inputs * 2 / vectorBytes
	sums, leads := asm.AllocLocal(inputs*2), asm.AllocLocal(inputs*2)
	for i := range seatVectors {
		one, sum := load(vector(features, i)), asm.YMM()
		asm.VPADDW(vector(features, seatVectors+i), one, sum)
		asm.VPSUBW(vector(features, seatVectors+i), one, one)
		asm.VMOVDQU(sum, vector(sums, i))
		asm.VMOVDQU(one, vector(leads, i))
	}
	shared, lead := layer(sums, field(net, "Net_Shared")), layer(leads, field(net, "Net_Lead"))

	total, nothing := zero(), zero()
	for i := range hiddenVectors {
		one, two := asm.YMM(), asm.YMM()
		asm.VPADDD(lead[i], shared[i], one)
		asm.VPSUBD(lead[i], shared[i], two)
		for _, unit := range []reg.VecVirtual{one, two} {
			asm.VPMAXSD(nothing, unit, unit)
			asm.VPSRLD(operand.U8(8), unit, unit)
		}
		asm.VPSUBD(two, one, one)
		asm.VPMULLD(vector(field(net, "Net_Out"), i), one, one)
		asm.VPADDD(one, total, total)
	}
	pair, result := fold(total), asm.GP32()
	asm.VPHADDD(pair, pair, pair)
	asm.VMOVD(pair, result)
	asm.Store(result, asm.ReturnIndex(0))
	asm.VZEROUPPER()
	asm.RET()
}

// layer multiplies the inputs by a matrix, two inputs at a time.
func layer(in, weights operand.Mem) (units [hiddenVectors]reg.VecVirtual) {
	for i := range units {
		units[i] = zero()
	}
	for pair := range inputs / 2 {
		both, product := asm.YMM(), asm.YMM()
		asm.VPBROADCASTD(in.Offset(4*pair), both)
		for i, unit := range units {
			asm.VPMADDWD(vector(weights, pair*hiddenVectors+i), both, product)
			asm.VPADDD(product, unit, unit)
		}
	}
	return units
}
