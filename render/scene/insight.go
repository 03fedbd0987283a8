package scene

import (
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
			s.shade(f, &insight.Regions[seat], s.hides[seat].Body.Faded(s.palette.wash[seat]))
		}
	}
	for _, seat := range board.Seats() {
		// At a marked move, the review's deeper verdict stands alone.
		if !insight.Lines || slices.ContainsFunc(insight.Marks, func(m view.Mark) bool { return m.Tick == board.Tick && m.Seat == seat }) {
			continue
		}
		// The two lines keep to opposite corners of a cell, so neither hides the other.
		aside, c := canvas.V(1, 1).Times((float32(seat)-0.5)*0.2*f.cell), board.Snakes[seat].Head
		for _, d := range stage.Sides[seat].Search.Line {
			if c = board.Next(c, d); !board.Size.Contains(c) {
				break
			}
			s.arrow(f.centre(c).Add(aside).Along(vector(d), -0.3*f.cell), d, 0.5*f.cell, s.tint(seat))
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
