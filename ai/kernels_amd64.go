package ai

import (
	"golang.org/x/sys/cpu"

	"snakeduel/match"
)

//go:generate go run -C ../internal/tools/asmgen . -out ../../../ai/kernels_amd64.s

// vector is four words of a set.
type vector [4]uint64

const dropped = 64 // a shift that leaves nothing

// lanes is a packing as the assembly needs it. A shift for each word picks out those that a seam joins.
type lanes struct {
	notLeft, notRight vector
	lastWord          [8]uint32 // the halves of it, in its vector
	toFirst, toLast   vector    // shifts

	// For wrapping.
	across, row vector
	bottomWord  int
	fromBottom  vector
	toBottom    [maxWords]uint64
}

func (l *lanes) fit(p *packing) {
	all := func(word uint64) vector { return vector{word, word, word, word} }
	last, bottom, width := (p.words-1)%len(vector{}), p.rows[p.size.H-1], uint64(p.width)
	*l = lanes{
		notLeft: all(p.notLeft), notRight: all(p.notRight), toFirst: all(dropped), toLast: all(dropped),
		across: all(width - 1), row: all(1<<width - 1), bottomWord: bottom.word(), fromBottom: all(dropped),
	}
	for i := range l.lastWord {
		l.lastWord[i] = uint32(2*last + i%2)
	}
	for i := range l.toBottom {
		l.toBottom[i] = dropped
	}
	l.toFirst[0], l.toLast[last] = width, width
	l.fromBottom[0], l.toBottom[bottom.word()] = uint64(bottom.shift()), uint64(bottom.shift())
}

// singleSets has bit b in element 32(b+1), and zeros around it. So the 32 elements that start i before
// that one are a set of the single spot 32i+b.
type singleSets [34 * 32]uint32

var singles = func() (table singleSets) {
	for b := range 32 {
		table[(b+1)*32] = 1 << b
	}
	return table
}()

func (f *flood) run(board *match.State) {
	if !cpu.X86.HasAVX2 {
		f.runPortable(board)
		return
	}
	floodAVX2(f, &singles)
}

//go:noescape
func floodAVX2(f *flood, singles *singleSets)

func (n *Net) sum(features *Features) int32 {
	switch {
	case !cpu.X86.HasAVX2:
		return n.sumPortable(features)
	case n.Width == Narrow:
		return net16AVX2(&n.layers, features)
	}
	return net32AVX2(&n.layers, features)
}

//go:noescape
func net16AVX2(layers *[Layers]layer, features *Features) int32

//go:noescape
func net32AVX2(layers *[Layers]layer, features *Features) int32
