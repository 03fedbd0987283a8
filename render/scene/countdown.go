package scene

import (
	"math"

	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// introductions labels each snake before it moves, and counts down.
func (s *Scene) introductions(f field, room canvas.Rect, stage *view.Stage) {
	board := &stage.Match.Board
	inSight := make([]canvas.Rect, 0, 2+match.MaxApples) // what the count keeps off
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
			inSight = append(inSight, s.greeting(f, stage, seat))
		} else {
			inSight = append(inSight, s.nameTag(f, stage, seat))
		}
	}
	if stage.Count > 0 {
		for apple := range board.Apples.All() {
			inSight = append(inSight, canvas.Around(f.centre(apple), 0, 0))
		}
		box := clearOfHeads(f, room, board, 110*s.u, 110*s.u, inSight...)
		radius := box.W / 2
		if !s.view.Look.Calm {
			radius *= lerp(0.85, 1, pop(stage.Beat*3))
		}
		s.Disc(box.Centre(), radius, canvas.Paint{Fill: s.palette.panel.Faded(0.9), Edge: s.palette.accent, Border: 4 * s.u})
		s.Number(stage.Count, "", box.At(0.5, 0.43), s.bold(56).Aligned(canvas.Centre))
		s.Text(stage.Headline, box.At(0.5, 0.75), s.dim(13).Aligned(canvas.Centre))
	}
}

// tagPlace is beside a snake: above or below one that lies across, on the side away from the centre,
// and otherwise on the side towards it. It slides or changes sides where that hides less.
func tagPlace(f field, board *match.State, seat match.Seat, size canvas.Vec) (best canvas.Rect) {
	snake := &board.Snakes[seat]
	head, heading := f.centre(snake.Head), f.shown(snake.Heading)
	aside, slide := canvas.V(0, (size.Y/2+1.75*f.cell)*0.95), canvas.V(0.35*size.X, 0)
	flipped := head.Y < f.Centre().Y
	if heading == match.Up || heading == match.Down {
		aside, slide, flipped = canvas.V(size.X/2+1.3*f.cell, 0), canvas.V(0, size.Y/4+f.cell), head.X > f.Centre().X
	}
	if flipped {
		aside = aside.Times(-1)
	}
	least, room := math.MaxInt, f.framed()
	for _, along := range [...]float32{0, -1, 1, -2, 2} {
		for _, side := range [...]float32{1, -1} {
			tag := canvas.Around(head.Along(aside, side).Along(slide, along), size.X, size.Y)
			tag.X, tag.Y = min(max(tag.X, room.X), room.X+room.W-tag.W), min(max(tag.Y, room.Y), room.Y+room.H-tag.H)
			if hidden := hiddenBy(tag, f, board, seat); hidden < least {
				best, least = tag, hidden
			}
		}
	}
	return best
}

// hiddenBy weighs what a seat's tag would cover: its head and the arrow before it, then apples, then its body.
func hiddenBy(tag canvas.Rect, f field, board *match.State, seat match.Seat) int {
	snake, reach := &board.Snakes[seat], tag.Inset(-0.45*f.cell, -0.45*f.cell)
	covered := func(cells *match.Bitboard) (count int) {
		for c := range cells.All() {
			if reach.Contains(f.centre(c)) {
				count++
			}
		}
		return count
	}
	head := f.centre(snake.Head)
	if reach.Contains(head) || reach.Contains(head.Along(vector(f.shown(snake.Heading)), f.cell)) {
		return board.Size.Area()
	}
	return 3*covered(&board.Apples) + covered(&board.Bodies[seat])
}

// tag draws an empty one of that size, which points at a seat's head.
func (s *Scene) tag(f field, stage *view.Stage, seat match.Seat, size canvas.Vec) canvas.Rect {
	head, tag := f.centre(stage.Match.Board.Snakes[seat].Head), tagPlace(f, &stage.Match.Board, seat, size)
	s.bubble(tag, head.Along(nearestIn(tag, head).Sub(head).Direction(), 0.7*f.cell), s.tint(seat))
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
