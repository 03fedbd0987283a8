package render

import (
	"snakeduel/internal/input"
	"snakeduel/render/canvas"
)

// Report is what a back end has seen of its devices. It calls the methods in the order in which
// things happened, during a poll or between two steps, and nothing is lost however many there are.
type Report struct {
	Unfocused, Minimised bool
	Closed               bool // the user has asked the window to close
	Exposed              bool // the picture is lost, or has the wrong size
	Pads                 [4]Pad
	Density              float32 // pixels in a CSS pixel, if the back end knows of those
	Touchscreen          bool    // fingers are the main pointer

	actions []action
}

// Pad is how a gamepad stands.
type Pad struct {
	Connected bool
	Down      [input.Buttons]bool
	Stick     canvas.Vec // the left one: from -1 to 1, rightwards and downwards
}

// action is one thing done with the keyboard or the pointer.
type action struct {
	kind    actionKind
	event   input.Event
	at      canvas.Vec
	notches float32
	finger  int
}

type actionKind uint8

const (
	plainEvent actionKind = iota
	keyUp
	pointerMove
	pointerDown
	pointerUp
	wheelTurn
	touchDown
	touchMove
	touchUp
	touchCancel
)

func (r *Report) add(a action) { r.actions = append(r.actions, a) }

// last is the newest action, if it is of that kind.
func (r *Report) last(kind actionKind) *action {
	if n := len(r.actions); n > 0 && r.actions[n-1].kind == kind {
		return &r.actions[n-1]
	}
	return nil
}

// KeyDown notes a press, and whether an Alt key was down then.
func (r *Report) KeyDown(key input.Key, alt bool) {
	r.add(action{event: input.Event{Kind: input.KeyPressed, Key: key, Alt: alt}})
}

// KeyRepeat notes the system's repeat of a held key. Only the arrows and Backspace act again.
func (r *Report) KeyRepeat(key input.Key) {
	switch key {
	case input.KeyUp, input.KeyRight, input.KeyDown, input.KeyLeft, input.KeyBackspace:
		r.add(action{event: input.Event{Kind: input.KeyPressed, Key: key, Repeat: true}})
	default:
	}
}

// KeyUp notes a release.
func (r *Report) KeyUp(key input.Key) { r.add(action{kind: keyUp, event: input.Event{Key: key}}) }

// Type notes a character. It goes before the press that typed it, so that a key which opens a
// name for editing is not also its first letter.
func (r *Report) Type(char rune) {
	typed := action{event: input.Event{Kind: input.Typed, Char: char}}
	if last := r.last(plainEvent); last != nil && last.event.Kind == input.KeyPressed && last.event.Key < input.KeyEscape {
		*last, typed = typed, *last
	}
	r.add(typed)
}

// Drop notes a file dropped on the window.
func (r *Report) Drop(path string) {
	r.add(action{event: input.Event{Kind: input.FileDropped, Path: path}})
}

// FullscreenChanged notes that fullscreen is no longer as the view has it.
func (r *Report) FullscreenChanged() {
	r.add(action{event: input.Event{Kind: input.FullscreenChanged}})
}

// Pasted notes the clipboard's text.
func (r *Report) Pasted(text string) {
	r.add(action{event: input.Event{Kind: input.Pasted, Text: text}})
}

// PointerMove notes where the pointer is, in pixels.
func (r *Report) PointerMove(to canvas.Vec) {
	if last := r.last(pointerMove); last != nil {
		last.at = to
	} else {
		r.add(action{kind: pointerMove, at: to})
	}
}

// PointerDown notes a press of the main button, and where it was.
func (r *Report) PointerDown(at canvas.Vec) { r.add(action{kind: pointerDown, at: at}) }

// PointerUp notes that button's release.
func (r *Report) PointerUp() { r.add(action{kind: pointerUp}) }

// Wheel notes scrolling, in notches downwards.
func (r *Report) Wheel(notches float32) { r.add(action{kind: wheelTurn, notches: notches}) }

// TouchDown notes a finger's landing, in pixels. Its id is its own until it is lifted.
func (r *Report) TouchDown(id int, at canvas.Vec) { r.add(action{kind: touchDown, finger: id, at: at}) }

// TouchMove notes where a finger is.
func (r *Report) TouchMove(id int, to canvas.Vec) { r.add(action{kind: touchMove, finger: id, at: to}) }

// TouchUp notes where a finger was lifted.
func (r *Report) TouchUp(id int, at canvas.Vec) { r.add(action{kind: touchUp, finger: id, at: at}) }

// TouchCancel notes that the system has taken a finger's gesture for itself.
func (r *Report) TouchCancel(id int, _ canvas.Vec) { r.add(action{kind: touchCancel, finger: id}) }
