// Package render is the only importer of raylib: the window, its devices and its sound.
// What to draw is worked out in its sub-packages, which need no window. The build tag headless
// leaves raylib out.
package render

// Display opens windows. Its methods must be called on the main goroutine.
type Display struct{}
