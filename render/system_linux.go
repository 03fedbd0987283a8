//go:build !headless

package render

import (
	"os"

	"golang.org/x/sys/unix"
)

// hushed runs do with stderr shut: with no sound card, ALSA prints 140 lines there.
func hushed(do func()) {
	null, errNull := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	defer null.Close()
	if saved, err := unix.Dup(unix.Stderr); err == nil && errNull == nil {
		_ = unix.Dup2(int(null.Fd()), unix.Stderr) // at worst the lines are seen
		defer func() {
			_ = unix.Dup2(saved, unix.Stderr)
			_ = unix.Close(saved)
		}()
	}
	do()
}

// bypassInputMethod names an X input method that does not exist, so that keys come straight to
// the game. One that exists may hold letters back, and through it GLFW drops the second of two
// quick presses. The price is that a name cannot be typed with dead keys.
func bypassInputMethod() { _ = os.Setenv("XMODIFIERS", "@im=snakeduel") } // it fails only on a bad name
