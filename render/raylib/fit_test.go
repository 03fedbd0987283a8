//go:build !headless

package raylib

import (
	"image"
	"testing"
)

func TestAWindowLiesInTheRoomOnEveryScreenAndScale(t *testing.T) {
	for _, screen := range []image.Point{{800, 480}, {1024, 600}, {1280, 720}, {1366, 768}, {1920, 1080}, {1080, 1920}, {3840, 2160}} {
		room := image.Rect(4, 31, screen.X-4, screen.Y-48).Add(image.Pt(-1920, 100))
		for _, scale := range []float32{1, 1.25, 1.5, 2, 3} {
			for _, want := range []image.Point{{1, 1}, leastSize, {1001, 667}, defaultSize, screen, {16384, 500}} {
				area, least := fit(want, scale, room)
				if area.Empty() || !area.In(room) || larger(area.Size(), least) != area.Size() || least != smaller(scaled(leastSize, scale), room.Size()) {
					t.Errorf("%v at %v in %v: it lies at %v, and may shrink to %v", want, scale, room, area, least)
				}
				// The size that is remembered, to a pixel, is the one that comes back.
				wish := scaled(larger(want, leastSize), scale)
				if smaller(wish, room.Size()) == wish && scaled(area.Size(), 1/scale) != larger(want, leastSize) {
					t.Errorf("%v at %v has room in %v, yet becomes %v", want, scale, room, area.Size())
				}
			}
		}
	}
}
