//go:build !windows

package console

import (
	"io"
	"os"
)

// Open gives the standard error stream, and the way to end the program.
func Open(func()) (stderr io.Writer, exit func(status int)) { return os.Stderr, os.Exit }
