package render

import (
	"slices"
	"time"

	"snakeduel/internal/input"
)

// devices turns a back end's report into the app's input.
type devices struct {
	keyboard keyboard
	pointer  pointer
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
	events, taken := d.frame.Events[:0], 0
	for _, a := range r.actions {
		if more = d.outdated && (a.kind == pointerMove || a.kind == pointerDown); more {
			break
		}
		if e, ok := d.meaning(a); ok {
			events = append(events, e)
			d.outdated = d.outdated || a.kind != pointerMove
		}
		taken++
	}
	r.actions = slices.Delete(r.actions, 0, taken)
	d.frame = input.Frame{Events: d.pads.read(events, r.Pads[:], now), Unfocused: r.Unfocused, Minimised: r.Minimised}
	d.outdated = d.outdated || len(d.frame.Events) > len(events)
	return d.frame, more
}

func (d *devices) meaning(a action) (e input.Event, ok bool) {
	switch a.kind {
	case plainEvent:
		if a.event.Kind == input.KeyPressed && !a.event.Repeat {
			d.keyboard.press(a.event.Key)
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
	}
	return e, false
}
