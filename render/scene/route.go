package scene

import (
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// route draws the autopilot's way to its apple. It goes over the snake, since it counts on cells
// that the tail has yet to leave: there it is dotted.
func (s *Scene) route(f field, stage *view.Stage) {
	board := &stage.Match.Board
	width, from := max(0.12*f.cell, 1.5*s.hairline()), board.Snakes[match.One].Head
	for step := range expected(board, match.One, stage.Insight.Route) {
		by, body := step.way.Offset(), &board.Bodies[match.One]
		start, end := f.centre(from), f.centre(step.to)
		edge := start.Add(end).Times(0.5)
		beside := step.to == match.Cell{X: from.X + by.X, Y: from.Y + by.Y} // and not through an edge or a portal
		if beside && !body.Has(from) {
			s.Line(start, edge, width, s.palette.accent)
		}
		if body.Has(step.to) {
			s.Disc(end, 1.5*width, canvas.Paint{Fill: s.palette.accent, Edge: s.palette.background, Border: s.hairline()})
		} else if beside && !board.Apples.Has(step.to) {
			s.Line(edge, end, width, s.palette.accent)
		}
		from = step.to
	}
}
