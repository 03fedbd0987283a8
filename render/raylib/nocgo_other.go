//go:build !cgo && !windows && !headless

package raylib

import (
	"image"
	"runtime"

	rl "github.com/gen2brain/raylib-go/raylib"

	"snakeduel/render"
	"snakeduel/render/canvas"
)

// Here there is only raylib: 16 key presses a poll, no click that ends before the poll, and no word
// of the work area.

func listen(*render.Report) {}

func poll(r *render.Report) {
	rl.PollInputEvents()
	readKeys(r)
	followHeldKeys(r)
	mouse := rl.GetMousePosition()
	at := canvas.V(mouse.X, mouse.Y).Times(float32(rl.GetRenderWidth()) / float32(max(rl.GetScreenWidth(), 1)))
	if rl.GetMouseDelta() != (rl.Vector2{}) {
		r.PointerMove(at)
	}
	if rl.IsMouseButtonPressed(rl.MouseButtonLeft) {
		r.PointerDown(at)
	} else if rl.IsMouseButtonReleased(rl.MouseButtonLeft) {
		r.PointerUp()
	}
	r.Wheel(-rl.GetMouseWheelMove())
}

func desktopScale() float32 {
	if runtime.GOOS == "darwin" {
		return 1 // its coordinates are points
	}
	return rl.GetWindowScaleDPI().X
}

func room() image.Rectangle {
	const guessedBars = 72 // the menu bar and a title above, and the Dock below
	monitor := rl.GetCurrentMonitor()
	corner, bars := rl.GetMonitorPosition(monitor), int(guessedBars*desktopScale())
	return image.Rect(0, bars, rl.GetMonitorWidth(monitor), rl.GetMonitorHeight(monitor)-bars).Add(image.Pt(int(corner.X), int(corner.Y)))
}

func contentSize() image.Point {
	return scaled(image.Pt(rl.GetScreenWidth(), rl.GetScreenHeight()), desktopScale())
}

// place opens the window again if it has the wrong size, since resizing it panics.
func place(area image.Rectangle) error {
	if area.Size() != contentSize() {
		size := scaled(area.Size(), 1/desktopScale())
		rl.CloseWindow()
		if err := openHidden(size); err != nil {
			return err
		}
	}
	rl.SetWindowPosition(area.Min.X, area.Min.Y)
	return nil
}
