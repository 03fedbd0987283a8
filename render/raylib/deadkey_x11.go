//go:build linux && cgo && !wayland && !headless

package raylib

/*
#include <X11/XKBlib.h>
#include "glfw.h"

Display *glfwGetX11Display(void);
int glfwGetKey(void *window, int key);

static int isDead(int scancode, int mods) {
	enum { GLFW_PLATFORM_X11 = 0x60004, GLFW_MOD_SHIFT = 1, GLFW_KEY_RIGHT_ALT = 346 };
	if (glfwGetPlatform() != GLFW_PLATFORM_X11) return 0;
	Display *display = glfwGetX11Display();
	XkbStateRec now;
	XkbGetState(display, XkbUseCoreKbd, &now);
	// The modifiers are GLFW's, since X's may have changed since the press. Mod5 is AltGr's.
	int altGr = glfwGetKey(glfwGetCurrentContext(), GLFW_KEY_RIGHT_ALT) == GLFW_PRESS;
	int state = XkbBuildCoreState((mods & GLFW_MOD_SHIFT ? ShiftMask : 0) | (altGr ? Mod5Mask : 0), now.group);
	KeySym symbol = NoSymbol;
	XkbLookupKeySym(display, scancode, state, NULL, &symbol);
	return symbol >= 0xfe50 && symbol <= 0xfe8f;
}
*/
import "C"

// isDeadKey reports whether a press is of an accent that waits for its letter.
func isDeadKey(scancode, mods int) bool { return C.isDead(C.int(scancode), C.int(mods)) != 0 }
