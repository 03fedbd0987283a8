package render

import (
	"snakeduel/internal/input"
	"snakeduel/match"
	"snakeduel/render/canvas"
	"snakeduel/render/scene"
)

// A finger's travel, in CSS pixels.
const (
	tapSlop    = 9  // up to here it has stayed in place
	firstSwipe = 12 // from here its direction counts, if that is clear
	laterSwipe = 22 // for a further turn, so that the hook of a lifting thumb is none
	// clearly is how much further it must have gone along one axis than along the other.
	clearly = 1.4
)

// fingers finds what touches ask of a scene's last picture: taps, scrolls, scrubs and swipes.
type fingers struct {
	scene   *scene.Scene
	touches map[int]finger
}

type finger struct {
	start, anchor canvas.Vec // its travel is measured from the anchor, which follows it
	moved         bool
	scrubbing     bool
	swiped        bool
	last          match.Dir // of its swipes
}

func (f *fingers) down(id int, at canvas.Vec) (input.Event, bool) {
	target, _ := f.scene.Click(at)
	scrubbing := target.Kind == input.Scrubbed
	f.touches[id] = finger{start: at, anchor: at, scrubbing: scrubbing}
	return target, scrubbing
}

func (f *fingers) move(id int, to canvas.Vec) (e input.Event, ok bool) {
	touch, known := f.touches[id]
	if !known {
		return e, false
	}
	touch.moved = touch.moved || to.Sub(touch.start).Len() > tapSlop*f.scene.Density
	switch {
	case touch.scrubbing:
		e, ok = f.scene.Drag(to)
	case f.scene.Steering():
		e, ok = f.swipe(&touch, to)
	case f.scene.Stepping():
		e, ok = f.step(&touch, to)
	default:
		var used float32
		e, used = f.scene.Scroll(touch.anchor.Y - to.Y)
		touch.anchor.Y, ok = touch.anchor.Y-used, used != 0
	}
	f.touches[id] = touch
	return e, ok
}

// swipe gives a turn as soon as a finger's direction is clear, and another whenever that changes.
func (f *fingers) swipe(touch *finger, to canvas.Vec) (input.Event, bool) {
	dir, along, across := bearing(to.Sub(touch.anchor))
	needed := float32(firstSwipe)
	if touch.swiped && dir != touch.last {
		needed = laterSwipe
	}
	if along < needed*f.scene.Density || along < clearly*across {
		return input.Event{}, false
	}
	fresh := !touch.swiped || dir != touch.last
	touch.anchor, touch.swiped, touch.last = to, true, dir
	return f.scene.Swipe(touch.start, dir), fresh
}

// step gives a finger's one move, once that is beyond doubt: in a puzzle, a wrong guess would count against the solver.
func (f *fingers) step(touch *finger, to canvas.Vec) (input.Event, bool) {
	dir, along, across := bearing(to.Sub(touch.start))
	if touch.swiped || along < laterSwipe*f.scene.Density || along < clearly*across {
		return input.Event{}, false
	}
	touch.swiped = true
	return f.scene.Swipe(touch.start, dir), true
}

// up makes a tap of a finger that stayed in place, and a turn of a flick too short or too slanted
// to have made one yet.
func (f *fingers) up(id int, at canvas.Vec) (e input.Event, ok bool) {
	e, ok = f.move(id, at)
	touch, known := f.touches[id]
	delete(f.touches, id)
	switch {
	case ok, !known, touch.scrubbing, touch.swiped:
	case !touch.moved:
		e, ok = f.scene.Click(touch.start)
		// A swipe that fell short must not turn the snake towards where it happened to be.
		ok = ok && (e.Kind != input.BoardClicked || !f.scene.Steering())
	case f.scene.Steering():
		dir, _, _ := bearing(at.Sub(touch.start))
		e, ok = f.scene.Swipe(touch.start, dir), true
	}
	return e, ok
}

// bearing is the direction in which a way mostly leads, and how far it leads along and across that.
func bearing(way canvas.Vec) (dir match.Dir, along, across float32) {
	for d, length := range [...]float32{match.Up: -way.Y, match.Right: way.X, match.Down: way.Y, match.Left: -way.X} {
		if length > along {
			dir, along = match.Dir(d), length
		}
	}
	return dir, along, min(max(way.X, -way.X), max(way.Y, -way.Y))
}
