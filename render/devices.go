//go:build !headless

package render

import (
	"cmp"
	"strings"
	"time"

	rl "github.com/gen2brain/raylib-go/raylib"

	"snakeduel/internal/input"
	"snakeduel/render/canvas"
	"snakeduel/render/scene"
)

// glow is how long a key stays lit after it went down, so that the shortest tap is seen.
const glow = 150 * time.Millisecond

// repeating is the keys that act again while they are held.
var repeating = [...]input.Key{rl.KeyUp, rl.KeyRight, rl.KeyDown, rl.KeyLeft, rl.KeyBackspace}

// devices turns the keyboard, the mouse and the gamepads into an input.Frame.
type devices struct {
	input    input.Frame
	pads     gamepads
	labels   map[input.Key]string
	pressed  [rl.KeyKbMenu + 1]time.Time
	lit      bool // a key that a picture asked about is lit
	pointer  canvas.Vec
	dragging bool
	wheel    float32
}

func newDevices() *devices {
	listen()
	return &devices{labels: map[input.Key]string{}, pointer: pointer()}
}

// read gives what the last poll brought, and whether the picture needs drawing whatever the app says.
func (d *devices) read(s *scene.Scene) (frame *input.Frame, disturbed bool) {
	was := d.input
	d.input = input.Frame{Events: d.input.Events[:0], Unfocused: !rl.IsWindowFocused(), Minimised: rl.IsWindowMinimized()}
	if was.Unfocused && !d.input.Unfocused {
		clear(d.labels) // the layout may have changed meanwhile
	}
	d.readKeyboard()
	d.readMouse(s)
	d.input.Events = d.pads.read(d.input.Events, time.Now())
	if rl.IsFileDropped() {
		d.add(input.Event{Kind: input.FileDropped, Path: rl.LoadDroppedFiles()[0]})
	}
	disturbed, d.lit = takeExposure() || d.lit || rl.IsWindowResized() || was.Minimised != d.input.Minimised, false
	return &d.input, disturbed
}

func (d *devices) add(e input.Event) { d.input.Events = append(d.input.Events, e) }

func (d *devices) readKeyboard() {
	// Letters go first, so that an Enter in the same poll does not end a name without them.
	for char := rl.GetCharPressed(); char != 0; char = rl.GetCharPressed() {
		d.add(input.Event{Kind: input.Typed, Char: char})
	}
	for _, key := range takeKeys() {
		d.pressed[key] = time.Now()
		d.add(input.Press(key))
	}
	for _, key := range repeating {
		if rl.IsKeyPressedRepeat(int32(key)) {
			d.add(input.Event{Kind: input.KeyPressed, Key: key, Repeat: true})
		}
	}
}

// pointer is where the mouse is, in pixels.
func pointer() canvas.Vec {
	at := rl.GetMousePosition()
	return canvas.V(at.X, at.Y).Times(float32(rl.GetRenderWidth()) / float32(max(rl.GetScreenWidth(), 1)))
}

func (d *devices) readMouse(s *scene.Scene) {
	at := pointer()
	moved := at != d.pointer
	d.pointer, d.dragging = at, d.dragging && rl.IsMouseButtonDown(rl.MouseButtonLeft)
	target, hit := s.Click(at)
	switch {
	case takeClick() && hit:
		d.add(target)
		d.dragging = target.Kind == input.Scrubbed
	case moved && d.dragging:
		if e, ok := s.Drag(at); ok {
			d.add(e)
		}
	case moved && target.Kind == input.Clicked:
		d.add(input.Event{Kind: input.Pointed, Item: target.Item})
	}
	// A touchpad scrolls in fractions of a notch.
	if d.wheel -= rl.GetMouseWheelMove(); d.wheel >= 1 || d.wheel <= -1 {
		d.add(input.Event{Kind: input.Scrolled, Step: int(d.wheel)})
		d.wheel = 0
	}
}

var shortLabels = map[input.Key]string{rl.KeyEscape: "Esc", rl.KeyPageUp: "PgUp", rl.KeyPageDown: "PgDn"}

// Label implements scene.Keyboard.
func (d *devices) Label(key input.Key) string {
	label, known := d.labels[key]
	if !known {
		if key < rl.KeyEscape && (key < '0' || key > '9') { // digits are printed on those keys in any layout
			label = strings.ToUpper(rl.GetKeyName(int32(key)))
		}
		label = cmp.Or(label, shortLabels[key], key.String())
		d.labels[key] = label
	}
	return label
}

// Lit implements scene.Keyboard.
func (d *devices) Lit(key input.Key) bool {
	lit := rl.IsKeyDown(int32(key)) || time.Since(d.pressed[key]) < glow
	d.lit = d.lit || lit
	return lit
}
