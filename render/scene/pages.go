package scene

import (
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// centred is the middle of area, at most that many units wide and high.
func (s *Scene) centred(area canvas.Rect, width, height float32) canvas.Rect {
	return canvas.Around(area.Centre(), min(area.W, width*s.u), min(area.H, height*s.u))
}

// footer draws the hints and the note, and returns the rest of area.
func (s *Scene) footer(area canvas.Rect) canvas.Rect {
	if s.shape == sideways && area.W > pages[upright].X*s.u {
		row := area.CutBottom((fingerSize + buttonGap) * s.u)
		s.buttons(row.CutRight(s.buttonsSize(false, row.W).X+1), false)
		s.note(row.Inset(8*s.u, 0))
		return area
	}
	area = s.hintBar(area)
	s.note(area.CutBottom(s.by(33, 40, 54) * s.u))
	return area
}

// page draws the title and the footer, and returns the room between them.
func (s *Scene) page(area canvas.Rect) canvas.Rect {
	area = s.footer(s.centred(area, 1000, s.by(660, 1000, 660)))
	heading, style := area.CutTop(s.by(62, 52, 44)*s.u).At(0.5, 0.48), s.bold(s.by(28, 22, 22)).Aligned(canvas.Centre)
	reach, size := s.Text(s.view.Title, heading, style)/2+s.by(30, 24, 24)*s.u, s.by(19, 15, 15)*s.u
	s.mascot(heading.Add(canvas.V(-reach, 0)), match.Right, size, match.One, false)
	s.mascot(heading.Add(canvas.V(reach, 0)), match.Left, size, match.Two, false)
	return area.Inset(s.by(8, 0, 0)*s.u, 0)
}

func (s *Scene) home(area canvas.Rect) {
	const logoHeight = 170
	var logo, column canvas.Rect
	switch s.shape {
	case desk:
		area = s.footer(s.centred(area, 980, 640)).Inset(8*s.u, 0)
		column = area.CutLeft(400 * s.u)
		area.CutLeft(min(40*s.u, area.W/16))
		s.board(fit(area.Inset(0, 14*s.u), s.view.Stage.Match.Board.Size), s.view.Stage)
		column = s.centred(column, 400, logoHeight+s.menuHeight()/s.u)
		logo = column.CutTop(logoHeight * s.u)
	case upright:
		column = s.centred(s.footer(area), 460, logoHeight+s.menuHeight()/s.u)
		logo = column.CutTop(max(column.H-s.menuHeight(), 90*s.u))
	case sideways:
		area = s.centred(area, 800, 600)
		column = s.centred(area.CutRight(390*s.u), 390, s.menuHeight()/s.u)
		logo = s.centred(s.footer(area.Inset(8*s.u, 0)), 1000, logoHeight)
	}
	s.logo(logo.Inset(0, 10*s.u).Moved(canvas.V(0, -4*s.u)))
	s.menu(column)
}

func (s *Scene) form(area canvas.Rect) {
	stage := s.view.Stage
	column, picture := s.split(area, 380)
	s.menu(s.centred(column, column.W/s.u, s.menuHeight()/s.u))
	s.picture(fit(picture, stage.Match.Board.Size), stage, &stillLife)
}

func (s *Scene) sheet(area canvas.Rect) {
	s.table(s.centred(area, 680, s.tableHeight(len(s.view.Table))+1), 0.2)
}

func (s *Scene) library(area canvas.Rect) {
	column, picture := s.split(area, s.by(470, 0, 400))
	s.menu(column)
	if stage := s.view.Stage; stage != nil {
		size := stage.Match.Board.Size
		picture.H = min(picture.H-rowGap*s.u, fit(picture, size).framed().H+1)
		s.picture(fit(picture, size), stage, &stillLife)
	}
}

func (s *Scene) showcase(area canvas.Rect) {
	column, picture := s.split(s.centred(area, 760, s.by(300, 620, 300)), s.by(436, 0, 400))
	sample := showpiece.stage()
	s.picture(fit(picture, sample.Match.Board.Size), sample, &stillLife)
	s.menu(s.centred(column, 1000, s.menuHeight()/s.u))
}

func (s *Scene) players(area canvas.Rect) {
	area = s.centred(area, 680, 1000)
	if s.shape != sideways {
		top, size := area.CutTop(112*s.u), s.by(36, 22, 0)*s.u
		for seat, across := range [2]float32{0.25, 0.75} {
			at := top.At(across, 0.45)
			s.mascot(at.Add(canvas.V(-1.4*size, 0)), match.Right, size, match.Seat(seat), false)
			s.keyCluster(at.Add(canvas.V(1.83*size, 0)), size, match.Seat(seat))
		}
	}
	s.menu(area)
}
