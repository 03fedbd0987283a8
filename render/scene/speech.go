package scene

import (
	"math"
	"time"

	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// bubble draws the ground for words that a seat speaks from a point.
func (s *Scene) bubble(box canvas.Rect, from canvas.Vec, edge canvas.Colour) {
	inner := box.Inset(min(16*s.u, box.W/2), min(16*s.u, box.H/2))
	s.Spike(nearestIn(inner, from), from, min(26*s.u, 1.2*box.H), edge)
	s.Box(box, 11*s.u, canvas.Paint{Fill: s.palette.panel, Edge: edge, Border: 2 * s.hairline()})
}

func nearestIn(area canvas.Rect, to canvas.Vec) canvas.Vec {
	return canvas.V(min(max(to.X, area.X), area.X+area.W), min(max(to.Y, area.Y), area.Y+area.H))
}

// speech hangs what each rival says under its end of the score bar, where it hides none of the board.
func (s *Scene) speech(strip canvas.Rect, stage *view.Stage) {
	style := s.bold(14).Aligned(canvas.Centre)
	if stage.Phase == view.Countdown { // so that the atlas need not grow in play
		s.Width("abcdefghijklmnopqrstuvwxyz ABCDEFGHIJKLMNOPQRSTUVWXYZ.,'!?…", style)
	}
	if s.view.Banner != "" || stage.OvertimeNear || s.filming() {
		return
	}
	room := strip.W
	if stage.Sides[match.One].Says != "" && stage.Sides[match.Two].Says != "" {
		room /= 2
	}
	for seat := range stage.Sides {
		if says := stage.Sides[seat].Says; says != "" {
			width := min(s.Width(says, style)+24*s.u, room)
			box := canvas.R(strip.X+(strip.W-width)*float32(seat), strip.Y-s.u, width, strip.H+s.u)
			speaker := strip.At(float32(seat), 0).Add(canvas.V(40*s.u*(1-2*float32(seat)), -8*s.u))
			s.bubble(box, speaker, s.tint(match.Seat(seat)))
			s.fitted(says, box.Inset(8*s.u, 0), style)
		}
	}
}

// snores marks a rival that is nodding off with a ring that closes as the nap begins, and then with Zs.
func (s *Scene) snores(f field, stage *view.Stage) {
	p := s.palette
	for seat := range stage.Sides {
		drowsiness, snake := stage.Sides[seat].Drowsiness, &stage.Match.Board.Snakes[seat]
		if drowsiness == 0 || stage.Match.Board.Result() != match.Undecided {
			continue
		}
		head := f.centre(snake.Head).Along(vector(f.shown(snake.Heading)), (glide(stage, match.Seat(seat))-1)*f.cell)
		size, away := max(f.cell, 24*s.u), canvas.V(0.71, -0.71) // on a slant, where no snake is heading
		if drowsiness < view.Asleep {
			s.Arc(head, 1.05*f.cell, 0.2*f.cell, -math.Pi/4, 2*math.Pi*drowsiness, p.panel)
			s.Arc(head, 1.05*f.cell, 0.1*f.cell, -math.Pi/4, 2*math.Pi*drowsiness, p.text)
			s.zed(head.Along(away, 1.05*f.cell), 0.19*size)
			continue
		}
		const snore = 1100 * time.Millisecond
		rise := s.spin(stage.Time, snore) / (2 * math.Pi)
		for i := range 3 {
			age := (float32(i) + rise) / 3
			s.zed(head.Along(away, lerp(0.55, 1.9, age)*size), lerp(0.13, 0.27, age)*size*unit(6*(1-age)))
		}
	}
}

// zed is a letter Z that shows on any ground.
func (s *Scene) zed(at canvas.Vec, reach float32) {
	corners := [...]canvas.Vec{{X: -0.85, Y: -1}, {X: 0.85, Y: -1}, {X: -0.85, Y: 1}, {X: 0.85, Y: 1}}
	for coat, colour := range [2]canvas.Colour{s.palette.panel, s.palette.text} {
		for i := range corners[1:] {
			s.Line(at.Along(corners[i], reach), at.Along(corners[i+1], reach), (0.95-0.45*float32(coat))*reach, colour)
		}
	}
}

// partingWords is what a rival says to the person whom it has played, over the last board.
func (s *Scene) partingWords(f field, stage *view.Stage) {
	for seat := range match.Seat(len(stage.Sides)) {
		if says, style := stage.Sides[seat].Says, s.bold(14).Aligned(canvas.Centre); says != "" && stage.Sides[seat.Rival()].Person {
			face, size := f.framed().At(1, 0).Add(canvas.V(-26*s.u, -13*s.u)), 24*s.u
			width := min(s.Width(says, style)+24*s.u, f.W-50*s.u)
			box := canvas.R(face.X-1.4*size-width, face.Y-14*s.u, width, 28*s.u)
			s.bubble(box, face.Add(canvas.V(-0.8*size, 0)), s.tint(seat))
			s.fitted(says, box.Inset(8*s.u, 0), style)
			s.figure(face, []match.Dir{match.Down}, &s.skins[seat], head{size: size, feeling: stage.Sides[seat].Feeling})
		}
	}
}
