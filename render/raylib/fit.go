//go:build !headless

package raylib

import (
	"image"
	"math"
)

// These sizes, like a view.Window's, are as at a scale of 100%.
var (
	defaultSize = image.Pt(1280, 720)
	leastSize   = image.Pt(640, 480)
)

// fit centres a window in the room that there is, and gives the least size that it may be dragged
// to. The room and the results are in the desktop's coordinates. Nothing ever exceeds the room.
func fit(want image.Point, scale float32, room image.Rectangle) (area image.Rectangle, least image.Point) {
	least = scaled(leastSize, scale)
	size := larger(scaled(want, scale), least)
	if room.Empty() { // it is not known
		return image.Rectangle{Max: size}, least
	}
	least = smaller(least, room.Size())
	if smaller(size, room.Size()) != size {
		const share = 0.9 // so that it does not pass for a maximised window
		size = larger(smaller(size, scaled(room.Size(), share)), least)
	}
	return image.Rectangle{Max: size}.Add(room.Min.Add(room.Size().Sub(size).Div(2))), least
}

func scaled(size image.Point, by float32) image.Point {
	round := func(n int) int { return int(math.Round(float64(n) * float64(by))) }
	return image.Pt(round(size.X), round(size.Y))
}

func smaller(a, b image.Point) image.Point { return image.Pt(min(a.X, b.X), min(a.Y, b.Y)) }
func larger(a, b image.Point) image.Point  { return image.Pt(max(a.X, b.X), max(a.Y, b.Y)) }
