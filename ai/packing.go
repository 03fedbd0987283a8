package ai

import (
	"math/bits"

	"snakeduel/match"
)

const maxWords = match.MaxSide / 2

// cells is a set of cells as a packing lays them out. The word after the last is scratch.
type cells [maxWords + 1]uint64

// spot is the place of one cell among the bits of a set.
type spot uint16

func (s spot) word() int   { return int(s>>6) & (maxWords - 1) }
func (s spot) shift() uint { return uint(s & 63) }

func (c *cells) has(s spot) bool { return c[s.word()]>>s.shift()&1 != 0 }
func (c *cells) add(s spot)      { c[s.word()] |= 1 << s.shift() }

// packing deals a board's rows out to as few words as hold them, as cards are dealt: row y lies in
// word y mod words. So a step up or down leads to the same bit of the next word.
type packing struct {
	size              match.Size
	wrap              bool
	words             int
	width             uint
	notLeft, notRight uint64 // all but the outer columns
	lanes             lanes
	rows              [match.MaxSide]spot
	perCell, perMove  uint32 // see share and far
	all               cells
}

func (p *packing) fit(board *match.State) {
	if p.wrap = board.Wrap; p.size == board.Size {
		return
	}
	width, height := int(board.Size.W), int(board.Size.H)
	*p = packing{size: board.Size, wrap: board.Wrap, width: uint(width), words: (height-1)/(64/width) + 1}
	p.perCell, p.perMove = unit<<16/uint32(width*height), unit<<16/uint32(width+height)
	var left uint64
	for y := range height {
		row := spot(y%p.words*64 + y/p.words*width)
		p.rows[y] = row
		left |= 1 << row.shift()
		p.all[row.word()] |= (1<<width - 1) << row.shift()
	}
	p.notLeft, p.notRight = ^left, ^(left << (width - 1))
	p.lanes.fit(p)
}

func (p *packing) spot(c match.Cell) spot { return p.rows[c.Y&31] + spot(c.X) }

// pack sets to the cells that are in either of two bitboards.
func (p *packing) pack(to *cells, a, b *match.Bitboard) {
	*to = cells{}
	for y, row := range p.rows[:p.size.H] {
		to[row.word()] |= uint64(a[y]|b[y]) << row.shift()
	}
}

func (p *packing) unpack(set *cells, to *match.Bitboard) {
	columns := uint32(1<<p.width - 1)
	for y, row := range p.rows[:p.size.H] {
		to[y] = uint32(set[row.word()]>>row.shift()) & columns
	}
}

// seams readies a set for a walk down its words: it stores the word below the last, and returns
// the word above the first.
func (p *packing) seams(set *cells) (above uint64) {
	set[p.words] = set[0] >> (p.width & 63)
	return set[p.words-1] << (p.width & 63)
}

// beside is the cells of a word that have a neighbour in it, or in the words above and below it.
func (p *packing) beside(above, word, below uint64) uint64 {
	return above | below | word<<1&p.notLeft | word>>1&p.notRight
}

// spread sets to the neighbours of a set, portals aside. Bits off the board are left for a mask.
func (p *packing) spread(set, to *cells) {
	above := p.seams(set)
	for i := range min(p.words, maxWords) {
		to[i], above = p.beside(above, set[i], set[i+1]), set[i]
	}
	if p.wrap {
		p.overEdges(set, to)
	}
}

// overEdges adds the neighbours that a set has by wrapping.
func (p *packing) overEdges(set, to *cells) {
	across, last, row := (p.width-1)&63, p.rows[p.size.H-1], uint64(1)<<p.width-1
	for i := range min(p.words, maxWords) {
		to[i] |= set[i]&^p.notRight>>across | set[i]&^p.notLeft<<across
	}
	to[0] |= set[last.word()] >> last.shift() & row
	to[last.word()] |= set[0] & row << last.shift()
}

func (p *packing) count(set *cells) (n int) {
	for _, word := range set[:p.words] {
		n += bits.OnesCount64(word)
	}
	return n
}

func (p *packing) overlap(a, b *cells) bool {
	var both uint64
	for i := range min(p.words, maxWords) {
		both |= a[i] & b[i]
	}
	return both != 0
}
