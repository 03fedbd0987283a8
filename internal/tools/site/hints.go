package main

import (
	"bytes"
	"encoding/binary"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
)

// blankHints clears the hinting programs of the fonts in memory. The game never runs them, and they
// are half of what a font adds to the download.
func blankHints(memory []byte) {
	for _, font := range [][]byte{gomedium.TTF, gobold.TTF} {
		if at := bytes.Index(memory, font); at >= 0 {
			trueType(memory[at:]).blankHints()
		}
	}
}

// trueType is a font file, or a part of one.
type trueType []byte

func (t trueType) short(at int) int { return int(binary.BigEndian.Uint16(t[at:])) }
func (t trueType) long(at int) int  { return int(binary.BigEndian.Uint32(t[at:])) }

func (t trueType) table(tag string) trueType {
	const directory, entrySize = 12, 16
	entry := directory
	for string(t[entry:][:len(tag)]) != tag {
		entry += entrySize
	}
	return t[t.long(entry+8):][:t.long(entry+12)]
}

func (t trueType) blankHints() {
	const glyphHeader, longOffsets = 10, 50
	clear(t.table("fpgm"))
	glyphs, offsets := t.table("glyf"), t.table("loca")
	start := func(glyph int) int { return 2 * offsets.short(2*glyph) }
	if t.table("head").short(longOffsets) != 0 {
		start = func(glyph int) int { return offsets.long(4 * glyph) }
	}
	for i := range t.table("maxp").short(4) {
		// An empty glyph has no program, and one with a negative count is made of others.
		if glyph := glyphs[start(i):start(i+1)]; len(glyph) > 0 && int16(glyph.short(0)) > 0 {
			program := glyph[glyphHeader+2*glyph.short(0):]
			clear(program[2:][:program.short(0)])
		}
	}
}
