package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/attr"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The shape of ai.Net, and ai's constants of the same names.
const (
	inputs                  = 32
	narrow, wide            = 16, 32
	featureBits, weightBits = 8, 10
	maxActivity             = 1<<14 - 1

	unitsPerVector = 8
	halfBytes      = 2 * inputs // of ai.Features
)

// netKernel writes the twin of (*ai.Net).sumPortable.
type netKernel struct {
	layer                reg.Register
	total, nothing, most reg.VecVirtual
}

func emitNet(width int) {
	asm.Function(fmt.Sprintf("net%dAVX2", width))
	asm.Attributes(attr.NOSPLIT)
	asm.SignatureExpr("func(layers, features uintptr) int32")
	k, result := netKernel{layer: argument("layers"), total: zero(), nothing: zero(), most: asm.YMM()}, asm.GP32()
	asm.MOVL(operand.U32(maxActivity), result)
	asm.VMOVD(result, k.most.AsX())
	asm.VPBROADCASTD(k.most.AsX(), k.most)

	between := asm.AllocLocal(2 * halfBytes)
	k.apply(operand.Mem{Base: argument("features")}, &between, inputs, width, featureBits)
	asm.LEAQ(field(k.layer, "layer__size"), k.layer)
	k.apply(between, nil, width, width, weightBits)

	pair := fold(k.total)
	asm.VPHADDD(pair, pair, pair)
	asm.VMOVD(pair, result)
	asm.Store(result, asm.ReturnIndex(0))
	asm.VZEROUPPER()
	asm.RET()
}

// apply adds a layer's part to the total, and stores the inputs of the next if there is one.
func (k netKernel) apply(x operand.Mem, next *operand.Mem, inputCount, units int, inputBits uint8) {
	weights := field(k.layer, "layer_paired")
	shared := multiply(x, weights, inputCount, units)
	lead := multiply(x.Offset(halfBytes), weights.Offset(halfBytes*wide), inputCount, units)
	for i := range shared {
		one, two := asm.YMM(), lead[i]
		asm.VPADDD(lead[i], shared[i], one)
		asm.VPSUBD(lead[i], shared[i], two)
		for _, unit := range []reg.VecVirtual{one, two} {
			asm.VPSRAD(operand.U8(inputBits), unit, unit)
			asm.VPADDD(vector(field(k.layer, "layer_bias"), i), unit, unit)
			asm.VPMAXSD(k.nothing, unit, unit)
			asm.VPMINSD(k.most, unit, unit)
		}
		both := shared[i]
		asm.VPADDD(two, one, both)
		asm.VPSUBD(two, one, one)
		if next != nil {
			asm.VPACKSSDW(one, both, both)
			asm.VPERMQ(operand.U8(0b11_01_10_00), both, both)
			asm.VMOVDQU(both.AsX(), next.Offset(2*unitsPerVector*i))
			asm.VEXTRACTI128(operand.U8(1), both, next.Offset(halfBytes+2*unitsPerVector*i))
		}
		asm.VPMULLD(vector(field(k.layer, "layer_out"), i), one, one)
		asm.VPADDD(one, k.total, k.total)
	}
}

// multiply takes the inputs times a matrix, two inputs at a time.
func multiply(x, weights operand.Mem, inputCount, units int) []reg.VecVirtual {
	sums := make([]reg.VecVirtual, units/unitsPerVector)
	for i := range sums {
		sums[i] = zero()
	}
	for pair := range inputCount / 2 {
		both, product := asm.YMM(), asm.YMM()
		asm.VPBROADCASTD(x.Offset(4*pair), both)
		for i, sum := range sums {
			asm.VPMADDWD(vector(weights, pair*wide/unitsPerVector+i), both, product)
			asm.VPADDD(product, sum, sum)
		}
	}
	return sums
}
