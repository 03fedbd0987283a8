package scene

import (
	"iter"
	"math/bits"
	"slices"

	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// underlays draws the territories and the expected lines, beneath the snakes.
func (s *Scene) underlays(f field, stage *view.Stage) {
	board, insight := &stage.Match.Board, stage.Insight
	if board.Result() != match.Undecided {
		return
	}
	for _, seat := range board.Seats() {
		if insight.Territory {
			s.shade(f, &insight.Regions[seat], s.skins[seat].wash.Faded(s.palette.wash[seat]))
		}
	}
	for _, seat := range board.Seats() {
		// At a marked move, the review's deeper verdict stands alone.
		if !insight.Lines || slices.ContainsFunc(insight.Marks, func(m view.Mark) bool { return m.Tick == board.Tick && m.Seat == seat }) {
			continue
		}
		// The two lines keep to opposite corners of a cell, so neither hides the other.
		aside := canvas.V(1, 1).Times((float32(seat) - 0.5) * 0.2 * f.cell)
		for step := range expected(board, seat, stage.Sides[seat].Search.Line) {
			s.arrow(f.centre(step.to).Add(aside).Along(vector(step.way), -0.3*f.cell), step.way, 0.5*f.cell, s.tint(seat))
		}
	}
}

// step is a move, and the cell that it leads to.
type step struct {
	to  match.Cell
	way match.Dir
}

// expected follows a line of moves as far as the board goes, leaving out those that ice will swallow.
func expected(board *match.State, seat match.Seat, line []match.Dir) iter.Seq[step] {
	return func(yield func(step) bool) {
		snake := board.Snakes[seat]
		for _, d := range line {
			if snake.Frozen = max(snake.Frozen, 1) - 1; snake.Skipped() {
				continue
			}
			if snake.Head = board.Next(snake.Head, d); !board.Size.Contains(snake.Head) || !yield(step{snake.Head, d}) {
				return
			}
		}
	}
}

// shade tints a set of cells, one run of a row at a time.
func (s *Scene) shade(f field, cells *match.Bitboard, colour canvas.Colour) {
	for y, row := range cells {
		for row != 0 {
			x := bits.TrailingZeros32(row)
			run := bits.TrailingZeros32(^(row >> x))
			area := f.square(match.At(x, y))
			area.W *= float32(run)
			s.Box(area, 0, canvas.Solid(colour))
			row &^= (1<<run - 1) << x
		}
	}
}

// marks draws the move that was played and the better one, on the board before a mistake.
func (s *Scene) marks(f field, stage *view.Stage) {
	board, p := &stage.Match.Board, s.palette
	for _, mark := range stage.Insight.Marks {
		if mark.Tick != board.Tick {
			continue
		}
		head, radius := f.centre(board.Snakes[mark.Seat].Head), max(0.6*f.cell, 10*s.u)
		played, better := head.Along(vector(mark.Played), 0.55*f.cell+radius), head.Along(vector(mark.Better), 0.55*f.cell+radius)
		s.Disc(played, 0.8*radius, canvas.Paint{Fill: p.danger, Edge: p.background, Border: s.hairline()})
		s.cross(played, 0.3*radius, p.background)
		s.Disc(better, radius, canvas.Paint{Fill: p.good, Edge: p.background, Border: s.hairline()})
		s.arrow(better.Along(vector(mark.Better), -0.5*radius), mark.Better, radius, p.background)
	}
}
