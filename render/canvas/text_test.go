package canvas_test

import (
	"bytes"
	"slices"
	"testing"

	"snakeduel/render/canvas"
)

func drawn(draw func(*canvas.Canvas), c *canvas.Canvas) []canvas.Vertex {
	c.Begin(400, 300, blue)
	draw(c)
	return slices.Clone(c.Vertices)
}

// ink is the texels of the one glyph of text, and the rectangle that it covers on the screen.
func ink(c *canvas.Canvas, text string, style canvas.Style) (texels []byte, area canvas.Rect) {
	quad := drawn(func(c *canvas.Canvas) { c.Text(text, v(100.3, 100.3), style) }, c)
	from, to := quad[0], quad[2]
	for y := int(from.Local.Y); y < int(to.Local.Y); y++ {
		texels = append(texels, c.Atlas.Pixels[y*canvas.AtlasWidth:][int(from.Local.X):int(to.Local.X)]...)
	}
	return texels, r(from.Position.X, from.Position.Y, to.Position.X-from.Position.X, to.Position.Y-from.Position.Y)
}

func TestACapitalIsSharpAndLiesOnItsAnchor(t *testing.T) {
	c := begin()
	width := c.Width("H", plain)
	for _, align := range []canvas.Align{canvas.Left, canvas.Centre, canvas.Right} {
		texels, area := ink(c, "H", plain.Aligned(align))
		if area != area.Snapped() || int(area.W*area.H) != len(texels) || slices.Max(texels) != 255 || slices.Min(texels) != 0 {
			t.Errorf("%d texels are stretched over %v, or blank", len(texels), area)
		}
		if want := v(100.3+width*(0.5-float32(align)), 100.3); area.Centre().Sub(want).Len() > 1.5 {
			t.Errorf("aligned at %v, its middle is %v, not %v", align, area.Centre(), want)
		}
	}
}

func TestTheAtlasKeepsEveryGlyphAsItGrows(t *testing.T) {
	c, height := begin(), begin().Atlas.Height()
	const letters = "AgW@éЖ→世" // the fonts lack the last
	style := func(size int) canvas.Style { return canvas.Style{Size: float32(size / 2), Bold: size%2 == 0} }
	for size := 20; size < 200; size++ {
		c.Width(letters, style(size))
	}
	if c.Atlas.Height() <= height {
		t.Fatal("it has not grown")
	}
	for size := 20; size < 200; size += 7 {
		for _, letter := range letters {
			got, _ := ink(c, string(letter), style(size))
			if want, _ := ink(begin(), string(letter), style(size)); !bytes.Equal(got, want) {
				t.Errorf("%c in %+v is not what a new atlas has", letter, style(size))
			}
		}
	}
	for y := range 32 {
		for x := range 32 {
			if got := c.Atlas.Pixels[y*canvas.AtlasWidth+x]; got != byte((x+y)%2*255) {
				t.Fatalf("the chequer has %d at %d, %d", got, x, y)
			}
		}
	}
	if c.Begin(401, 300, blue); c.Atlas.Height() != height {
		t.Error("a picture of another size keeps the old glyphs")
	}
}

func TestTheAtlasNeedsSendingOnlyAfterANewGlyph(t *testing.T) {
	c := begin()
	for _, step := range []struct {
		text    string
		size    float32
		changed bool
	}{{"ab", 20, true}, {"ba", 20, false}, {"ab", 20.3, false}, {"ab", 21, true}, {"c", 21, true}} {
		c.Atlas.Changed = false
		c.Begin(400, 300, blue)
		if c.Text(step.text, v(9, 9), canvas.Style{Size: step.size}); c.Atlas.Changed != step.changed {
			t.Errorf("%+v: it is the other way", step)
		}
	}
}

func TestTextIsCutToItsRoomBetweenCharacters(t *testing.T) {
	const text = "Жёлтая змея"
	c := begin()
	whole := c.Width(text, plain)
	for room, want := range map[float32]string{whole: text, c.Width("Жёл…", plain): "Жёл…", c.Width("Жёл…", plain) - 1: "Жё…", -5: "…"} {
		var width float32
		got := drawn(func(c *canvas.Canvas) { width = c.Text(text, v(200, 50), plain.Aligned(canvas.Right).Within(room)) }, c)
		if !slices.Equal(got, drawn(func(c *canvas.Canvas) { c.Text(want, v(200, 50), plain.Aligned(canvas.Right)) }, c)) || width != c.Width(want, plain) {
			t.Errorf("in %v pixels it is not %q", room, want)
		}
	}
}

func TestANumberIsItsDigits(t *testing.T) {
	c := begin()
	if !slices.Equal(drawn(func(c *canvas.Canvas) { c.Number(-120, "%", v(9, 9), plain) }, c), drawn(func(c *canvas.Canvas) { c.Text("-120%", v(9, 9), plain) }, c)) {
		t.Error("it differs from its text")
	}
}

func TestParagraphsBreakAtSpacesOrElseAnywhere(t *testing.T) {
	c := begin()
	for _, p := range []struct {
		text, room string
		lines      []string
	}{
		{"one two three", "one two three", []string{"one two three"}},
		{"one two three", "one two", []string{"one two", "three"}},
		{"one two three", "one two thre", []string{"one two", "three"}},
		{"ééééééééé ok", "éééé", []string{"éééé", "éééé", "é ok"}},
		{"WWW", "", []string{"WW", "W"}}, // even with no room, it gets on
		{"", "one", nil},
	} {
		area, style := r(30, 40, c.Width(p.room, plain), 0), plain.Aligned(canvas.Centre)
		want := drawn(func(c *canvas.Canvas) {
			for i, line := range p.lines {
				c.Text(line, v(area.Centre().X, area.Y+(float32(i)+0.5)*style.LineHeight()), style)
			}
		}, c)
		if !slices.Equal(drawn(func(c *canvas.Canvas) { c.Paragraph(p.text, area, style) }, c), want) {
			t.Errorf("%q in the room of %q is not %q", p.text, p.room, p.lines)
		}
		if got := c.ParagraphHeight(p.text, style, area.W); got != float32(len(p.lines))*style.LineHeight() {
			t.Errorf("%q in the room of %q is %v high", p.text, p.room, got)
		}
	}
}
