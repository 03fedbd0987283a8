package scene

import (
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// introductions labels each snake before it moves, and counts down.
func (s *Scene) introductions(f field, room canvas.Rect, stage *view.Stage) {
	board := &stage.Match.Board
	var tags [2]canvas.Rect
	for _, seat := range board.Seats() {
		side, snake := &stage.Sides[seat], &board.Snakes[seat]
		if side.Person {
			first := snake.Heading
			if len(side.Turns) > 0 {
				first = side.Turns[0]
			}
			first = f.shown(first)
			s.arrow(f.centre(snake.Head).Along(vector(first), 0.95*f.cell), first, 0.6*f.cell, s.palette.text)
		}
		if side.Line != "" && stage.Match.Round == 1 && board.Tick == 0 && stage.Sides[seat.Rival()].Person {
			tags[seat] = s.greeting(f, stage, seat)
		} else {
			tags[seat] = s.nameTag(f, stage, seat)
		}
	}
	if stage.Count > 0 {
		box := clearOfHeads(f, room, board, 110*s.u, 110*s.u, tags[:]...)
		radius := box.W / 2
		if !s.view.Look.Calm {
			radius *= lerp(0.85, 1, pop(stage.Beat*3))
		}
		s.Disc(box.Centre(), radius, canvas.Paint{Fill: s.palette.panel.Faded(0.9), Edge: s.palette.accent, Border: 4 * s.u})
		s.Number(stage.Count, "", box.At(0.5, 0.43), s.bold(56).Aligned(canvas.Centre))
		s.Text(stage.Headline, box.At(0.5, 0.75), s.dim(13).Aligned(canvas.Centre))
	}
}

// tagPlace is beside a snake, so as to hide none of it: above or below one that lies across, on the
// side away from the centre, and otherwise on the side towards it.
func tagPlace(f field, head canvas.Vec, heading match.Dir, size canvas.Vec) canvas.Rect {
	if heading == match.Up || heading == match.Down {
		aside := size.X/2 + 1.3*f.cell
		if head.X > f.Centre().X {
			aside = -aside
		}
		return canvas.Around(canvas.V(head.X+aside, min(max(head.Y, f.Y+size.Y/2), f.Y+f.H-size.Y/2)), size.X, size.Y)
	}
	away := (size.Y/2 + 1.75*f.cell) * 0.95
	if head.Y < f.Centre().Y {
		away = -away
	}
	if y := head.Y + away; y-size.Y/2 < f.Y-frameWidth*f.cell || y+size.Y/2 > f.Y+f.H+frameWidth*f.cell {
		away = -away
	}
	return canvas.Around(head.Add(canvas.V(0, away)), size.X, size.Y)
}

// tag draws an empty one of that size, which points at a seat's head.
func (s *Scene) tag(f field, stage *view.Stage, seat match.Seat, size canvas.Vec) canvas.Rect {
	snake := &stage.Match.Board.Snakes[seat]
	head := f.centre(snake.Head)
	tag := tagPlace(f, head, f.shown(snake.Heading), size)
	tag.X = max(min(tag.X, f.X+f.W-tag.W-4*s.u), f.X+4*s.u)
	root := canvas.V(min(max(head.X, tag.X+4*s.u), tag.X+tag.W-4*s.u), tag.Centre().Y)
	s.Spike(root, head.Towards(root, min(0.7*f.cell/root.Sub(head).Len(), 1)), min(34*s.u, tag.H/1.3), s.tint(seat))
	s.Box(tag, 10*s.u, canvas.Paint{Fill: s.palette.panel, Edge: s.tint(seat), Border: 2 * s.hairline()})
	return tag
}

// greeting is a rival's tag, with its line.
func (s *Scene) greeting(f field, stage *view.Stage, seat match.Seat) canvas.Rect {
	side, line, width := &stage.Sides[seat], s.text(14), s.by(200, 150, 170)*s.u
	tag := s.tag(f, stage, seat, canvas.V(width+24*s.u, s.ParagraphHeight(side.Line, line, width)+36*s.u))
	words := tag.Inset(12*s.u, 7*s.u)
	s.Text(side.Name, words.CutTop(21*s.u).At(0, 0.5), s.bold(15))
	s.Paragraph(side.Line, words, line)
	return tag
}

// nameTag shows whose snake this is, and a person's keys.
func (s *Scene) nameTag(f field, stage *view.Stage, seat match.Seat) canvas.Rect {
	side, name := &stage.Sides[seat], s.bold(15)
	var keySets [2]match.Seat
	sets := keySets[:0]
	if side.Person && !s.Touch {
		sets = append(sets, seat)
		if !stage.Sides[seat.Rival()].Person {
			sets = append(sets, seat.Rival())
		}
	}
	label := side.Name
	if side.Person && s.Touch {
		label = s.swipeAdvice(stage, seat)
	}
	const capSize, setWidth = 17, 3*17 + 14
	tag := s.tag(f, stage, seat, canvas.V(s.Width(label, name)+(24+setWidth*float32(len(sets)))*s.u, (28+20*float32(min(len(sets), 1)))*s.u))
	at := tag.At(0, 0.5).Add(canvas.V(12*s.u, 0))
	at.X += s.Text(label, at, name)
	for i, owner := range sets {
		s.keyCluster(at.Add(canvas.V((float32(i)+0.58)*setWidth*s.u, 0)), capSize*s.u, owner)
	}
	return tag
}

func (s *Scene) swipeAdvice(stage *view.Stage, seat match.Seat) string {
	switch {
	case !stage.Sides[seat.Rival()].Person:
		return "Swipe to turn"
	case s.shape == upright:
		return [2]string{"Swipe on the lower half", "Swipe on the upper half"}[seat]
	}
	return [2]string{"Swipe on the left half", "Swipe on the right half"}[seat]
}
