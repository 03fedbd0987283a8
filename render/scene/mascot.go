package scene

import (
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// mascot draws a short snake that looks along d, with its head at a point.
func (s *Scene) mascot(at canvas.Vec, d match.Dir, size float32, seat match.Seat, crowned bool) {
	s.figure(at, []match.Dir{d, d, d}, &s.skins[seat], head{size: size, crowned: crowned})
}

// swatch draws the snake that an item of a menu stands for.
func (s *Scene) swatch(at canvas.Vec, item *view.Item) {
	skin := skinOf(&s.view.Look, item.Seat, item.Rival)
	s.figure(at, []match.Dir{match.Right, match.Right, match.Right}, &skin, head{size: 13 * s.u})
}

// figure draws a snake that is on no board, with its head at a point. The first move led into its
// tail's cell, and the rest lead on to the head, of which h has the size and the expression.
func (s *Scene) figure(at canvas.Vec, moves []match.Dir, skin *skin, h head) {
	cell := at
	for _, d := range moves[1:] {
		cell = cell.Along(vector(d), -h.size)
	}
	s.spine = s.spine[:0]
	for i, exit := range moves[1:] {
		s.spine = append(s.spine, joint{centre: cell, entry: moves[i], exit: exit})
		cell = cell.Along(vector(exit), h.size)
	}
	way := vector(moves[len(moves)-1])
	b := body{spine: s.spine, tip: tipInset, neck: float32(len(s.spine)), cell: h.size, hide: skin.Hide}
	h.at, h.forward, h.gaze, h.hide, h.rival = [2]canvas.Vec{at, at}, way, way, b.hide, skin.rival
	if b.neck > b.tip {
		s.cap(&b, b.tip)
	}
	s.skull(&h, at)
	s.ribbon(&b)
	s.throat(&b, &h)
	s.face(&h, at)
}
