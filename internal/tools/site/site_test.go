package main

import (
	"bytes"
	"slices"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

func TestSegmentsAreJoinedInPlace(t *testing.T) {
	const header, before, after = "\x00asm\x01\x00\x00\x00", "\x05\x03\x01\x00\x01", "\x00\x02\x01x"
	apart := "\x0b\x0e\x02" + "\x00\x41\x05\x0b\x02de" + "\x00\x41\x01\x0b\x01a"
	got, err := joinSegments([]byte(header+before+apart+after), func(memory []byte) { memory[6] = 'E' })
	if want := header + before + "\x0b\x0d\x01\x00\x41\x00\x0b\x07\x00a\x00\x00\x00dE" + after; string(got) != want || err != nil {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

func TestBlankingHintsChangesNoOutline(t *testing.T) {
	for _, file := range [][]byte{gomedium.TTF, gobold.TTF} {
		blanked := slices.Clone(file)
		blankHints(blanked)
		if zeros := func(b []byte) int { return bytes.Count(b, []byte{0}) }; zeros(blanked) < zeros(file)+len(file)/3 {
			t.Errorf("only %d bytes were cleared", zeros(blanked)-zeros(file))
		}
		whole, _ := sfnt.Parse(file)
		bare, err := sfnt.Parse(blanked)
		if err != nil {
			t.Fatal(err)
		}
		for glyph := range sfnt.GlyphIndex(whole.NumGlyphs()) {
			want, _ := whole.LoadGlyph(nil, glyph, fixed.I(64), nil)
			if got, err := bare.LoadGlyph(nil, glyph, fixed.I(64), nil); err != nil || !slices.Equal(got, want) {
				t.Fatalf("glyph %d has changed (%v)", glyph, err)
			}
		}
	}
}
