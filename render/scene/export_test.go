package scene

import (
	"iter"

	"snakeduel/internal/input"
	"snakeduel/render/canvas"
)

// Targets yields the last picture's places to click.
func (s *Scene) Targets() iter.Seq2[canvas.Rect, input.Event] {
	return func(yield func(canvas.Rect, input.Event) bool) {
		for _, t := range s.targets {
			if !yield(t.area, t.event) {
				return
			}
		}
	}
}
