package view

import (
	"time"

	"snakeduel/match"
)

// FilmFrame is how long each picture of a Film is shown.
const FilmFrame = 40 * time.Millisecond

// Film is a run of views to be made into a GIF.
type Film interface {
	// Next is the following frame, or nil after the last.
	Next() *View
	// Progress is the share of the frames that Next has given.
	Progress() float32
	Board() match.Size
}

// Camera makes GIFs beside the frames of a running game, one at a time.
type Camera interface {
	// Shoot returns at once. Between two updates, done gets the file's contents.
	Shoot(film Film, done func(gif []byte, err error))
}
