//go:build cgo && !headless

package raylib

// raylib decides how to scale sizes when it is compiled, though one build may meet X11 or Wayland.
// So GLFW is asked directly.

// #include "glfw.h"
import "C"

import (
	"image"
	"unsafe"

	rl "github.com/gen2brain/raylib-go/raylib"
)

// windowed is where the window returns to from fullscreen.
var windowed image.Rectangle

func handle() unsafe.Pointer { return C.glfwGetCurrentContext() }

// monitor is the one that has most of the window, or nil.
func monitor() unsafe.Pointer {
	var count C.int
	if all := C.glfwGetMonitors(&count); count > 0 {
		return unsafe.Slice(all, count)[rl.GetCurrentMonitor()]
	}
	return nil
}

// inPoints reports whether the desktop's coordinates are the same at every scale, and so not pixels.
func inPoints() bool {
	platform := C.glfwGetPlatform()
	return platform == C.GLFW_PLATFORM_COCOA || platform == C.GLFW_PLATFORM_WAYLAND
}

// desktopScale is how many of the desktop's coordinates make one at a scale of 100%.
func desktopScale() float32 {
	if inPoints() {
		return 1
	}
	var scale C.float
	C.glfwGetWindowContentScale(handle(), &scale, nil)
	return float32(scale)
}

// room is where the window's content may lie, with its frame still in the work area.
func room() image.Rectangle {
	var x, y, width, height, left, top, right, bottom C.int
	C.glfwGetMonitorWorkarea(monitor(), &x, &y, &width, &height)
	C.glfwGetWindowFrameSize(handle(), &left, &top, &right, &bottom)
	if C.glfwGetPlatform() == C.GLFW_PLATFORM_WAYLAND {
		// It tells only the monitor's pixels, and nothing of panels or of a hidden window's title.
		const guessedBars = 72
		var scale C.float
		C.glfwGetMonitorContentScale(monitor(), &scale, nil)
		width, height, top = C.int(C.float(width)/scale), C.int(C.float(height)/scale), guessedBars
	}
	return image.Rect(int(x+left), int(y+top), int(x+width-right), int(y+height-bottom))
}

func contentSize() image.Point {
	var width, height C.int
	C.glfwGetWindowSize(handle(), &width, &height)
	return image.Pt(int(width), int(height))
}

// place puts the window's content there. It cannot fail, as it can without cgo.
func place(area image.Rectangle) error {
	windowed = area
	setFullscreen(false)
	// This callback of raylib's rounds the size in pixels wrongly, and another gives it exactly.
	C.glfwSetWindowContentScaleCallback(handle(), nil)
	return nil
}

func setFullscreen(on bool) {
	if !on {
		C.glfwSetWindowMonitor(handle(), nil, C.int(windowed.Min.X), C.int(windowed.Min.Y), C.int(windowed.Dx()), C.int(windowed.Dy()), C.GLFW_DONT_CARE)
		return
	}
	if !fillsMonitor() { // or it has yet to return from the last time
		var x, y C.int
		C.glfwGetWindowPos(handle(), &x, &y)
		windowed = image.Rectangle{Max: contentSize()}.Add(image.Pt(int(x), int(y)))
	}
	if screen := monitor(); screen != nil {
		mode := C.glfwGetVideoMode(screen)
		C.glfwSetWindowMonitor(handle(), screen, 0, 0, mode.width, mode.height, mode.refreshRate)
	}
}
