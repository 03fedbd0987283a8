//go:build !headless

package raylib

import (
	"cmp"
	"fmt"
	"image"
	"runtime"

	rl "github.com/gen2brain/raylib-go/raylib"

	"snakeduel/internal/view"
	"snakeduel/render"
	"snakeduel/render/scene"
)

// window keeps a view.Window true to the real one.
type window struct {
	state *view.Window
	size  image.Point // as it was placed or last resized, in the desktop's coordinates
	// The driver starts out windowed, and asks for the fullscreen that a state holds.
	fullscreen bool
}

// openHidden must succeed before any other call: without a window they crash.
func openHidden(size image.Point) error {
	var reason string
	prepareSystem()
	rl.SetTraceLogLevel(rl.LogWarning)
	rl.SetTraceLogCallback(func(_ int, text string) { reason = cmp.Or(reason, text) })
	rl.SetConfigFlags(rl.FlagWindowHidden | rl.FlagWindowResizable | rl.FlagVsyncHint | rl.FlagWindowHighdpi | rl.FlagWindowAlwaysRun)
	if rl.InitWindow(int32(size.X), int32(size.Y), "Snake Duel"); !rl.IsWindowReady() {
		return fmt.Errorf("cannot open a window (%s)\n%s; arena, serve, bench and replay --check need no display.", reason, remedy())
	}
	rl.SetExitKey(0)
	return nil
}

func remedy() string {
	switch runtime.GOOS {
	case "windows":
		return "The game needs OpenGL 3.3, so install the driver of your graphics card"
	case "darwin":
		return "Run it on a desktop with OpenGL 3.3"
	default:
		return "Run it on a desktop with OpenGL 3.3 and check DISPLAY"
	}
}

// open shows the window as state has it, and wholly within the desktop's work area. That is known
// only once there is a window, and raylib's own placing ignores bars and titles.
func (w *window) open(state *view.Window, report *render.Report) error {
	want := defaultSize
	if state.Width > 0 {
		want = image.Pt(state.Width, state.Height)
	}
	guess := smaller(want, defaultSize) // a huge window would cost a huge buffer
	if runtime.GOOS == "windows" {
		guess = leastSize.Div(4) // raylib sends one that does not fit to y=32767, nearest to who knows which monitor
	}
	if err := openHidden(guess); err != nil {
		return err
	}
	area, least := fit(want, desktopScale(), room())
	if err := place(area); err != nil {
		return err
	}
	w.state, w.size = state, area.Size()
	rl.SetWindowMinSize(least.X, least.Y)
	const iconSide = 64
	rl.SetWindowIcon(*rl.NewImage(scene.Icon(iconSide).Pix, iconSide, iconSide, 1, rl.UncompressedR8g8b8a8))
	listen(report)
	rl.ClearWindowState(rl.FlagWindowHidden)
	if state.Maximised {
		rl.MaximizeWindow()
	}
	return nil
}

// follow notes what the last poll did to the window, and reports whether its size changed.
func (w *window) follow() (resized bool) {
	resized = rl.IsWindowResized()
	if w.fullscreen || rl.IsWindowMinimized() {
		return resized
	}
	if w.state.Maximised = rl.IsWindowMaximized(); !resized || w.state.Maximised {
		return resized
	}
	// The size that the game chose for a small screen is not the user's wish, and the monitor's size
	// is news of a fullscreen that has been left already.
	if size := contentSize(); size != w.size && !fillsMonitor() {
		w.size, size = size, scaled(size, 1/desktopScale())
		w.state.Width, w.state.Height = size.X, size.Y
	}
	return resized
}

// fillsMonitor allows for macOS measuring a monitor in points, and the others in pixels.
func fillsMonitor() bool {
	monitor := rl.GetCurrentMonitor()
	whole := image.Pt(rl.GetMonitorWidth(monitor), rl.GetMonitorHeight(monitor))
	return contentSize() == whole || image.Pt(rl.GetRenderWidth(), rl.GetRenderHeight()) == whole
}

func (w *window) SetFullscreen(on bool) {
	w.fullscreen, w.state.Fullscreen = on, on
	setFullscreen(on)
}

func (*window) Size() (width, height int) { return rl.GetRenderWidth(), rl.GetRenderHeight() }
func (*window) RefreshRate() int          { return rl.GetMonitorRefreshRate(rl.GetCurrentMonitor()) }
