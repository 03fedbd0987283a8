// Package render runs an app frame by frame on any back end. It decides when to update, draw and
// sound, and what the devices' doings mean; a back end only reports them and carries out orders.
// What to draw and to sound is worked out in the sub-packages, which need no window either.
package render

import (
	"image"
	"time"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/render/canvas"
)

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

// Backend is a window and its devices. One goroutine uses it.
type Backend interface {
	// Poll gives the back end's one report, brought up to date. The caller empties it.
	Poll() *Report
	// KeyName is what the user's layout prints on a character's key, or "" if that is not known.
	KeyName(key input.Key) string

	Clipboard
	Screen
	Speaker
	Studio
}

// Clipboard is the system's.
type Clipboard interface {
	Copy(text string)
	// Paste has the text noted in the report, now or later.
	Paste()
}

// Screen shows pictures.
type Screen interface {
	// Size is in pixels.
	Size() (width, height int)
	// RefreshRate is in hertz, or 0 if it is not known.
	RefreshRate() int
	// Draw finishes a picture out of sight, so that Show takes no time.
	Draw(picture *canvas.Canvas)
	Show()
	SetFullscreen(on bool)
}

// Speaker plays sounds.
type Speaker interface {
	// OpenSpeaker reports whether there is a device. If so, every sound is loaded next.
	OpenSpeaker() bool
	LoadSound(kind view.CueKind, wav []byte)
	// Play scales a sound's amplitude and its speed. Two snakes' bites must not cut each other off.
	Play(kind view.CueKind, volume, pitch float32)
	CloseSpeaker()
}

// Studio draws off screen.
type Studio interface {
	NewPlate(width, height int) Plate
}

// Plate turns the pictures of one canvas into pixels.
type Plate interface {
	// Develop fills an image of the plate's size.
	Develop(picture *canvas.Canvas, into *image.RGBA)
	Close()
}
