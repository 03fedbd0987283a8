package scene

import (
	"cmp"
	"slices"

	"snakeduel/match"
	"snakeduel/render/canvas"
)

const lessonGap = 10

func (s *Scene) howToPlay(area canvas.Rect) {
	if s.view.Chapter == 0 {
		s.steeringAdvice(area.CutBottom(s.by(74, 64, 44) * s.u))
		area.CutBottom(lessonGap * s.u)
		s.lessonRows(area, lessons[:])
		return
	}
	// First what changes the board, then the pick-ups.
	s.lessonRows(area, prizeLessons[:2], prizeLessons[2:])
}

// lessonRows lays lessons out in those rows, or upright in one column.
func (s *Scene) lessonRows(area canvas.Rect, rows ...[]lesson) {
	gap := s.by(lessonGap, rowGap, rowGap) * s.u
	width, height := (area.W+gap)/3, (area.H+gap)/float32(len(rows))
	if s.shape == upright {
		width, height = area.W+gap, (area.H+gap)/float32(len(slices.Concat(rows...)))
	}
	for _, row := range rows {
		for i := range row {
			card := canvas.R(area.X, area.Y, width-gap, height-gap)
			if s.shape == upright {
				area.CutTop(height)
			} else {
				card.X += width * (float32(i) + float32(3-len(row))/2)
			}
			s.lessonCard(card, &row[i])
		}
		if s.shape != upright {
			area.CutTop(height)
		}
	}
}

// lessonCard has the picture above the words, or beside them where it is low.
func (s *Scene) lessonCard(card canvas.Rect, l *lesson) {
	s.panel(card, 14)
	card = card.Inset(s.by(12, 8, 7)*s.u, s.by(10, 6, 6)*s.u)
	stage, text := l.stage(), cmp.Or(l.text, s.view.Explained[l.item])
	heading, body := s.bold(s.by(18, 16, 15)).Aligned(canvas.Centre), s.dim(s.by(14, 13, 12)).Aligned(canvas.Centre)
	var picture canvas.Rect
	if s.shape == upright {
		picture = card.CutLeft(0.42 * card.W)
		card.CutLeft(6 * s.u)
	} else {
		picture = card.CutTop(min(card.W, card.H-s.by(96, 0, 72)*s.u))
	}
	s.picture(fit(picture, stage.Match.Board.Size), stage, &stillLife)
	headingHeight := s.by(38, 26, 24) * s.u
	if s.shape == upright {
		card.CutTop(max(card.H-headingHeight-s.ParagraphHeight(text, body, card.W), 0) / 2)
	}
	s.lessonHeading(card.CutTop(headingHeight).At(0.5, 0.54), l, heading)
	s.Paragraph(text, card, body)
}

func (s *Scene) lessonHeading(at canvas.Vec, l *lesson, style canvas.Style) {
	size := 1.27 * style.Size
	switch icon := at.Add(canvas.V(-s.Width(l.title, style)/2-0.2*size, 0)); {
	case l.item != match.Nothing:
		s.edible(l.item, icon, size)
		at.X += 0.7 * size
	case l.portals != nil:
		s.whirl(icon, size, 0, 0)
		s.pit(icon, size, 0)
		at.X += 0.7 * size
	}
	s.Text(l.title, at, style)
}

func (s *Scene) steeringAdvice(area canvas.Rect) {
	s.panel(area, 14)
	advice := "On your own, either set steers. Tap two turns quickly for a U-turn: up to three are remembered."
	switch {
	case s.Touch:
		advice = "Swipe anywhere to turn, and bend one swipe for a U-turn. Two players each take half the screen."
	case s.shape == desk:
		for seat := range s.skins {
			at := area.CutLeft(160*s.u).At(0.42, 0.5)
			s.mascot(at, match.Right, 18*s.u, match.Seat(seat), false)
			s.keyCluster(at.Add(canvas.V(58*s.u, 0)), 23*s.u, match.Seat(seat))
		}
	default:
		advice = "Steer with the arrows. Tap two turns quickly for a U-turn: up to three are remembered."
	}
	area = area.Inset(s.by(24, 12, 12)*s.u, 0)
	style := s.dim(s.by(15, 14, 14))
	s.Paragraph(advice, area.Inset(0, (area.H-s.ParagraphHeight(advice, style, area.W))/2), style)
}
