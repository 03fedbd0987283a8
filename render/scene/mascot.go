package scene

import (
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// mascot draws a short snake that looks along d, with its head at a point.
func (s *Scene) mascot(at canvas.Vec, d match.Dir, size float32, seat match.Seat, crowned bool) {
	s.figure(at, []match.Dir{d, d, d}, size, seat, crowned)
}

// coiledRival waits at the foot of area. The stronger its level, the longer it is.
func (s *Scene) coiledRival(area canvas.Rect, level int) {
	lap := [...]match.Dir{match.Right, match.Right, match.Up, match.Left, match.Left, match.Up}
	moves := make([]match.Dir, 2*level+2)
	for i := range moves {
		moves[i] = lap[i%len(lap)]
	}
	size := 17 * s.u
	at := area.At(0.5, 1).Add(canvas.V(-size, -0.8*size))
	for _, d := range moves {
		at = at.Along(vector(d), size)
	}
	s.figure(at, moves, size, match.Two, false)
}

// figure draws a snake that is on no board: the one whose head has come to a point by those moves.
func (s *Scene) figure(at canvas.Vec, moves []match.Dir, size float32, seat match.Seat, crowned bool) {
	centre := at
	for _, d := range moves[1:] {
		centre = centre.Along(vector(d), -size)
	}
	s.spine = s.spine[:0]
	for i, exit := range moves[1:] {
		s.spine = append(s.spine, joint{centre, moves[i], exit})
		centre = centre.Along(vector(exit), size)
	}
	way := vector(moves[len(moves)-1])
	b := body{spine: s.spine, tip: tipInset, neck: float32(len(s.spine)), cell: size, hide: &s.hides[seat]}
	h := head{at: [2]canvas.Vec{at, at}, forward: way, gaze: way, size: size, hide: b.hide, crowned: crowned}
	s.cap(&b, b.tip)
	s.skull(&h, at)
	s.ribbon(&b)
	s.throat(&b, &h)
	s.face(&h, at)
}
