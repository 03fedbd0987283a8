//go:build !headless

package render

import (
	"cmp"
	"fmt"
	"runtime"

	rl "github.com/gen2brain/raylib-go/raylib"

	"snakeduel/render/scene"
)

// size is a window's, in the desktop's units; on a HiDPI screen a unit is several pixels.
type size struct{ w, h int }

var (
	defaultSize = size{1280, 720}
	leastSize   = size{640, 480}
)

func windowSize() size { return size{rl.GetScreenWidth(), rl.GetScreenHeight()} }

// openWindow must succeed before any other call: without a window they crash.
func openWindow(want size, flags uint32) error {
	var reason string
	bypassInputMethod()
	rl.SetTraceLogLevel(rl.LogWarning)
	rl.SetTraceLogCallback(func(_ int, text string) { reason = cmp.Or(reason, text) })
	rl.SetConfigFlags(flags)
	if rl.InitWindow(int32(want.w), int32(want.h), "Snake Duel"); !rl.IsWindowReady() {
		return fmt.Errorf("cannot open a window (%s)\nRun it on a desktop with OpenGL 3.3 and check DISPLAY; arena, serve, bench and replay --check need no display.", reason)
	}
	rl.SetExitKey(0)
	return nil
}

// openGameWindow opens the window that people see, no larger than its screen.
func openGameWindow(want size) error {
	const flags = rl.FlagWindowResizable | rl.FlagVsyncHint | rl.FlagWindowHighdpi | rl.FlagWindowAlwaysRun
	want = size{max(want.w, leastSize.w), max(want.h, leastSize.h)}
	if err := openWindow(want, flags); err != nil {
		return err
	}
	// The screen's size is known only once a window is open, and resizing one panics without cgo.
	if fits := fitScreen(want); fits != want {
		rl.CloseWindow()
		if err := openWindow(fits, flags); err != nil {
			return err
		}
	}
	rl.SetWindowMinSize(int(float32(leastSize.w)*monitorScale()), int(float32(leastSize.h)*monitorScale()))
	const iconSide = 64
	rl.SetWindowIcon(*rl.NewImage(scene.Icon(iconSide).Pix, iconSide, iconSide, 1, rl.UncompressedR8g8b8a8))
	return nil
}

func fitScreen(want size) size {
	const bars = 72 // a title bar and a task bar
	monitor, scale := rl.GetCurrentMonitor(), monitorScale()
	screen := size{int(float32(rl.GetMonitorWidth(monitor)) / scale), int(float32(rl.GetMonitorHeight(monitor)) / scale)}
	if screen.w == 0 || want.w <= screen.w && want.h <= screen.h {
		return want
	}
	return size{max(min(want.w, screen.w-bars/2), leastSize.w), max(min(want.h, screen.h-bars), leastSize.h)}
}

// monitorScale is how many of the units in which a monitor is measured make one of a window's.
func monitorScale() float32 {
	if runtime.GOOS == "darwin" {
		return 1 // it measures both in points
	}
	return max(rl.GetWindowScaleDPI().X, 1)
}
