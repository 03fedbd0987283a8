package canvas

import (
	"image"
	"image/draw"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

const (
	// AtlasWidth is the atlas's width in texels; its height grows as needed.
	AtlasWidth  = 1024
	chequerSide = 32
)

var typefaces = sync.OnceValue(func() map[bool]*opentype.Font {
	return map[bool]*opentype.Font{false: must(opentype.Parse(gomedium.TTF)), true: must(opentype.Parse(gobold.TTF))}
})

func must[T any](value T, err error) T {
	if err != nil {
		panic("canvas: a built-in font is unusable: " + err.Error())
	}
	return value
}

// Atlas is one grey image. It holds the board's chequer at one texel a cell, and each glyph
// at the exact size at which it has been drawn.
type Atlas struct {
	Pixels  []byte
	Changed bool // since whoever uploads it last cleared this

	faces       map[faceKey]*face
	next        image.Point // where the next glyph goes
	shelfBottom int
}

type faceKey struct {
	size int16
	bold bool
}

type face struct {
	font.Face
	glyphs map[rune]glyph
}

type glyph struct {
	texels  Rect
	offset  Vec // of the top-left corner from the pen
	advance float32
}

// Height is the atlas's height in texels.
func (a *Atlas) Height() int { return len(a.Pixels) / AtlasWidth }

func (a *Atlas) reset() {
	*a = Atlas{Pixels: make([]byte, AtlasWidth*256), faces: map[faceKey]*face{}}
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

func (a *Atlas) face(style Style) *face {
	key := faceKey{int16(max(Round(style.Size), 1)), style.Bold}
	f := a.faces[key]
	if f == nil {
		options := &opentype.FaceOptions{Size: float64(key.size), DPI: 72}
		f = &face{must(opentype.NewFace(typefaces()[key.bold], options)), map[rune]glyph{}}
		a.faces[key] = f
	}
	return f
}

func (a *Atlas) glyph(f *face, r rune) glyph {
	g, ok := f.glyphs[r]
	if !ok {
		bounds, mask, origin, advance, _ := f.Glyph(fixed.Point26_6{}, r) // a missing glyph comes as a box
		area := a.reserve(bounds.Size())
		sheet := &image.Alpha{Pix: a.Pixels, Stride: AtlasWidth, Rect: image.Rect(0, 0, AtlasWidth, a.Height())}
		draw.Draw(sheet, area, mask, origin, draw.Src)
		g = glyph{
			texels:  Rect{float32(area.Min.X), float32(area.Min.Y), float32(area.Dx()), float32(area.Dy())},
			offset:  Vec{float32(bounds.Min.X), float32(bounds.Min.Y)},
			advance: Round(float32(advance) / 64), // whole pixels keep the spacing even
		}
		f.glyphs[r] = g
	}
	return g
}
