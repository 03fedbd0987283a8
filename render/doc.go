// Package render is the only importer of raylib: the window, its devices and its sound.
// What to draw is worked out in its sub-packages, which need no window. The build tag headless
// leaves raylib out.
package render

import (
	"time"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
)

// Display opens windows. Its methods must be called on the main goroutine.
type Display struct{}

// App is what a window shows.
type App interface {
	// Update takes the input, then lets time pass. It reports whether the picture may have changed.
	Update(frame input.Frame, elapsed time.Duration) bool
	View() *view.View
	// Wake signals that an Update is worth while.
	Wake() <-chan struct{}
	// NextTick is the time until a tick is due, if one is on its way.
	NextTick() (wait time.Duration, ok bool)
}
