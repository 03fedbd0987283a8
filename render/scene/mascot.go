package scene

import (
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// mascot draws a short snake that looks along d, with its head at a point.
func (s *Scene) mascot(at canvas.Vec, d match.Dir, size float32, seat match.Seat, crowned bool) {
	s.figure(at.Along(vector(d), -2*size), []match.Dir{d, d, d}, size, seat, crowned)
}

// coiledRival waits at the foot of area. The stronger its level, the longer it is.
func (s *Scene) coiledRival(area canvas.Rect, level int) {
	lap := [...]match.Dir{match.Right, match.Right, match.Up, match.Left, match.Left, match.Up}
	moves := make([]match.Dir, 2*level+2)
	for i := range moves {
		moves[i] = lap[i%len(lap)]
	}
	coils := float32(len(moves)/3 + 1)
	size := min(17*s.u, area.H/(coils+0.5))
	s.figure(area.At(0.5, 1).Add(canvas.V(0, -0.8*size)), moves, size, match.Two, false)
}

// figure draws a snake that is on no board. The first move led into its tail's cell, and the rest
// lead on to its head.
func (s *Scene) figure(tail canvas.Vec, moves []match.Dir, size float32, seat match.Seat, crowned bool) {
	at := tail
	s.spine = s.spine[:0]
	for i, exit := range moves[1:] {
		s.spine = append(s.spine, joint{centre: at, entry: moves[i], exit: exit})
		at = at.Along(vector(exit), size)
	}
	way := vector(moves[len(moves)-1])
	b := body{spine: s.spine, tip: tipInset, neck: float32(len(s.spine)), cell: size, hide: s.hides[seat]}
	h := head{at: [2]canvas.Vec{at, at}, forward: way, gaze: way, size: size, hide: b.hide, crowned: crowned}
	s.cap(&b, b.tip)
	s.skull(&h, at)
	s.ribbon(&b)
	s.throat(&b, &h)
	s.face(&h, at)
}
