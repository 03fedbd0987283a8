package scene

import (
	"snakeduel/internal/view"
	"snakeduel/render/canvas"
)

// A trait is what gives a rival's head an outline of its own.

// traitBehind draws the part that lies under the head and the neck.
func (s *Scene) traitBehind(h *head, at canvas.Vec) {
	flesh := canvas.Paint{Fill: h.hide.Body, Edge: h.hide.Rim, Border: rimWidth(h.size)}
	if h.rival == view.Cobra { // its hood
		s.Turned(h.spot(at, -0.42, 0), h.forward, canvas.V(0.66, 0.88).Times(h.size), h.size, flesh)
	}
	for _, side := range sides {
		spike := func(baseAhead, baseAside, ahead, aside, width float32, colour canvas.Colour) {
			base, tip := h.spot(at, baseAhead, baseAside*side), h.spot(at, ahead, aside*side)
			s.Spike(base, tip.Along(tip.Sub(base).Direction(), 2*flesh.Border), width*h.size+2.5*flesh.Border, h.hide.Rim)
			s.Spike(base, tip, width*h.size, colour)
		}
		switch h.rival {
		case view.Racer: // the ends of its goggles' strap, both on one side
			spike(-0.15, 0.42*side, -0.75+0.2*side, (0.85+0.13*side)*side, 0.26, s.coloured(0xe8444a, lcdMid))
		case view.Adder: // its cheeks
			s.Disc(h.spot(at, 0.17, 0.43*side), 0.32*h.size, flesh)
		case view.Viper: // its horns and fangs
			spike(-0.2, 0.3, -0.68, 0.76, 0.36, h.hide.Marks)
			spike(0.4, 0.22, 0.8, 0.2, 0.2, s.palette.eye)
		case view.Cobra:
			s.Disc(h.spot(at, -0.46, 0.63*side), 0.15*h.size, canvas.Paint{Fill: s.palette.eye, Edge: h.hide.Marks, Border: 0.08 * h.size})
		case view.Basilisk: // its frill
			spike(0, 0.3, -0.08, 0.86, 0.34, h.hide.Marks)
			spike(-0.15, 0.3, -0.55, 0.92, 0.36, h.hide.Marks)
			spike(-0.3, 0.2, -0.98, 0.72, 0.36, h.hide.Marks)
		default:
		}
	}
}

// traitUpon draws the part that lies on the head, under the eyes.
func (s *Scene) traitUpon(h *head, at canvas.Vec) {
	p, rim := s.palette, rimWidth(h.size)
	switch h.rival {
	case view.Hatchling:
		s.eggshell(h, at)
	case view.Garter: // its spectacles
		for _, side := range sides {
			s.Disc(h.spot(at, -0.04, 0.3*side), 0.35*h.size, canvas.Paint{Fill: p.eye.Mix(h.hide.Body, 0.45), Edge: h.hide.Marks, Border: 0.08 * h.size})
		}
	case view.Racer: // its goggles
		s.Turned(h.spot(at, -0.04, 0), h.forward, canvas.V(0.31, 0.6).Times(h.size), h.size, canvas.Paint{Fill: s.coloured(0xe8444a, lcdMid), Edge: p.ink, Border: 0.7 * rim})
	case view.Adder:
		for _, side := range sides {
			s.Disc(h.spot(at, 0.17, 0.43*side), 0.32*h.size-rim, canvas.Solid(h.hide.Body))
			s.Disc(h.spot(at, 0.24, 0.48*side), 0.14*h.size, canvas.Solid(s.coloured(0xf0806e, lcd)))
		}
	case view.Mamba: // a blaze down its snout
		s.Spike(h.spot(at, -0.62, 0), h.spot(at, 0.3, 0), 0.2*h.size, h.hide.Marks)
	default:
	}
}

// eggshell is the half that the youngest still wears as a cap.
func (s *Scene) eggshell(h *head, at canvas.Vec) {
	shell := canvas.Paint{Fill: s.coloured(0xfffaf0, s.palette.eye), Edge: h.hide.Rim, Border: rimWidth(h.size)}
	s.Disc(h.spot(at, -0.5, 0), 0.6*h.size, shell)
	s.Turned(h.spot(at, 0, 0), h.forward, canvas.V(0.34, 0.5).Times(h.size), 0.2*h.size, canvas.Solid(h.hide.Body))
	for _, aside := range [3]float32{-0.33, 0, 0.33} {
		s.Spike(h.spot(at, -0.3, aside), h.spot(at, -0.7, aside), 0.42*h.size, h.hide.Rim)
		s.Spike(h.spot(at, -0.25, aside), h.spot(at, -0.58, aside), 0.34*h.size, h.hide.Body)
	}
}
