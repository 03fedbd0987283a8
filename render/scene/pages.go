package scene

import (
	"fmt"

	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// centred is the middle of area, at most that many units wide and high.
func (s *Scene) centred(area canvas.Rect, width, height float32) canvas.Rect {
	return canvas.Around(area.Centre(), min(area.W, width*s.u), min(area.H, height*s.u))
}

// footer draws the hints and the note, and returns the rest of area.
func (s *Scene) footer(area canvas.Rect) canvas.Rect {
	s.hintBar(area.CutBottom(30 * s.u))
	s.note(area.CutBottom(28 * s.u))
	return area
}

// page draws the title and the footer, and returns the room between them.
func (s *Scene) page(area canvas.Rect) canvas.Rect {
	area = s.footer(s.centred(area, 1000, 660))
	heading, style := area.CutTop(62*s.u).At(0.5, 0.48), s.bold(28).Aligned(canvas.Centre)
	reach := s.Text(s.view.Title, heading, style)/2 + 30*s.u
	s.mascot(heading.Add(canvas.V(-reach, 0)), match.Right, 19*s.u, match.One, false)
	s.mascot(heading.Add(canvas.V(reach, 0)), match.Left, 19*s.u, match.Two, false)
	return area.Inset(8*s.u, 0)
}

func (s *Scene) home(area canvas.Rect) {
	area = s.footer(s.centred(area, 980, 640)).Inset(8*s.u, 0)
	column := area.CutLeft(400 * s.u)
	area.CutLeft(min(40*s.u, area.W/16))
	s.board(fit(area.Inset(0, 14*s.u), s.view.Stage.Match.Board.Size), s.view.Stage)

	last, _ := view.Place(s.view.Items, len(s.view.Items)-1)
	column = s.centred(column, 400, 170+float32(last+1)*(rowHeight+rowGap))
	s.logo(column.CutTop(170*s.u).Inset(0, 10*s.u).Moved(canvas.V(0, -4*s.u)))
	s.menu(column)
}

func (s *Scene) form(area canvas.Rect) {
	stage := s.view.Stage
	s.menu(area.CutLeft(380 * s.u))
	area.CutLeft(20 * s.u)
	s.picture(fit(area, stage.Match.Board.Size), stage, &stillLife)
}

func (s *Scene) sheet(area canvas.Rect) {
	s.table(s.centred(area, 680, tableHeight(len(s.view.Table))+1), 0.2)
}

func (s *Scene) library(area canvas.Rect) {
	s.menu(area.CutLeft(470 * s.u))
	area.CutLeft(24 * s.u)
	if stage := s.view.Stage; stage != nil {
		size := stage.Match.Board.Size
		area.H = min(area.H-rowGap*s.u, fit(area, size).framed().H+1)
		s.picture(fit(area, size), stage, &stillLife)
	}
}

func (s *Scene) showcase(area canvas.Rect) {
	area = s.centred(area, 760, 300)
	sample := showpiece.stage()
	s.picture(fit(area.CutRight(area.H), sample.Match.Board.Size), sample, &stillLife)
	area.CutRight(28 * s.u)
	s.menu(s.centred(area, 1000, float32(len(s.view.Items))*(rowHeight+rowGap)))
}

func (s *Scene) players(area canvas.Rect) {
	area = s.centred(area, 680, 1000)
	top := area.CutTop(112 * s.u)
	for seat, across := range [2]float32{0.25, 0.75} {
		at := top.At(across, 0.45)
		s.mascot(at.Add(canvas.V(-50*s.u, 0)), match.Right, 36*s.u, match.Seat(seat), false)
		s.keyCluster(at.Add(canvas.V(66*s.u, 0)), 36*s.u, match.Seat(seat))
	}
	s.menu(area)
}

const tableRow, tableMargin = 32, 6

func tableHeight(rows int) float32 { return float32(rows)*tableRow + 2*tableMargin }

func (s *Scene) tableRows(area canvas.Rect) int { return int((area.H/s.u - 2*tableMargin) / tableRow) }

// table draws as many rows as fit. The first column takes that share of the width.
func (s *Scene) table(area canvas.Rect, first float32) {
	rows := s.view.Table[:min(len(s.view.Table), s.tableRows(area))]
	area.H = tableHeight(len(rows)) * s.u
	s.panel(area, 14)
	area = area.Inset(8*s.u, tableMargin*s.u)
	for i, row := range rows {
		line, style := area.CutTop(tableRow*s.u), s.text(16)
		if i == 0 {
			style = s.dim(14)
		} else if i%2 == 1 {
			s.Box(line, 8*s.u, canvas.Solid(s.palette.text.Faded(0.06)))
		}
		line = line.Inset(12*s.u, 0)
		name := line.CutLeft(first * line.W)
		s.Text(row[0], name.At(0, 0.5), style.Within(name.W))
		for column, text := range row[1:] {
			s.Text(text, line.At(float32(column+1)/float32(len(row)-1), 0.5), style.Aligned(canvas.Right))
		}
	}
}

func (s *Scene) records(area canvas.Rect) {
	const ladderHeight, gap = 238, 10
	area = s.centred(area, 860, ladderHeight+gap+rowHeight+rowGap+tableHeight(max(len(s.view.Table), 1+len(s.view.Tallies)))+gap)
	s.ladder(area.CutTop(ladderHeight * s.u))
	area.CutTop(gap * s.u)
	area = s.menu(area).Inset(0, 2*s.u)
	column := area.CutRight(280 * s.u)
	s.tallies(column)
	area.CutRight(rowGap * s.u)
	s.table(area, 0.66)
}

// tallies lists as many pairs of players as fit.
func (s *Scene) tallies(area canvas.Rect) {
	lines := s.view.Tallies[:min(len(s.view.Tallies), s.tableRows(area)-1)]
	area.H = tableHeight(1+len(lines)) * s.u
	s.panel(area, 14)
	area = area.Inset(8*s.u, tableMargin*s.u)
	s.Text("Two players", area.CutTop(tableRow*s.u).Centre(), s.dim(14).Aligned(canvas.Centre))
	for _, line := range lines {
		s.Text(line, area.CutTop(tableRow*s.u).Centre(), s.bold(16).Aligned(canvas.Centre).Within(area.W))
	}
}

// ladder draws the levels as a staircase, with a crown on each that has been beaten.
func (s *Scene) ladder(area canvas.Rect) {
	p, rungs := s.palette, s.view.Ladder
	width := (area.W + rowGap*s.u) / float32(len(rungs))
	for i, rung := range rungs {
		step := area.CutLeft(width)
		step.W -= rowGap * s.u
		step.CutTop((32 + 11*float32(len(rungs)-1-i)) * s.u)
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
		line(step.CutTop, 30, fmt.Sprint(i+1), s.bold(26))
		line(step.CutTop, 20, rung.Name, s.bold(14))
		if rung.Wins+rung.Losses+rung.Draws > 0 {
			line(step.CutBottom, 15, fmt.Sprint("best run ", rung.BestStreak), s.dim(12))
			line(step.CutBottom, 15, fmt.Sprint(rung.Streak, " in a row"), s.dim(12))
			line(step.CutBottom, 16, lostText(rung), s.text(13))
			line(step.CutBottom, 16, fmt.Sprint(rung.Wins, " won"), s.text(13))
		} else {
			s.coiledRival(step, i+1)
		}
	}
}

func lostText(rung view.Rung) string {
	if rung.Draws > 0 {
		return fmt.Sprint(rung.Losses, " lost, ", rung.Draws, " tied")
	}
	return fmt.Sprint(rung.Losses, " lost")
}
