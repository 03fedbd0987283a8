// Package input is what goes into the app: what people did with their devices, as plain values.
package input

import (
	"time"

	"snakeduel/match"
)

// Frame is what the devices did since the last update.
type Frame struct {
	Events    []Event // in the order in which they happened
	Unfocused bool
	Minimised bool
	FrameTime time.Duration // between the last two frames of a moving picture, if one was just shown
}

// Kind says which of an Event's fields matter.
type Kind uint8

// The kinds of event.
const (
	KeyPressed        Kind = iota + 1 // Key, Repeat, Alt. A click on a hint is a press of its key.
	Typed                             // Char
	PadPressed                        // Pad, Button, Repeat
	PadLost                           // a gamepad in use was unplugged
	Pointed                           // the mouse moved onto Item
	Clicked                           // Item; Step is -1 or 1 on an arrow of its value
	Scrolled                          // Step
	BoardClicked                      // Cell
	Swiped                            // Dir; Pad is the seat on whose half it began
	Scrubbed                          // Tick
	FileDropped                       // Path
	Pasted                            // Text
	FullscreenChanged                 // by the system, which did not ask the app
)

// Event is one thing that a person did.
type Event struct {
	Kind   Kind
	Key    Key
	Repeat bool // the key or button is being held
	Alt    bool // an Alt key is down
	Paste  bool // with the keys that are held, it asks for the clipboard
	Char   rune
	Pad    match.Seat // whose gamepad
	Button Button
	Dir    match.Dir
	Item   int
	Step   int
	Cell   match.Cell
	Tick   match.Tick
	Path   string
	Text   string
}

// Press is the event of a key going down.
func Press(key Key) Event { return Event{Kind: KeyPressed, Key: key} }

// Is reports whether the event is a press of that key or of that button. Both Enter keys are one.
func (e Event) Is(key Key, button Button) bool {
	if e.Key == KeyKeypadEnter {
		e.Key = KeyEnter
	}
	return e.Kind == KeyPressed && e.Key == key || e.Kind == PadPressed && e.Button == button
}
