// Package view is what comes out of the app: all that there is to draw and to sound, as plain values.
package view

import (
	"time"
)

// View is all that there is to draw and to sound. It is valid until the next Update.
type View struct {
	Page
	Look   Look
	Cursor int // in Items
	Notice Notice
	Cues   []Cue  // what the last Update brought
	Copy   string // a text that it has put on the clipboard
	Paste  bool   // it has asked for the clipboard's text
	Debug  *Timing

	Gamepad    bool // hints should name buttons, not keys
	Fullscreen bool
	Moving     bool // the picture changes with time alone
	Quit       bool
}

// Notice is a message that blocks nothing. One without text is none.
type Notice struct {
	Text     string
	Fault    bool
	Progress float32 // of the work that it tells of, from 0 to 1
}

// Window is how the window stood when the game was last closed. Without a size it is not known.
type Window struct {
	Width, Height         int // when neither of the following holds
	Fullscreen, Maximised bool
}

// Timing is the latest times from one frame to the next, and from one tick to the next.
type Timing struct{ Frames, Ticks History }

// History is the latest samples of a duration, oldest first.
type History [120]time.Duration

// Add pushes out the oldest sample.
func (h *History) Add(sample time.Duration) {
	copy(h[:], h[1:])
	h[len(h)-1] = sample
}
