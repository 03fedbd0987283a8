package scene

import (
	"math"

	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// chilled is a frozen snake's skin. Its marks take its colour, to tell whose it is.
func (s *Scene) chilled(seat match.Seat) canvas.Hide {
	hide := s.skins[seat].Hide
	hide.Body, hide.Marks, hide.Rim = hide.Body.Mix(s.palette.ice, 0.85), s.tint(seat), s.palette.deepIce
	return hide
}

// icicles stand out from both sides of a frozen body, so that its outline alone tells.
func (s *Scene) icicles(b *body) {
	p := s.palette
	for i := int(b.tip); i < len(b.spine); i++ {
		for half, side := range [2]float32{-1, 1} {
			position := float32(i) + 0.25 + 0.5*float32(half)
			grown := unit(2 * min(position-b.tip, b.neck-position))
			if grown == 0 {
				continue
			}
			rib := b.rib(i, position)
			out := rib.Forward.Side().Times(side)
			base, length := rib.Centre.Along(out, 0.7*rib.HalfWidth), 0.4*b.cell*grown
			s.Spike(base, base.Along(out, length+2*rimWidth(b.cell)), 0.52*b.cell*grown, p.deepIce)
			s.Spike(base, base.Along(out, length), 0.34*b.cell*grown, p.ice.Mix(p.eye, 0.6))
		}
	}
}

// frost rings a frozen head with the time that is left, and hangs a snowflake on the ring.
func (s *Scene) frost(h *head, at canvas.Vec, stage *view.Stage, seat match.Seat) {
	p := s.palette
	left := (float32(stage.Match.Board.Snakes[seat].Frozen) - glideOfPlay(stage)) / match.IceTicks
	const start = -math.Pi / 4 // on a slant, where no snake is heading
	radius, width := 0.92*h.size, 0.14*h.size
	s.Disc(at, radius+width/2, canvas.Paint{Fill: p.ice.Faded(0.2), Edge: p.ice.Faded(0.3), Border: width})
	s.Arc(at, radius, width+2*rimWidth(h.size), start, 2*math.Pi*left, p.deepIce)
	s.Arc(at, radius, width, start, 2*math.Pi*left, p.ice.Mix(p.eye, 0.6))
	s.edible(match.Ice, at.Along(canvas.Unit(start), radius), 0.62*h.size)
}
