// Asmgen writes the AVX2 kernels of package ai. It is a module of its own, so that avo is no
// dependency of the game. Run it with "go generate ./ai".
package main

import (
	"flag"
	"log"
	"os"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const vectorBytes = 32

var asm = build.NewContext()

func main() {
	options := flag.NewFlagSet("asmgen", flag.ExitOnError)
	flags := build.NewFlags(options)
	if err := options.Parse(os.Args[1:]); err != nil {
		log.Fatal(err)
	}

	emitFlood()
	emitNet(narrow)
	emitNet(wide)

	file, err := asm.Result()
	if err != nil {
		log.Fatal(err)
	}
	file.Includes = append(file.Includes, "go_asm.h")
	os.Exit(build.Main(flags.Config(), asm))
}

// field addresses a struct's field by its name in go_asm.h, so that Go alone decides the layout.
func field(base reg.Register, name string) operand.Mem {
	return operand.Mem{Symbol: operand.Symbol{Name: name}, Base: base}
}

func argument(name string) reg.Register { return asm.Load(asm.Param(name), asm.GP64()) }

// vector is the i-th vector from m.
func vector(m operand.Mem, i int) operand.Mem { return m.Offset(i * vectorBytes) }

func load(m operand.Mem) reg.VecVirtual {
	v := asm.YMM()
	asm.VMOVDQU(m, v)
	return v
}

func zero() reg.VecVirtual {
	v := asm.YMM()
	asm.VPXOR(v, v, v)
	return v
}

// fold adds the upper half of v to the lower and then its upper quarter to the lowest.
func fold(v reg.VecVirtual) reg.Register {
	upper := asm.XMM()
	asm.VEXTRACTI128(operand.U8(1), v, upper)
	asm.VPADDD(upper, v.AsX(), v.AsX())
	asm.VPSRLDQ(operand.U8(8), v.AsX(), upper)
	asm.VPADDD(upper, v.AsX(), v.AsX())
	return v.AsX()
}
