package scene

import (
	"snakeduel/internal/view"
	"snakeduel/render/canvas"
)

// features is the build of a face, in cells.
type features struct {
	half  canvas.Vec // of the head: along it, and across
	eye   float32    // its radius
	iris  uint32     // if not 0, the eye has this colour and a slit pupil
	lids  float32    // how far shut they are at rest
	scowl float32    // the slant of its brows; 0 for none
}

var faces = [...]features{
	view.Nobody:    {half: canvas.Vec{X: 0.6, Y: 0.52}, eye: 0.255},
	view.Hatchling: {half: canvas.Vec{X: 0.6, Y: 0.58}, eye: 0.29},
	view.Garter:    {half: canvas.Vec{X: 0.6, Y: 0.52}, eye: 0.23, lids: 0.15},
	view.Racer:     {half: canvas.Vec{X: 0.66, Y: 0.5}, eye: 0.22},
	view.Adder:     {half: canvas.Vec{X: 0.6, Y: 0.54}, eye: 0.21},
	view.Viper:     {half: canvas.Vec{X: 0.6, Y: 0.56}, eye: 0.24, iris: 0xffe14d, scowl: 1},
	view.Cobra:     {half: canvas.Vec{X: 0.58, Y: 0.48}, eye: 0.23, lids: 0.42},
	view.Mamba:     {half: canvas.Vec{X: 0.68, Y: 0.48}, eye: 0.22, iris: 0x9ff5ff, scowl: 0.7},
	view.Basilisk:  {half: canvas.Vec{X: 0.64, Y: 0.54}, eye: 0.24, iris: 0xff7a45, scowl: 0.8},
}

var sides = [2]float32{-1, 1}

func (s *Scene) face(h *head, at canvas.Vec) {
	p, rim := s.palette, rimWidth(h.size)
	s.Turned(at, h.forward, faces[h.rival].half.Times(h.size).Sub(canvas.V(rim, rim)), h.size, canvas.Solid(h.hide.Body))
	s.traitUpon(h, at)
	open := h.mouth > 0.05 && !h.dazed
	if open {
		half := canvas.V(0.06+0.13*h.mouth, 0.14+0.16*h.mouth).Times(h.size)
		s.Turned(h.spot(at, 0.45-0.08*h.mouth, 0), h.forward, half, h.size, canvas.Paint{Fill: p.apple.Mix(p.ink, 0.55), Edge: p.ink, Border: rim})
	}
	if h.crowned {
		// It sits behind the eyes, and a little above the neck when that lies sideways.
		s.crown(h.spot(at, -0.72, 0).Add(canvas.V(0, -0.3*h.size*max(h.forward.X, -h.forward.X))), 1.1*h.size)
	}
	for _, side := range sides {
		if !open {
			s.Disc(h.spot(at, 0.38, 0.13*side), 0.04*h.size, canvas.Solid(h.hide.Rim))
		}
		s.eye(h, h.spot(at, -0.04, 0.28*side))
		s.brow(h, at, side)
	}
}

func (s *Scene) eye(h *head, at canvas.Vec) {
	p, build := s.palette, &faces[h.rival]
	radius, lids, pupil := build.eye*h.size, max(h.lids, build.lids), float32(0.5)
	if h.feeling == view.Startled && h.lids == 0 {
		radius, lids, pupil = 1.2*radius, 0, 0.28
	}
	ball := canvas.Paint{Fill: p.eye, Edge: h.hide.Rim, Border: 0.75 * rimWidth(h.size)}
	lid, across := ball, h.forward.Side()
	lid.Fill = h.hide.Body.Mix(h.hide.Rim, 0.2)
	switch {
	case h.dazed:
		s.Disc(at, radius, ball)
		s.cross(at, 0.4*radius, p.ink)
		return
	case lids == 1, h.feeling == view.Pleased:
		// Sleep bends a shut eye one way, and glee the other.
		bend := float32(0.3)
		if lids < 1 {
			bend = -0.3
		}
		s.Disc(at, radius, lid)
		for _, side := range sides {
			s.Line(at.Along(h.forward, bend*radius), at.Along(across, 0.55*side*radius).Along(h.forward, -0.4*bend*radius), 0.27*radius, s.against(lid.Fill))
		}
		return
	case lids > 0:
		s.Disc(at, radius, lid)
	}
	if build.iris != 0 {
		ball.Fill = s.coloured(build.iris, p.eye)
	}
	opening := canvas.V(radius*(1-lids), radius*(1-0.15*lids))
	at = at.Along(h.forward, 0.7*lids*radius)
	s.Turned(at, h.forward, opening, radius, ball)
	at = at.Along(h.gaze, 0.3*opening.X)
	if build.iris != 0 {
		s.Turned(at, h.forward, canvas.V(0.68*opening.X, 0.22*radius), radius, canvas.Solid(p.ink))
		return
	}
	s.Turned(at, h.forward, canvas.V(min(pupil*radius, 0.75*opening.X), pupil*radius), radius, canvas.Solid(p.ink))
	s.Disc(at.Along(canvas.V(-1, -1), 0.34*pupil*opening.X), 0.3*pupil*opening.X, canvas.Solid(p.eye))
}

func (s *Scene) brow(h *head, at canvas.Vec, side float32) {
	scowl := faces[h.rival].scowl
	if h.feeling == view.Cross {
		scowl = 1.3
	}
	if scowl > 0 && !h.dazed && h.feeling != view.Startled {
		s.Line(h.spot(at, -0.24+0.13*scowl, 0.09*side), h.spot(at, -0.24-0.07*scowl, 0.46*side), 0.11*h.size, s.against(h.hide.Body))
	}
}

// against is ink, or its opposite on a colour too dark for that.
func (s *Scene) against(ground canvas.Colour) canvas.Colour {
	if int(ground.R)+int(ground.G)+int(ground.B) < 200 {
		return s.palette.eye
	}
	return s.palette.ink
}

// coloured is a colour, or what stands for it in the theme that has none.
func (s *Scene) coloured(rgb uint32, inMono canvas.Colour) canvas.Colour {
	if s.view.Look.Theme == view.Mono {
		return inMono
	}
	return hex(rgb)
}
