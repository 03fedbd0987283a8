package scene

import (
	"math"
	"time"

	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// portalNames tell the pairs apart where their colours cannot.
var portalNames = [match.MaxPortals]string{"A", "B", "C", "D"}

// passage is the way of a body through a portal: the middles of the two ends.
type passage struct {
	in, out canvas.Vec
	taken   bool
}

func (f field) passage(board *match.State, from match.Cell, d match.Dir) passage {
	in, out, ok := board.Through(from, d)
	return passage{f.centre(in), f.centre(out), ok}
}

// whirls is the part of the portals that lies under the snakes.
func (s *Scene) whirls(f field, stage *view.Stage) {
	for pair, portal := range stage.Match.Board.Portals() {
		for _, c := range portal {
			s.whirl(f.centre(c), f.cell, pair, s.spin(stage.Time, 2500*time.Millisecond))
		}
	}
}

func (s *Scene) whirl(at canvas.Vec, size float32, pair int, turn float32) {
	const arms = 3
	colour, ink := s.palette.portals[pair], s.palette.ink
	s.Disc(at, 0.68*size, canvas.Paint{Fill: colour.Mix(ink, 0.72), Edge: colour.Mix(ink, 0.5), Border: rimWidth(size)})
	for arm := range arms {
		// An arc about a point beside the middle winds outwards.
		angle := turn + 2*math.Pi*float32(arm)/arms
		s.Arc(at.Along(canvas.Unit(angle+2.6), 0.13*size), 0.43*size, 0.11*size, angle, 2.3, colour)
	}
}

// pits is the part of the portals that lies over the snakes, and into which they sink.
func (s *Scene) pits(f field, board *match.State) {
	for pair, portal := range board.Portals() {
		for _, c := range portal {
			s.pit(f.centre(c), f.cell, pair)
		}
	}
}

func (s *Scene) pit(at canvas.Vec, size float32, pair int) {
	s.Disc(at, 0.31*size, canvas.Paint{Fill: s.palette.ink, Blur: 0.14 * size})
	s.Text(portalNames[pair], at, lettering(0.5*size, s.palette.eye))
}

// funnels lead a body from the edge of a portal's cell down to its middle, at both ends.
func (s *Scene) funnels(b *body, h *head) {
	for i := int(b.tip); i < len(b.spine); i++ {
		through, edge := &b.spine[i].passage, float32(i+1)
		if !through.taken {
			continue
		}
		mouth, length := b.rib(i, edge), min(0.5, edge-b.tip)
		mouth.Bend = 0
		reach := float32(0.5)
		if i < len(b.spine)-1 {
			mouth.Centre = through.in.Along(mouth.Forward, -b.cell/2)
			s.funnel(b, mouth, length)
		} else { // the head is on its way through, and its throat leads in
			reach = min(b.neck-float32(i), reach)
			mouth.HalfWidth *= 1 - h.shrunk[0]
		}
		mouth.Centre = through.out.Along(mouth.Forward, reach*b.cell)
		s.funnel(b, mouth, -min(length, reach))
	}
}

// funnel narrows from a rib over that many cells ahead of it, or behind.
func (s *Scene) funnel(b *body, from canvas.Rib, cells float32) {
	to := from
	to.Centre, to.HalfWidth, to.Distance = from.Centre.Along(from.Forward, cells*b.cell), throatShare*from.HalfWidth, from.Distance-cells
	s.Ribbon(from, to, b.cell, &b.hide)
}
