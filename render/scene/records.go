package scene

import "snakeduel/render/canvas"

func (s *Scene) records(area canvas.Rect) {
	const gap = 10
	stairs := s.by(210, 290, 130)
	if s.shape != upright {
		area = s.centred(area, 860, stairs+2*gap+s.rowPitch()/s.u+s.tableHeight(max(len(s.view.Table), 1+len(s.view.Tallies))))
	}
	steps := s.stairs(area.CutTop(stairs*s.u), s.by(9, 0, 0)*s.u)
	for i, step := range steps {
		s.step(step, i)
	}
	s.climber(&steps)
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
