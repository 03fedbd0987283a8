package canvas

import (
	"image"
	"image/draw"
)

const (
	// AtlasWidth is the atlas's width in texels; its height grows as needed.
	AtlasWidth  = 1024
	chequerSide = 32
)

// Atlas is one grey image. It holds the board's chequer at one texel a cell, and each glyph
// at the exact size at which it has been drawn.
type Atlas struct {
	Pixels  []byte
	Changed bool // since whoever uploads it last cleared this

	glyphs      map[glyphKey]glyph
	next        image.Point // where the next glyph goes
	shelfBottom int
}

type glyph struct {
	texels  Rect
	offset  Vec // of the top-left corner from the pen
	advance float32
}

// Height is the atlas's height in texels.
func (a *Atlas) Height() int { return len(a.Pixels) / AtlasWidth }

func (a *Atlas) reset() {
	*a = Atlas{Pixels: make([]byte, AtlasWidth*256), glyphs: map[glyphKey]glyph{}}
	a.reserve(image.Pt(chequerSide, chequerSide))
	for y := range chequerSide {
		for x := range chequerSide {
			a.Pixels[y*AtlasWidth+x] = byte((x + y) % 2 * 255)
		}
	}
}

func (a *Atlas) reserve(size image.Point) image.Rectangle {
	if a.next.X+size.X > AtlasWidth {
		a.next = image.Pt(0, a.shelfBottom)
	}
	area := image.Rectangle{Min: a.next, Max: a.next.Add(size)}
	a.next.X, a.shelfBottom, a.Changed = area.Max.X, max(a.shelfBottom, area.Max.Y), true
	for a.Height() < a.shelfBottom {
		a.Pixels = append(a.Pixels, make([]byte, len(a.Pixels))...)
	}
	return area
}

func (a *Atlas) glyph(char rune, style Style) glyph {
	key := glyphKey{char, int16(max(style.Size+0.5, 1)), style.Bold}
	g, ok := a.glyphs[key]
	if !ok {
		shape := key.trace()
		bounds := shape.bounds()
		area := a.reserve(bounds.Size())
		sheet := &image.Alpha{Pix: a.Pixels, Stride: AtlasWidth, Rect: image.Rect(0, 0, AtlasWidth, a.Height())}
		draw.Draw(sheet, area, shape.fill(), image.Point{}, draw.Src)
		g = glyph{
			texels:  Rect{float32(area.Min.X), float32(area.Min.Y), float32(area.Dx()), float32(area.Dy())},
			offset:  Vec{float32(bounds.Min.X), float32(bounds.Min.Y)},
			advance: shape.advance,
		}
		a.glyphs[key] = g
	}
	return g
}
