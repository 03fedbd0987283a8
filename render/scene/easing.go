package scene

import (
	"math"
	"time"

	"snakeduel/match"
	"snakeduel/render/canvas"
)

// unit confines t to 0..1.
func unit(t float32) float32 { return min(max(t, 0), 1) }

func lerp(from, to, t float32) float32 { return from + (to-from)*t }

func easeOut(t float32) float32 {
	t = 1 - unit(t)
	return 1 - t*t*t
}

// pop grows from 0 to 1 with a little overshoot.
func pop(t float32) float32 {
	t = unit(t) - 1
	return 1 + t*t*(2.7*t+1.7)
}

// hump is 1 at 0, and falls smoothly to 0 at -1 and 1.
func hump(t float32) float32 {
	t = max(1-t*t, 0)
	return t * t
}

// share is how much of span has elapsed.
func share(elapsed, span time.Duration) float32 { return float32(elapsed) / float32(span) }

// wave swings between -1 and 1 once a period.
func wave(now, period time.Duration) float32 {
	return canvas.Unit(2 * math.Pi * share(now%period, period)).Y
}

func vector(d match.Dir) canvas.Vec {
	return canvas.V(float32(d.Offset().X), float32(d.Offset().Y))
}
