package render

import (
	"cmp"
	"slices"
	"time"

	"snakeduel/internal/input"
	"snakeduel/render/scene"
)

// devices turns a back end's report into the app's input.
type devices struct {
	keyboard keyboard
	pointer  pointer
	fingers  fingers
	scene    *scene.Scene
	pads     gamepads
	frame    input.Frame
	outdated bool // an event may have changed the screen since the targets were laid out
}

// read takes a report's actions. It stops, with more to come, at one that aims at outdated targets:
// the second of two quick clicks must land on what the first one opened.
func (d *devices) read(r *Report, now time.Time) (frame input.Frame, more bool) {
	if d.frame.Unfocused != r.Unfocused {
		d.keyboard.forget()
	}
	d.keyboard.now = now
	if device := &d.scene.Device; device.Handheld != r.Touchscreen {
		device.Handheld, device.Touch = r.Touchscreen, r.Touchscreen
	}
	d.scene.Density = cmp.Or(r.Density, 1)
	events, taken := d.frame.Events[:0], 0
	for _, a := range r.actions {
		if more = d.outdated && d.aims(a); more {
			break
		}
		if e, ok := d.meaning(a); ok {
			events = append(events, e)
			d.outdated = d.outdated || a.kind != pointerMove && e.Kind != input.Swiped
		}
		taken++
	}
	r.actions = slices.Delete(r.actions, 0, taken)
	d.frame = input.Frame{Events: d.pads.read(events, r.Pads[:], now), Unfocused: r.Unfocused, Minimised: r.Minimised}
	d.outdated = d.outdated || len(d.frame.Events) > len(events)
	return d.frame, more
}

// aims reports whether an action's meaning depends on where things lie in the picture.
func (d *devices) aims(a action) bool {
	return a.kind == pointerMove || a.kind == pointerDown || a.kind >= touchDown && !d.scene.Steering()
}

func (d *devices) meaning(a action) (e input.Event, ok bool) {
	switch a.kind {
	case plainEvent:
		if a.event.Kind == input.KeyPressed && !a.event.Repeat {
			d.keyboard.press(a.event.Key)
			a.event.Paste = d.keyboard.pastes(a.event.Key)
			d.scene.Touch = d.scene.Touch && d.scene.Typing() // a phone's own keyboard is no sign of another
		}
		return a.event, true
	case keyUp:
		d.keyboard.release(a.event.Key)
	case pointerMove:
		return d.pointer.move(a.at)
	case pointerDown:
		return d.pointer.press(a.at)
	case pointerUp:
		d.pointer.dragging = false
	case wheelTurn:
		return d.pointer.scroll(a.notches)
	case touchDown:
		d.scene.Touch = true
		return d.fingers.down(a.finger, a.at)
	case touchMove:
		return d.fingers.move(a.finger, a.at)
	case touchUp:
		return d.fingers.up(a.finger, a.at)
	case touchCancel:
		delete(d.fingers.touches, a.finger)
	}
	return e, false
}
