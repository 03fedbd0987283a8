//go:build !cgo && !headless

package raylib

// Windows itself tells what raylib hides: the work area, and each message as it arrives.

import (
	"fmt"
	"image"
	"unsafe"

	rl "github.com/gen2brain/raylib-go/raylib"
	"golang.org/x/sys/windows"

	"snakeduel/render"
	"snakeduel/render/canvas"
	_ "snakeduel/render/raylib/internal/unpacked" // it must run before raylib loads
)

var (
	user32            = windows.NewLazySystemDLL("user32.dll")
	callWindowProc    = user32.NewProc("CallWindowProcW")
	setWindowLongPtr  = user32.NewProc("SetWindowLongPtrW")
	monitorFromWindow = user32.NewProc("MonitorFromWindow")
	getMonitorInfo    = user32.NewProc("GetMonitorInfoW")
	getWindowInfo     = user32.NewProc("GetWindowInfo")
	moveWindow        = user32.NewProc("MoveWindow")
)

const (
	wmPaint                  = 0x00f
	wmKeyFirst, wmKeyLast    = 0x100, 0x109
	wmMouseMove              = 0x200
	wmButtonDown, wmButtonUp = 0x201, 0x202
	wmWheel, wmSideWheel     = 0x20a, 0x20e
)

func handle() uintptr { return uintptr(rl.GetWindowHandle()) }

// listen puts a procedure of ours around the window's own.
func listen(r *render.Report) {
	const procedure, notch = ^uintptr(3), 120 // GWLP_WNDPROC, WHEEL_DELTA
	var inner uintptr
	inner, _, _ = setWindowLongPtr.Call(handle(), procedure, windows.NewCallback(func(window, message, w, l uintptr) uintptr {
		result, _, _ := callWindowProc.Call(inner, window, message, w, l)
		at, turn := canvas.V(float32(int16(l)), float32(int16(l>>16))), float32(int16(w>>16))/notch
		switch message := uint32(message); {
		case message >= wmKeyFirst && message <= wmKeyLast:
			readKeys(r)
		case message == wmMouseMove:
			r.PointerMove(at)
		case message == wmButtonDown:
			r.PointerDown(at)
		case message == wmButtonUp:
			r.PointerUp()
		case message == wmWheel:
			r.Wheel(-turn)
		case message == wmSideWheel:
			r.Wheel(turn)
		case message == wmPaint:
			r.Exposed = true
		}
		return result
	}))
}

func poll(r *render.Report) {
	rl.PollInputEvents()
	followHeldKeys(r)
}

func desktopScale() float32 { return rl.GetWindowScaleDPI().X }

func rectangle(r windows.Rect) image.Rectangle {
	return image.Rect(int(r.Left), int(r.Top), int(r.Right), int(r.Bottom))
}

// bounds is the window with its frame, and without.
func bounds() (outer, content image.Rectangle) {
	var info struct {
		size           uint32
		outer, content windows.Rect
		_              [6]uint32
	}
	info.size = uint32(unsafe.Sizeof(info))
	_, _, _ = getWindowInfo.Call(handle(), uintptr(unsafe.Pointer(&info))) // it fails only without a window
	return rectangle(info.outer), rectangle(info.content)
}

func contentSize() image.Point {
	_, content := bounds()
	return content.Size()
}

func room() image.Rectangle {
	const orPrimary = 1
	var info struct {
		size        uint32
		whole, work windows.Rect
		_           uint32
	}
	info.size = uint32(unsafe.Sizeof(info))
	monitor, _, _ := monitorFromWindow.Call(handle(), orPrimary)
	if ok, _, _ := getMonitorInfo.Call(monitor, uintptr(unsafe.Pointer(&info))); ok == 0 {
		return image.Rectangle{}
	}
	work := rectangle(info.work)
	outer, content := bounds()
	return image.Rectangle{work.Min.Add(content.Min.Sub(outer.Min)), work.Max.Add(content.Max.Sub(outer.Max))}
}

func place(area image.Rectangle) error {
	outer, content := bounds()
	corner, size := area.Min.Add(outer.Min.Sub(content.Min)), area.Size().Add(outer.Size().Sub(content.Size()))
	if ok, _, err := moveWindow.Call(handle(), uintptr(corner.X), uintptr(corner.Y), uintptr(size.X), uintptr(size.Y), 0); ok == 0 {
		rl.CloseWindow()
		return fmt.Errorf("cannot place the window: %w", err)
	}
	return nil
}
