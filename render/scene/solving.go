package scene

import (
	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// solving lays out a puzzle: its card beside the board, or upright in two parts above and below it.
func (s *Scene) solving(area canvas.Rect) {
	size := s.view.Stage.Match.Board.Size
	if s.shape == upright {
		area = s.centred(area, 600, 1000)
		s.buttons(area.CutBottom((fingerSize+buttonGap)*s.u), false)
		s.briefing(&area)
		s.verdict(area.CutBottom(120 * s.u))
		f := fit(area.Inset(0, 6*s.u), size)
		if s.Touch {
			f = fitTurned(area.Inset(0, 6*s.u), size)
		}
		s.puzzleBoard(f)
		return
	}
	if s.shape == desk {
		area = s.hintBar(area).Inset(0, 10*s.u)
	}
	width, gap := s.by(250, 0, 290)*s.u, s.by(22, 0, 12)*s.u
	room := fit(canvas.R(0, 0, area.W-width-gap, area.H), size).framed()
	area = canvas.Around(area.Centre(), room.W+gap+width, area.H)
	s.puzzleBoard(fit(area.CutLeft(room.W).Inset(-1, 0), size))
	card := area.CutRight(width)
	if s.shape == desk {
		card = s.centred(card, 1000, 310)
	} else {
		card = s.buttons(s.centred(card, 1000, 400), false)
	}
	s.briefing(&card)
	card.CutTop(8 * s.u)
	s.verdict(card)
}

// briefing takes the top of area.
func (s *Scene) briefing(area *canvas.Rect) {
	top := area.CutTop(s.by(150, 146, 144) * s.u)
	s.panel(top, 14)
	top = top.Inset(14*s.u, s.by(5, 4, 3)*s.u)
	s.goal(top.CutTop(88 * s.u))
	s.lengths(top)
}

// standingColour is that of good or bad news.
func (s *Scene) standingColour() canvas.Colour {
	p := s.palette
	return [...]canvas.Colour{view.Pondering: p.edge, view.OnTrack: p.good, view.Astray: p.danger, view.Solved: p.good}[s.view.Puzzle.Standing]
}

// goal is which puzzle this is, what it asks, and a bead for each of its turns.
func (s *Scene) goal(area canvas.Rect) {
	z, p := s.view.Puzzle, s.palette
	area.CutTop(8 * s.u)
	row := area.CutTop(22 * s.u)
	if z.Grade > 0 {
		s.grade(row.CutRight(float32(z.Grades) * 7 * s.u))
	}
	s.fitted(s.view.Title, row, s.dim(14))
	row, headline := area.CutTop(38*s.u), s.bold(30)
	if z.Standing == view.Solved {
		headline.Colour = p.good
	}
	s.Text(z.Headline, row.At(0, 0.5), headline)
	if z.Rating != 0 {
		s.rating(row)
	}
	pitch := min(20*s.u, area.W/float32(z.Turns))
	for turn := range z.Turns {
		bead := canvas.Outline(p.dim, 1.5*s.hairline())
		if turn < z.Played && turn >= z.Right {
			bead = canvas.Solid(p.danger)
		} else if turn < z.Played {
			bead = canvas.Solid(p.good)
		}
		s.Disc(area.At(0, 0.4).Add(canvas.V(6*s.u+float32(turn)*pitch, 0)), 6*s.u, bead)
	}
}

// grade is a puzzle's difficulty, as rising bars.
func (s *Scene) grade(area canvas.Rect) {
	z := s.view.Puzzle
	pitch := area.W / float32(z.Grades)
	for i := range z.Grades {
		colour, height := s.palette.dim.Faded(0.3), (5+2.5*float32(i))*s.u
		if i < z.Grade {
			colour = s.palette.accent
		}
		s.Box(canvas.R(area.X+float32(i)*pitch+2*s.u, area.Y+area.H-4*s.u-height, pitch-2*s.u, height), 1.5*s.u, canvas.Solid(colour))
	}
}

// rating is the solver's, at the right of area, with what the puzzle has done to it.
func (s *Scene) rating(area canvas.Rect) {
	z, small := s.view.Puzzle, s.dim(12).Aligned(canvas.Right)
	s.Number(z.Rating, "", area.At(1, 0.36), s.bold(17).Aligned(canvas.Right))
	below, change := area.At(1, 0.8), s.bold(13).Aligned(canvas.Right)
	if z.Change == 0 {
		s.Text("Your rating", below, small)
		return
	}
	sign := "+"
	if change.Colour = s.palette.good; z.Change < 0 {
		sign, change.Colour = "–", s.palette.danger
	}
	below.X -= s.Number(max(z.Change, -z.Change), "", below, change)
	s.Text(sign, below, change)
}

// lengths says who is who and who would win a head-on, and the rules that the board does not show.
func (s *Scene) lengths(area canvas.Rect) {
	z, board := s.view.Puzzle, &s.view.Stage.Match.Board
	longer, unequal := board.Longer()
	row := area.CutTop(0.55 * area.H)
	for i, seat := range [2]match.Seat{z.Seat, z.Seat.Rival()} {
		at := row.At(float32(i)*0.48, 0.5).Add(canvas.V(30*s.u, 0))
		s.mascot(at, match.Right, 13*s.u, seat, unequal && longer == seat)
		at.X += 14 * s.u
		at.X += s.Text([2]string{"You ", "Rival "}[i], at, s.text(14))
		s.Number(int(board.Snakes[seat].Length), "", at, s.bold(14))
	}
	s.fitted(z.Facts, area, s.dim(13))
}

// verdict is the page's note, over the way on once there is one.
func (s *Scene) verdict(area canvas.Rect) {
	if len(s.view.Items) > 0 {
		s.menu(area.CutBottom(s.rowPitch()).Moved(canvas.V(0, rowGap*s.u)))
	}
	s.Box(area, 14*s.u, canvas.Paint{Fill: s.palette.panel, Edge: s.standingColour(), Border: 2 * s.hairline()})
	area = area.Inset(14*s.u, 4*s.u)
	if z := s.view.Puzzle; z.Standing == view.Pondering && z.Played == 0 {
		advice := "One key, one move. No clock."
		if s.Touch {
			advice = "Swipe, or tap an arrow. No clock."
		}
		s.fitted(advice, area.CutBottom(26*s.u), s.dim(13).Aligned(canvas.Centre))
	}
	style := s.text(17).Aligned(canvas.Centre)
	for style.Size > 10*s.u && s.ParagraphHeight(s.view.Note, style, area.W) > area.H {
		style.Size -= s.u
	}
	s.Paragraph(s.view.Note, area.Inset(0, (area.H-s.ParagraphHeight(s.view.Note, style, area.W))/2), style)
}

func (s *Scene) puzzleBoard(f field) {
	stage := s.view.Stage
	s.turned = f.turned
	if s.board(f, stage); stage.Match.Board.Result() == match.Undecided {
		s.waitingTails(f, &stage.Match.Board)
		s.ways(f, stage)
	}
}

// waitingTails puts on each tail the number of turns for which it will stay where it is.
func (s *Scene) waitingTails(f field, board *match.State) {
	for _, seat := range board.Seats() {
		if snake := &board.Snakes[seat]; snake.Repeats > 0 && !board.InOvertime() {
			at, radius := f.centre(snake.Tail), max(0.27*f.cell, 8*s.u)
			s.Disc(at, radius, canvas.Paint{Fill: s.palette.panel, Edge: s.tint(seat), Border: 2 * s.hairline()})
			s.Number(int(snake.Repeats), "", at, lettering(1.25*radius, s.palette.text))
		}
	}
}

// ways marks the cells that the solver can move to. Each is a target too, grown outwards for a finger.
func (s *Scene) ways(f field, stage *view.Stage) {
	z, p, board := s.view.Puzzle, s.palette, &stage.Match.Board
	head, arrived := board.Snakes[z.Seat].Head, unit(3*stage.Glide-2)
	for d, way := range z.Ways {
		if way == view.Shut {
			continue
		}
		move := match.Dir(d)
		shown, reach := f.shown(move), max(f.cell, s.by(0, fingerSize, fingerSize)*s.u)
		at, radius := f.centre(board.Next(head, move)), max(0.3*f.cell, 7*s.u)
		s.clickable(canvas.Around(at.Along(vector(shown), (reach-f.cell)/2), reach, reach), input.Event{Kind: input.Swiped, Dir: move})
		if board.Apples.Has(board.Next(head, move)) && way == view.Untried {
			s.Disc(at, 0.47*f.cell, canvas.Outline(p.text.Faded(0.6*arrived), 2*s.hairline()))
			continue
		}
		fill, ink := p.panel.Faded(0.55*arrived), p.text.Faded(0.85*arrived)
		switch way {
		case view.Refuted:
			s.Disc(at, radius, canvas.Solid(p.danger))
			s.cross(at, 0.33*radius, p.background)
			continue
		case view.Hinted:
			fill, ink, radius = p.accent, p.onAccent, 1.35*radius
		default:
		}
		s.Disc(at, radius, canvas.Solid(fill))
		s.arrow(at.Along(vector(shown), -0.45*radius), shown, 0.9*radius, ink)
	}
}
