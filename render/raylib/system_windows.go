//go:build !headless

package raylib

import "golang.org/x/sys/windows"

// hushed has nothing to silence where there is no ALSA.
func hushed(do func()) { do() }

// prepareSystem keeps the gamepads' library loaded for good. GLFW unloads it as the window closes,
// and Wine's still has a thread running then, whose crash would come before the last saves.
func prepareSystem() { _ = windows.NewLazySystemDLL("xinput1_4.dll").Load() } // without it there is no thread
