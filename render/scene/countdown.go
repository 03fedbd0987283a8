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
			s.arrow(f.centre(snake.Head).Along(vector(first), 0.95*f.cell), first, 0.6*f.cell, s.palette.text)
		}
		tags[seat] = s.nameTag(f, stage, seat)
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

// nameTag shows whose snake this is, and a person's keys, on the side away from the centre.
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
	head, height := f.centre(stage.Match.Board.Snakes[seat].Head), (28+20*float32(min(len(sets), 1)))*s.u
	away := (height/2 + 1.75*f.cell) * 0.95
	if head.Y < f.Centre().Y {
		away = -away
	}
	if y := head.Y + away; y-height/2 < f.Y-frameWidth*f.cell || y+height/2 > f.Y+f.H+frameWidth*f.cell {
		away = -away
	}
	tag := canvas.Around(head.Add(canvas.V(0, away)), s.Width(label, name)+(24+setWidth*float32(len(sets)))*s.u, height)
	tag.X = max(min(tag.X, f.X+f.W-tag.W-4*s.u), f.X+4*s.u)
	s.Spike(canvas.V(head.X, tag.Centre().Y), head.Add(canvas.V(0, away*0.3)), 34*s.u, s.tint(seat))
	s.Box(tag, 10*s.u, canvas.Paint{Fill: s.palette.panel, Edge: s.tint(seat), Border: 2 * s.hairline()})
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
