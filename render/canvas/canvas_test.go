package canvas_test

import (
	"math"
	"slices"
	"testing"

	"snakeduel/render/canvas"
)

var (
	red, blue = canvas.Hex(0xff0000), canvas.Hex(0x0000ff)
	plain     = canvas.Style{Size: 20, Colour: red}
)

func begin() *canvas.Canvas {
	var c canvas.Canvas
	c.Begin(400, 300, blue)
	return &c
}

// layers counts the triangles that paint a point, as shaders/shape.glsl would: within the outline,
// and on the border if there is no fill.
func layers(c *canvas.Canvas, p canvas.Vec) (count int) {
	cross := func(a, b canvas.Vec) float32 { return a.X*b.Y - a.Y*b.X }
	for corners := range slices.Chunk(c.Vertices, 3) {
		var local, half canvas.Vec
		area, inside := cross(corners[1].Position.Sub(corners[0].Position), corners[2].Position.Sub(corners[0].Position)), true
		for i, corner := range corners {
			weight := cross(corners[(i+1)%3].Position.Sub(p), corners[(i+2)%3].Position.Sub(p)) / area
			local, half, inside = local.Along(corner.Local, weight), half.Along(v(corner.Form[0], corner.Form[1]), weight), inside && weight >= 0
		}
		radius, border := corners[0].Form[2], corners[0].Form[3]
		past := v(max(local.X, -local.X)-half.X+radius, max(local.Y, -local.Y)-half.Y+radius)
		outside := v(max(past.X, 0), max(past.Y, 0)).Len() + min(max(past.X, past.Y), 0) - radius
		if inside && outside < 0 && (corners[0].Fill.A > 0 || outside > -border) {
			count++
		}
	}
	return count
}

func TestShapesCoverWhatTheyShould(t *testing.T) {
	centre := v(100, 100)
	on := func(angle, radius float32) canvas.Vec { return centre.Along(canvas.Unit(angle), radius) }
	for name, shape := range map[string]struct {
		draw    func(*canvas.Canvas)
		in, out []canvas.Vec
	}{
		"box": {
			func(c *canvas.Canvas) { c.Box(r(10, 20, 100, 40), 10, canvas.Solid(red)) },
			[]canvas.Vec{{10.2, 40}, {109.8, 40}, {60, 20.2}, {60, 59.8}, {14, 24}}, []canvas.Vec{{9.8, 40}, {60, 60.2}, {12, 22}, {108, 58}},
		},
		"disc": {
			func(c *canvas.Canvas) { c.Disc(centre, 30, canvas.Solid(red)) },
			[]canvas.Vec{on(0, 29.8), on(1, 29.8), on(4, 3)}, []canvas.Vec{on(0, 30.2), on(1, 30.2)},
		},
		"line": {
			func(c *canvas.Canvas) { c.Line(centre, on(1, 50), 10, red) },
			[]canvas.Vec{on(1, -4.8), on(1, 54.8), on(1+math.Pi/2, 4.8)}, []canvas.Vec{on(1, -5.2), on(1, 55.2), on(1+math.Pi/2, 5.2), on(-1, 25)},
		},
		"spike": {
			func(c *canvas.Canvas) { c.Spike(centre, v(100, 60), 20, red) },
			[]canvas.Vec{{91, 99}, {109, 99}, {100.1, 63}, {104, 80}}, []canvas.Vec{{100, 101}, {100, 59}, {105.5, 80}, {94.5, 80}},
		},
		"frame": {
			func(c *canvas.Canvas) { c.Frame(r(10, 20, 100, 80), 12, 4, red) },
			[]canvas.Vec{{11, 60}, {109, 61}, {61, 21}, {61, 99}, {15, 25.2}, {105.2, 95}}, []canvas.Vec{{60, 60}, {14.5, 60}, {11, 21}},
		},
		"arc": {
			func(c *canvas.Canvas) { c.Arc(centre, 40, 10, 1, 3, red) },
			[]canvas.Vec{on(1.2, 35.2), on(1.37, 44.8), on(2.9, 44.8), on(3.8, 40), on(0.9, 40), on(4.1, 40)},
			[]canvas.Vec{centre, on(2, 34.8), on(2, 45.2), on(0.8, 40), on(4.2, 40), on(5.5, 40)},
		},
		"no arc": {func(c *canvas.Canvas) { c.Arc(centre, 40, 10, 1, 0, red) }, nil, []canvas.Vec{on(1, 40)}},
	} {
		c := begin()
		shape.draw(c)
		for want, points := range [2][]canvas.Vec{shape.out, shape.in} {
			for _, p := range points {
				if got := layers(c, p); got != want {
					t.Errorf("%s: %v is painted %d times, not %d", name, p, got, want)
				}
			}
		}
	}
}

func TestARibbonStopsShortOfTheCentreOfItsBend(t *testing.T) {
	c, pivot := begin(), v(100, 110)
	fat := func(at, forward canvas.Vec) canvas.Rib {
		return canvas.Rib{Centre: at, Forward: forward, HalfWidth: 14, Bend: 0.1}
	}
	c.Ribbon(fat(v(100, 100), v(1, 0)), fat(v(110, 110), v(0, 1)), 20, &canvas.Hide{})
	var farthest float32
	for _, corner := range c.Vertices {
		from := corner.Position.Sub(pivot)
		if farthest = max(farthest, from.Len()); from.X < 0 || from.Y > 0 || corner.Stretch <= 0 {
			t.Errorf("%+v folds over", corner)
		}
	}
	if farthest < 24 {
		t.Errorf("its outside reaches only %v from the centre", farthest)
	}
}

func TestABatchEndsWhereTheProgramOrTheClipChanges(t *testing.T) {
	c, clip := begin(), r(5, 5, 50, 50)
	disc := func() { c.Disc(v(9, 9), 4, canvas.Solid(red)) }
	disc()
	disc()
	c.Text("a b", v(9, 9), plain)
	c.Clip(r(1, 1, 1, 1)) // nothing is drawn in it
	c.Clip(clip)
	c.Chequer(clip, 5, 5, red, blue)
	disc()
	want := []canvas.Batch{{canvas.Shape, c.Bounds, 12}, {canvas.Stencil, c.Bounds, 24}, {canvas.Stencil, clip, 30}, {canvas.Shape, clip, 36}}
	if !slices.Equal(c.Batches, want) || len(c.Vertices) != 36 {
		t.Errorf("%d vertices in %v, want %v", len(c.Vertices), c.Batches, want)
	}
	c.Begin(400, 300, red)
	if disc(); !slices.Equal(c.Batches, []canvas.Batch{{canvas.Shape, c.Bounds, 6}}) || c.Background != red {
		t.Errorf("the next picture has %v on %v", c.Batches, c.Background)
	}
}

func TestASecondPictureDoesNotAllocate(t *testing.T) {
	c := begin()
	picture := func() {
		c.Begin(400, 300, blue)
		c.Chequer(c.Bounds, 8, 6, red, blue)
		c.Frame(c.Bounds, 4, 2, red)
		c.Arc(v(50, 50), 20, 4, 0, 5, red)
		c.Spike(v(0, 0), v(9, 9), 4, red)
		c.Ribbon(canvas.Rib{}, canvas.Rib{}, 10, &canvas.Hide{})
		c.Text("Too long for its room", v(9, 9), plain.Within(60))
		c.Number(-1234567, "%", v(9, 9), plain)
		c.Paragraph("Several words on several lines", r(0, 0, 90, 200), plain)
	}
	if allocations := testing.AllocsPerRun(5, picture); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
