//go:build cgo && !headless

package render

// raylib keeps only 16 key presses between two polls, and no click that ends before the poll.
// So these callbacks stand before raylib's in the GLFW that it links.

/*
typedef void (*keyCallback)(void *, int, int, int, int);
typedef void (*buttonCallback)(void *, int, int, int);
typedef void (*refreshCallback)(void *);

void *glfwGetCurrentContext(void);
keyCallback glfwSetKeyCallback(void *, keyCallback);
buttonCallback glfwSetMouseButtonCallback(void *, buttonCallback);
refreshCallback glfwSetWindowRefreshCallback(void *, refreshCallback);

void onKey(void *, int, int, int, int);
void onButton(void *, int, int, int);
void onRefresh(void *);

static inline void passKey(keyCallback f, void *w, int key, int code, int action, int mods) { f(w, key, code, action, mods); }
static inline void passButton(buttonCallback f, void *w, int button, int action, int mods) { f(w, button, action, mods); }
*/
import "C"

import (
	"unsafe"

	"snakeduel/internal/input"
)

const glfwPress, glfwLeftButton = 1, 0

// taps is touched only on the main thread.
var taps struct {
	keys             []input.Key
	clicked, exposed bool
	nextKey          C.keyCallback
	nextButton       C.buttonCallback
}

func listen() {
	window := C.glfwGetCurrentContext()
	taps.nextKey = C.glfwSetKeyCallback(window, C.keyCallback(C.onKey))
	taps.nextButton = C.glfwSetMouseButtonCallback(window, C.buttonCallback(C.onButton))
	C.glfwSetWindowRefreshCallback(window, C.refreshCallback(C.onRefresh))
}

//export onKey
func onKey(window unsafe.Pointer, key, code, action, mods C.int) {
	if action == glfwPress && key > 0 {
		taps.keys = append(taps.keys, input.Key(key))
	}
	C.passKey(taps.nextKey, window, key, code, action, mods)
}

//export onButton
func onButton(window unsafe.Pointer, button, action, mods C.int) {
	taps.clicked = taps.clicked || action == glfwPress && button == glfwLeftButton
	C.passButton(taps.nextButton, window, button, action, mods)
}

//export onRefresh
func onRefresh(unsafe.Pointer) { taps.exposed = true }

// takeKeys is the keys pressed since the last call, in order. It is valid until the next poll.
func takeKeys() (keys []input.Key) {
	keys, taps.keys = taps.keys, taps.keys[:0]
	return keys
}

func takeClick() (clicked bool) {
	clicked, taps.clicked = taps.clicked, false
	return clicked
}

// takeExposure reports whether the desktop has lost some of the picture.
func takeExposure() (exposed bool) {
	exposed, taps.exposed = taps.exposed, false
	return exposed
}
