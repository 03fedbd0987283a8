//go:build !linux && !windows && !headless

package raylib

// hushed has nothing to silence where there is no ALSA.
func hushed(do func()) { do() }

func prepareSystem() {}
