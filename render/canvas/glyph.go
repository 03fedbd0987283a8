package canvas

import (
	"image"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// typefaces has the regular and the bold font.
var typefaces = sync.OnceValue(func() map[bool]*sfnt.Font {
	return map[bool]*sfnt.Font{false: must(sfnt.Parse(gomedium.TTF)), true: must(sfnt.Parse(gobold.TTF))}
})

func must[T any](value T, err error) T {
	if err != nil {
		panic("canvas: a built-in font is unusable: " + err.Error())
	}
	return value
}

// standIns replaces two of the Go fonts' habits for programmers, the slashed zero and the long
// hyphen, with a narrowed glyph.
var standIns = map[rune]struct {
	rune
	width float32
}{'0': {'O', 0.78}, '-': {'-', 0.62}}

// glyphKey is a character at one size.
type glyphKey struct {
	char rune
	size int16
	bold bool
}

// outline is a glyph's contours around the pen, and how to narrow them.
type outline struct {
	segments       sfnt.Segments
	width, advance float32
}

// trace loads a glyph. One that the font lacks comes as a box.
func (k glyphKey) trace() outline {
	typeface, size, o := typefaces()[k.bold], fixed.I(int(k.size)), outline{width: 1}
	if standIn, ok := standIns[k.char]; ok {
		k.char, o.width = standIn.rune, standIn.width
	}
	index := must(typeface.GlyphIndex(nil, k.char))
	o.segments = must(typeface.LoadGlyph(nil, index, size, nil))
	// Whole pixels keep the spacing even.
	o.advance = Round(o.width * float32(must(typeface.GlyphAdvance(nil, index, size, font.HintingNone))) / 64)
	return o
}

func (o outline) point(p fixed.Point26_6) Vec {
	return Vec{o.width * float32(p.X) / 64, float32(p.Y) / 64}
}

func (o outline) bounds() image.Rectangle {
	box := o.segments.Bounds()
	left, right := float64(o.point(box.Min).X), float64(o.point(box.Max).X)
	return image.Rect(int(math.Floor(left)), box.Min.Y.Floor(), int(math.Ceil(right)), box.Max.Y.Ceil())
}

// fill rasterises the outline within its bounds.
func (o outline) fill() *image.Alpha {
	bounds := o.bounds()
	raster, corner := vector.NewRasterizer(bounds.Dx(), bounds.Dy()), Vec{float32(bounds.Min.X), float32(bounds.Min.Y)}
	for _, segment := range o.segments {
		a, b := o.point(segment.Args[0]).Sub(corner), o.point(segment.Args[1]).Sub(corner)
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			raster.MoveTo(a.X, a.Y)
		case sfnt.SegmentOpLineTo:
			raster.LineTo(a.X, a.Y)
		default: // TrueType has no cubics
			raster.QuadTo(a.X, a.Y, b.X, b.Y)
		}
	}
	mask := image.NewAlpha(raster.Bounds())
	raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}
