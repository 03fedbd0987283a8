package app

import (
	"time"

	"snakeduel/internal/store"
	"snakeduel/match"
)

// Input is what the devices did since the last update.
type Input struct {
	Events    []Event // in the order in which they happened
	Unfocused bool
	Minimised bool
	FrameTime time.Duration // between the last two frames of a moving picture, if one was just shown
}

// Key is a key's position on the keyboard.
type Key = store.Key

// Button is a gamepad's button, named as on an Xbox pad. The left stick counts as the d-pad.
type Button uint8

// The buttons. The d-pad's are in the order of match.Dirs.
const (
	NoButton Button = iota
	PadUp
	PadRight
	PadDown
	PadLeft
	PadA
	PadB
	PadX
	PadY
	PadLB
	PadRB
	PadLT
	PadRT
	PadLS
	PadRS
	PadBack
	PadStart
	Buttons
)

func (b Button) String() string {
	return [...]string{"", "Up", "Right", "Down", "Left", "A", "B", "X", "Y", "LB", "RB", "LT", "RT", "LS", "RS", "Back", "Start"}[b]
}

// EventKind says which of an Event's fields matter.
type EventKind uint8

// The kinds of event.
const (
	KeyPressed   EventKind = iota + 1 // Key, Repeat. A click on a hint is a press of its key.
	Typed                             // Char
	PadPressed                        // Pad, Button, Repeat
	PadLost                           // a gamepad in use was unplugged
	Pointed                           // the mouse moved onto Item
	Clicked                           // Item; Step is -1 or 1 on an arrow of its value
	Scrolled                          // Step
	BoardClicked                      // Cell
	Scrubbed                          // Tick
	FileDropped                       // Text is the path
	FilmSaved                         // Err is why not
)

// Event is one thing that a person did.
type Event struct {
	Kind   EventKind
	Key    Key
	Repeat bool // the key or button is being held
	Char   rune
	Pad    match.Seat // whose gamepad
	Button Button
	Item   int
	Step   int
	Cell   match.Cell
	Tick   match.Tick
	Text   string
	Err    error
}

// Press is the event of a key going down.
func Press(key Key) Event { return Event{Kind: KeyPressed, Key: key} }

func (e Event) is(key Key, button Button) bool {
	if e.Key == store.KeyKeypadEnter {
		e.Key = store.KeyEnter
	}
	return e.Kind == KeyPressed && e.Key == key || e.Kind == PadPressed && e.Button == button
}

var (
	arrowKeys = [4]Key{store.KeyUp, store.KeyRight, store.KeyDown, store.KeyLeft}
	wasdKeys  = [4]Key{'W', 'D', 'S', 'A'}
	// Some keyboards drop arrows that are held together with other keys.
	ijklKeys = [4]Key{'I', 'L', 'K', 'J'}
)

// steering is the direction that an event asks for, and for whom if two people play.
func (a *App) steering(e Event) (seat match.Seat, dir match.Dir, ok bool) {
	if e.Kind == PadPressed && e.Button >= PadUp && e.Button <= PadLeft {
		return e.Pad, match.Dir(e.Button - PadUp), true
	}
	players := &a.settings.Players
	for _, set := range [...]struct {
		seat match.Seat
		keys [4]Key
	}{
		{match.One, players[match.One].Keys}, {match.Two, players[match.Two].Keys},
		{match.One, wasdKeys}, {match.Two, arrowKeys}, {match.Two, ijklKeys},
	} {
		for dir, key := range set.keys {
			if e.Kind == KeyPressed && e.Key == key {
				return set.seat, match.Dir(dir), true
			}
		}
	}
	return 0, 0, false
}
