//go:build (!linux || wayland) && cgo && !headless

package raylib

// isDeadKey is false, because all desktops but X give a letter with its accent already on it.
func isDeadKey(_, _ int) bool { return false }
