//go:build cgo && !headless

package raylib

// Between two polls raylib keeps only 16 key presses, the last turn of the wheel, and no click that
// has ended. So these callbacks take the place of its own.

/*
#include "glfw.h"

void onKey(void *, int, int, int, int);
void onChar(void *, unsigned);
void onCursor(void *, double, double);
void onButton(void *, int, int, int);
void onScroll(void *, double, double);
void onRefresh(void *);
*/
import "C"

import (
	"unsafe"

	rl "github.com/gen2brain/raylib-go/raylib"

	"snakeduel/internal/input"
	"snakeduel/render"
	"snakeduel/render/canvas"
)

// listener is touched only on the main thread.
var listener struct {
	*render.Report
	pointer canvas.Vec
	accents accents
}

func listen(report *render.Report) {
	listener.Report = report
	C.glfwSetKeyCallback(handle(), C.GLFWproc(C.onKey))
	C.glfwSetCharCallback(handle(), C.GLFWproc(C.onChar))
	C.glfwSetCursorPosCallback(handle(), C.GLFWproc(C.onCursor))
	C.glfwSetMouseButtonCallback(handle(), C.GLFWproc(C.onButton))
	C.glfwSetScrollCallback(handle(), C.GLFWproc(C.onScroll))
	C.glfwSetWindowRefreshCallback(handle(), C.GLFWproc(C.onRefresh))
}

func poll(*render.Report) { rl.PollInputEvents() }

//export onKey
func onKey(_ unsafe.Pointer, code, scancode, action, mods C.int) {
	if action != C.GLFW_RELEASE {
		listener.accents.press(input.Key(code), int(scancode), int(mods))
	}
	switch key := input.Key(code); {
	case key < 0: // it has no place on a US keyboard
	case action == C.GLFW_PRESS:
		listener.KeyDown(key, mods&C.GLFW_MOD_ALT != 0)
	case action == C.GLFW_REPEAT:
		listener.KeyRepeat(key)
	default:
		listener.KeyUp(key)
	}
}

//export onChar
func onChar(_ unsafe.Pointer, code C.unsigned) { listener.accents.typed(rune(code), listener.Report) }

//export onCursor
func onCursor(_ unsafe.Pointer, x, y C.double) {
	listener.pointer = canvas.V(float32(x), float32(y))
	if inPoints() {
		listener.pointer = listener.pointer.Times(float32(rl.GetRenderWidth()) / float32(max(contentSize().X, 1)))
	}
	listener.PointerMove(listener.pointer)
}

//export onButton
func onButton(_ unsafe.Pointer, button, action, mods C.int) { //nolint:revive // C allows one blank name
	switch {
	case button != C.GLFW_MOUSE_BUTTON_LEFT:
	case action == C.GLFW_PRESS:
		listener.accents = accents{}
		listener.PointerDown(listener.pointer)
	default:
		listener.PointerUp()
	}
}

//export onScroll
func onScroll(_ unsafe.Pointer, right, up C.double) {
	listener.Wheel(notches(float32(right), float32(up)))
}

//export onRefresh
func onRefresh(unsafe.Pointer) { listener.Exposed = true }

// notches is a wheel's or a touchpad's movement along the axis on which it moved most.
func notches(right, up float32) float32 {
	if right*right > up*up {
		return -right
	}
	return -up
}
