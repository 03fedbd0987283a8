package scene

import (
	"slices"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// target is a place to click.
type target struct {
	area  canvas.Rect
	event input.Event
}

// list is how a picture's scrolling rows stand, in their own numbers.
type list struct {
	pitch               float32 // of a row; 0 if there is no list
	first, last, cursor int
}

func (s *Scene) clickable(area canvas.Rect, e input.Event) {
	s.targets = append(s.targets, target{area, e})
}

// Click is what a click at p asks for in the last picture, if anything.
func (s *Scene) Click(p canvas.Vec) (input.Event, bool) {
	for _, t := range slices.Backward(s.targets) {
		if t.area.Contains(p) {
			return s.resolve(t, p), true
		}
	}
	return input.Event{}, false
}

// Drag is the tick under p on the timeline, however far above or below it p has strayed.
func (s *Scene) Drag(p canvas.Vec) (input.Event, bool) {
	for _, t := range s.targets {
		if t.event.Kind == input.Scrubbed {
			return s.resolve(t, p), true
		}
	}
	return input.Event{}, false
}

// resolve scales the event's cell and tick, which stand for the target's far corner, to p.
func (s *Scene) resolve(t target, p canvas.Vec) input.Event {
	e, across, down := t.event, unit((p.X-t.area.X)/t.area.W), unit((p.Y-t.area.Y)/t.area.H)
	e.Tick = match.Tick(canvas.Round(across * float32(e.Tick)))
	if s.turned {
		across, down = 1-down, across
	}
	e.Cell = match.At(int(across*float32(e.Cell.X)), int(down*float32(e.Cell.Y)))
	return e
}

// Scroll is the event that moves the last picture's list up by that many pixels, in whole rows, and
// how many pixels those are. A list follows its cursor, so that first goes to the list's edge.
func (s *Scene) Scroll(pixels float32) (e input.Event, used float32) {
	if s.list.pitch == 0 {
		return e, 0
	}
	rows, edge := int(pixels/s.list.pitch), s.list.last
	if rows < 0 {
		edge = s.list.first
	}
	return input.Event{Kind: input.Scrolled, Step: edge - s.list.cursor + rows}, float32(rows) * s.list.pitch
}

// Steering reports whether the view is of snakes that people can turn now.
func (s *Scene) Steering() bool {
	return s.view != nil && s.view.Layout == view.Arena && s.view.Banner == "" && s.view.Stage.Phase <= view.Playing
}

// Stepping reports whether the view is of a snake that makes one move for each swipe.
func (s *Scene) Stepping() bool { return s.view != nil && s.view.Layout == view.Solving }

// Swipe is the turn that a swipe on the screen asks for. Each seat has the half in which its snake starts.
func (s *Scene) Swipe(from canvas.Vec, on match.Dir) input.Event {
	e, far := input.Event{Kind: input.Swiped, Dir: on}, from.X > s.Bounds.W/2
	if s.turned {
		e.Dir = (on + 1) & 3
	}
	if s.shape == upright {
		far = from.Y < s.Bounds.H/2
	}
	if far {
		e.Pad = match.Two
	}
	return e
}

// Typing reports whether the view has a text that is being edited.
func (s *Scene) Typing() bool { return s.view != nil && s.view.Typing }
