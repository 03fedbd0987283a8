package canvas_test

import (
	"math"
	"testing"

	"snakeduel/render/canvas"
)

var v, r = canvas.V, canvas.R

func near(a, b canvas.Vec) bool { return a.Sub(b).Len() < 1e-3 }

func TestAnglesAndSidesTurnClockwiseOnTheScreen(t *testing.T) {
	for name, pair := range map[string][2]canvas.Vec{
		"a quarter turn":        {canvas.Unit(math.Pi / 2), v(0, 1)},
		"the side of right":     {v(1, 0).Side(), v(0, 1)},
		"the side of down":      {v(0, 1).Side(), v(-1, 0)},
		"a direction":           {v(3, -4).Direction(), v(0.6, -0.8)},
		"the direction of zero": {v(0, 0).Direction(), v(1, 0)},
		"a quarter of the way":  {v(2, 2).Towards(v(10, -2), 0.25), v(4, 1)},
	} {
		if !near(pair[0], pair[1]) {
			t.Errorf("%s is %v, not %v", name, pair[0], pair[1])
		}
	}
}

func TestCutsShareARectangleOut(t *testing.T) {
	rest := r(10, 20, 100, 50)
	top := rest.CutTop(5)
	bottom := rest.CutBottom(10)
	left := rest.CutLeft(20)
	right := rest.CutRight(30)
	got := [...]canvas.Rect{top, bottom, left, right, rest}
	if want := [...]canvas.Rect{r(10, 20, 100, 5), r(10, 60, 100, 10), r(10, 25, 20, 35), r(80, 25, 30, 35), r(30, 25, 50, 35)}; got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestNeighboursShareNoPointAndSnapWithoutAGap(t *testing.T) {
	left, right := r(-0.6, 0, 10.3, 5), r(9.7, 0, 10.3, 5)
	if a, b := left.Snapped(), right.Snapped(); a != r(-1, 0, 11, 5) || b != r(10, 0, 10, 5) {
		t.Errorf("they snap to %v and %v", a, b)
	}
	if edge := v(10, 0); left.Snapped().Contains(edge) || !right.Snapped().Contains(edge) || right.Contains(v(15, 5)) {
		t.Error("a rectangle must hold its top and left edges, and not the others")
	}
}

func TestColours(t *testing.T) {
	c := canvas.Hex(0x10ff80)
	for name, pair := range map[string][2]canvas.Colour{
		"hex":      {c, {0x10, 0xff, 0x80, 255}},
		"unmixed":  {c.Mix(canvas.Colour{}, 0), c},
		"replaced": {c.Mix(canvas.Hex(0xff0001), 1), canvas.Hex(0xff0001)},
		"halfway":  {c.Mix(canvas.Colour{R: 0x30}, 0.5), {0x20, 0x80, 0x40, 0x80}},
		"faded":    {c.Faded(0.5).Faded(0.5), {0x10, 0xff, 0x80, 63}},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s: got %v, want %v", name, pair[0], pair[1])
		}
	}
}
