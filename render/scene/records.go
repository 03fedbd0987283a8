package scene

import (
	"fmt"

	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

func (s *Scene) records(area canvas.Rect) {
	const gap = 10
	rungs, tables := s.view.Ladder, s.tableHeight(max(len(s.view.Table), 1+len(s.view.Tallies)))
	if s.shape == upright {
		half := len(rungs) / 2
		s.ladder(area.CutTop(160*s.u), rungs[half:], half)
		s.ladder(area.CutTop(160*s.u), rungs[:half], 0)
	} else {
		ladder := s.by(238, 0, 160)
		area = s.centred(area, 860, ladder+2*gap+s.rowPitch()/s.u+tables)
		s.ladder(area.CutTop(ladder*s.u), rungs, 0)
	}
	area.CutTop(s.by(gap, gap, 4) * s.u)
	area = s.menu(area).Inset(0, 2*s.u)
	if s.shape == upright {
		s.tallies(area.CutBottom(area.H / 2).Moved(canvas.V(0, 2*s.u)))
	} else {
		s.tallies(area.CutRight(280 * s.u))
		area.CutRight(rowGap * s.u)
	}
	s.table(area, 0.66)
}

// tallies lists as many pairs of players as fit.
func (s *Scene) tallies(area canvas.Rect) {
	lines := s.view.Tallies[:min(len(s.view.Tallies), s.tableRows(area)-1)]
	area.H = s.tableHeight(1+len(lines)) * s.u
	s.panel(area, 14)
	area = area.Inset(8*s.u, tableMargin*s.u)
	s.Text("Two players", area.CutTop(s.tableRow()*s.u).Centre(), s.dim(14).Aligned(canvas.Centre))
	for _, line := range lines {
		s.Text(line, area.CutTop(s.tableRow()*s.u).Centre(), s.bold(16).Aligned(canvas.Centre).Within(area.W))
	}
}

// ladder draws the levels as a staircase, with a crown on each that has been beaten. The first is
// above that many others.
func (s *Scene) ladder(area canvas.Rect, rungs []view.Rung, below int) {
	p := s.palette
	width := (area.W + rowGap*s.u) / float32(len(rungs))
	for i, rung := range rungs {
		step := area.CutLeft(width)
		step.W -= rowGap * s.u
		step.CutTop((s.by(32, 28, 26) + s.by(11, 0, 0)*float32(len(rungs)-1-i)) * s.u)
		s.panel(step, 10)
		if rung.Next {
			s.Frame(step, 10*s.u, 2*s.hairline(), p.accent)
			s.mascot(step.At(0.68, 0).Add(canvas.V(0, -13*s.u)), match.Right, 20*s.u, match.One, rung.Wins > 0)
		} else if rung.Wins > 0 {
			s.crown(step.At(0.5, 0).Add(canvas.V(0, -13*s.u)), 32*s.u)
		}
		step = step.Inset(3*s.u, 7*s.u)
		line := func(from func(float32) canvas.Rect, height float32, text string, style canvas.Style) {
			s.Text(text, from(height*s.u).Centre(), style.Aligned(canvas.Centre).Within(step.W))
		}
		line(step.CutTop, 30, fmt.Sprint(below+i+1), s.bold(26))
		line(step.CutTop, 20, rung.Name, s.bold(14))
		if rung.Wins+rung.Losses+rung.Draws > 0 {
			line(step.CutBottom, 15, fmt.Sprint("best run ", rung.BestStreak), s.dim(12))
			line(step.CutBottom, 15, fmt.Sprint(rung.Streak, " in a row"), s.dim(12))
			line(step.CutBottom, 16, lostText(rung), s.text(13))
			line(step.CutBottom, 16, fmt.Sprint(rung.Wins, " won"), s.text(13))
		} else {
			s.coiledRival(step, below+i+1)
		}
	}
}

func lostText(rung view.Rung) string {
	if rung.Draws > 0 {
		return fmt.Sprint(rung.Losses, " lost, ", rung.Draws, " tied")
	}
	return fmt.Sprint(rung.Losses, " lost")
}
