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
