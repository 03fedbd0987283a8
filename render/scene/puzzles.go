package scene

import "snakeduel/render/canvas"

// puzzles is the ways into them and a person's progress, beside the board of the selected way.
func (s *Scene) puzzles(area canvas.Rect) {
	const progressHeight = 124
	stage := s.view.Stage
	var column, progress canvas.Rect
	switch s.shape {
	case desk:
		column, area = s.split(area, 360)
		column = s.centred(column, 360, progressHeight+14+s.menuHeight()/s.u)
		progress = column.CutTop(progressHeight * s.u)
		column.CutTop(14 * s.u)
	case upright:
		column, progress = area.CutBottom(s.menuHeight()), area.CutTop(progressHeight*s.u)
	case sideways:
		column, area = s.split(area, 340)
		column, progress = s.centred(column, 340, s.menuHeight()/s.u), area.CutTop(progressHeight*s.u)
	}
	s.progress(progress)
	s.menu(column)
	s.picture(fit(area.Inset(0, 8*s.u), stage.Match.Board.Size), stage, &stillLife)
}

// progress is the rating, the streak and the count, over the days of the last week.
func (s *Scene) progress(area canvas.Rect) {
	done, p := s.view.Progress, s.palette
	s.panel(area, 14)
	area = area.Inset(12*s.u, 8*s.u)
	figures, label := area.CutTop(0.56*area.H), s.dim(13).Aligned(canvas.Centre)
	for i, figure := range done.Figures {
		across := (float32(i) + 0.5) / float32(len(done.Figures))
		s.Number(figure.Value, "", figures.At(across, 0.35), s.bold(26).Aligned(canvas.Centre))
		s.Text(figure.Label, figures.At(across, 0.78), label)
	}
	for i, day := range done.Week {
		at, ring := area.At((float32(i)+0.5)/float32(len(done.Week)), 0.55), p.edge
		if i == len(done.Week)-1 {
			ring = p.accent
		}
		if s.Disc(at, 16*s.u, canvas.Paint{Fill: p.background, Edge: ring, Border: 2 * s.hairline()}); day.Solved {
			s.flame(at, 20*s.u, p.beacon, p.background)
		} else {
			s.Text(day.Initial, at, label)
		}
	}
}

// streakInBrief is at the right of a menu's item: the streak, and a dot while today's puzzle waits.
func (s *Scene) streakInBrief(area canvas.Rect, style canvas.Style, selected bool) {
	done, at := s.view.Progress, area.At(1, 0.5)
	lit, dot, ground := s.palette.beacon, s.palette.good, s.palette.panel
	if selected {
		lit, dot, ground = style.Colour, style.Colour, s.palette.accent
	}
	if !done.SolvedToday() {
		lit = style.Colour
	}
	if style = style.Aligned(canvas.Right); done.Streak > 0 {
		at.X -= s.Number(done.Streak, "", at, style) + 9*s.u
		s.flame(at, 16*s.u, lit, ground)
		at.X -= 13 * s.u
	}
	if done.SolvedToday() {
		return
	}
	if style.Size = 14 * s.u; at.X-s.Width("Today", style) > area.X+8*s.u {
		at.X -= s.Text("Today", at, style) + 4*s.u
	}
	s.Disc(at.Add(canvas.V(-4*s.u, 0)), 3.5*s.u, canvas.Solid(dot))
}

// flame stands for a streak.
func (s *Scene) flame(at canvas.Vec, height float32, colour, core canvas.Colour) {
	drop := func(x, y, radius, lean, rise float32, colour canvas.Colour) {
		centre := at.Along(canvas.V(x, y), height)
		tip := centre.Along(canvas.V(lean, -rise), height)
		s.Disc(centre, radius*height, canvas.Solid(colour))
		s.Spike(centre.Towards(tip, radius*radius/(rise*rise)), tip, 1.75*radius*height, colour)
	}
	drop(0, 0.17, 0.33, 0.08, 0.7, colour)
	drop(-0.14, 0.16, 0.19, -0.14, 0.42, colour)
	drop(0, 0.27, 0.14, 0, 0.32, core)
}
