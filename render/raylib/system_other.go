//go:build !linux && !headless

package raylib

// hushed has nothing to silence where there is no ALSA.
func hushed(do func()) { do() }

// bypassInputMethod is needed only on X.
func bypassInputMethod() {}
