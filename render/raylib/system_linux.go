//go:build !headless

package raylib

import (
	"errors"
	"os"

	"golang.org/x/sys/unix"
)

// hushed runs do with stderr shut: with no sound card, ALSA prints 140 lines there.
func hushed(do func()) {
	// If any step fails, the worst is that the lines are seen.
	null, _ := unix.Open(os.DevNull, unix.O_WRONLY, 0)
	saved, _ := unix.Dup(unix.Stderr)
	_ = unix.Dup2(null, unix.Stderr)
	do()
	_ = errors.Join(unix.Dup2(saved, unix.Stderr), unix.Close(saved), unix.Close(null))
}

// prepareSystem names an X input method that does not exist, so that keys come straight to
// the game. One that exists takes 20 ms to start and may hold letters back, and through it GLFW
// drops the second of two quick presses.
func prepareSystem() { _ = os.Setenv("XMODIFIERS", "@im=snakeduel") } // it fails only on a bad name
