package scene

import (
	"fmt"
	"time"

	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

func (s *Scene) scoreBar(area canvas.Rect, stage *view.Stage) {
	s.panel(area, 14)
	m, centre := &stage.Match, area.Centre()
	if m.Board.Solo {
		s.soloScore(area, stage)
		return
	}
	figure := s.bold(34)
	s.Text(stage.Caption, canvas.V(centre.X, area.Y+area.H-9*s.u), s.dim(12).Aligned(canvas.Centre))
	centre.Y -= 7 * s.u
	s.Line(centre.Add(canvas.V(-4*s.u, 0)), centre.Add(canvas.V(4*s.u, 0)), 3*s.u, s.palette.dim)
	for _, seat := range m.Board.Seats() {
		// inward is 1 on the left side and -1 on the right, where everything is mirrored.
		inward := 1 - 2*float32(seat)
		width := s.Number(m.Wins[seat], "", centre.Add(canvas.V(-16*s.u*inward, 0)), figure.In(s.tint(seat)).Aligned(1-canvas.Align(seat)))
		apples := canvas.V(centre.X-(max(width, 30*s.u)+narrowed(area, s.u, 44, 26))*inward, area.Centre().Y)
		taken := (centre.X - apples.X) * inward
		if m.Rules.Apples > 0 {
			s.apple(apples, 20*s.u)
			taken += 20*s.u + s.Number(int(m.Board.Snakes[seat].Score), "", apples.Add(canvas.V(-14*s.u*inward, 0)), s.bold(19).Aligned(1-canvas.Align(seat)))
		}
		s.nameplate(area, stage, seat, area.W/2-taken)
	}
}

// narrowed is a measure of a score bar, in pixels: the second where the bar is narrower than usual.
func narrowed(bar canvas.Rect, u, usual, narrow float32) float32 {
	if bar.W < (leastBar-20)*u {
		return narrow * u
	}
	return usual * u
}

// nameplate draws a seat's snake, name and role at its end of the bar.
func (s *Scene) nameplate(area canvas.Rect, stage *view.Stage, seat match.Seat, room float32) {
	side, inward, align := &stage.Sides[seat], 1-2*float32(seat), canvas.Align(seat)
	at := area.At(float32(seat), 0.5).Add(canvas.V(10*s.u*inward, 0))
	room -= 10 * s.u
	if figure := narrowed(area, s.u, 52, 0); figure > 0 {
		longer, unequal := stage.Match.Board.Longer()
		s.mascot(at.Add(canvas.V(35*s.u*inward, 0)), [2]match.Dir{match.Right, match.Left}[seat], 15*s.u, seat, unequal && longer == seat)
		at.X, room = at.X+figure*inward, room-figure
	} else {
		s.Box(canvas.Around(at.Add(canvas.V(-5*s.u*inward, 0)), 3*s.u, 30*s.u), s.u, canvas.Solid(s.tint(seat)))
	}
	name := s.bold(18)
	if s.Width(side.Name, name) > room {
		name = s.bold(14)
	}
	s.Text(side.Name, at.Add(canvas.V(0, -9*s.u)), name.Aligned(align).Within(room))
	role, style := side.Role, s.dim(13)
	switch {
	case side.Late+side.Broken > 0:
		role, style = fmt.Sprintf("%d late, %d bad", side.Late, side.Broken), style.In(s.palette.danger)
	case side.Awaited && side.Remote:
		role = "Waiting…"
	case side.Trip > 0:
		s.roundTrip(at.Add(canvas.V(0, 11*s.u)), side.Trip, align)
		return
	case side.Awaited:
		role = "Thinking…"
	}
	s.Text(role, at.Add(canvas.V(0, 11*s.u)), style.Aligned(align).Within(room+30*s.u))
}

func (s *Scene) soloScore(area canvas.Rect, stage *view.Stage) {
	m := &stage.Match
	s.nameplate(area, stage, match.One, area.W/2-50*s.u)
	s.apple(area.Centre().Add(canvas.V(-22*s.u, 0)), 28*s.u)
	s.Number(m.Eaten(), "", area.Centre(), s.bold(36))
	figure := func(label string, value int, fromRight float32) {
		at := area.At(1, 0.5).Add(canvas.V(-fromRight, 0))
		s.Number(value, "", at.Add(canvas.V(0, -8*s.u)), s.bold(21).Aligned(canvas.Centre))
		s.Text(label, at.Add(canvas.V(0, 13*s.u)), s.dim(12).Aligned(canvas.Centre))
	}
	figure("Level", m.Level(), narrowed(area, s.u, 110, 76))
	best := stage.Best
	if !stage.Practice {
		best = max(best, m.Eaten())
	}
	if stage.Sides[match.One].Person {
		figure("Best", best, narrowed(area, s.u, 44, 30))
	}
}

// ticker is the line between the score bar and the board: the goal, overtime, or hunger.
func (s *Scene) ticker(area canvas.Rect, stage *view.Stage) {
	board, p := &stage.Match.Board, s.palette
	centred := s.bold(14).Aligned(canvas.Centre)
	switch {
	case s.view.Banner != "":
		s.Box(area.Inset(0, 2*s.u), area.H, canvas.Solid(p.accent))
		s.fitted(s.view.Banner, area.Inset(6*s.u, 0), centred.In(p.onAccent))
	case stage.Phase == view.Countdown || stage.Phase == view.Ready || stage.Phase == view.Waiting:
		s.fitted(stage.Detail, area, centred)
	case stage.OvertimeNear:
		left := time.Duration(board.Overtime-board.Tick) * stage.Match.Interval()
		s.Box(area.Inset(0, 2*s.u), area.H, canvas.Solid(p.danger))
		s.fitted([...]string{
			"Overtime in 1: both snakes will grow on every move",
			"Overtime in 2: both snakes will grow on every move",
			"Overtime in 3: both snakes will grow on every move",
		}[min((left-1)/time.Second, 2)], area.Inset(6*s.u, 0), centred.In(p.background))
	case board.MaxHealth > 0:
		for _, seat := range board.Seats() {
			half := canvas.R(area.X+float32(seat)*(area.W/2+34*s.u), area.Y, area.W/2-34*s.u, area.H)
			s.strip(half, float32(board.Snakes[seat].Health)/float32(board.MaxHealth), 1-float32(seat), s.tint(seat))
		}
		s.Text("Health", area.Centre(), s.dim(12).Aligned(canvas.Centre))
	case board.InOvertime() && board.Overtime > 1:
		s.Text("Overtime: both snakes grow on every move", area.Centre(), centred.In(p.danger))
	case board.Overtime > 1:
		const labelWidth = 144
		area = area.Inset(8*s.u, 0)
		full := 1 - float32(board.Tick)/float32(board.Overtime)
		s.strip(area.CutLeft((area.W-labelWidth*s.u)/2), full, 1, p.accent)
		s.strip(area.CutRight(area.W-labelWidth*s.u), full, 0, p.accent)
		if s.shape != upright || !stage.Speaking() { // there its bubble would cut the words
			s.Text("Time until overtime", area.Centre(), s.dim(13).Aligned(canvas.Centre))
		}
	}
}

// strip is a thin gauge that runs down towards its anchor, a share of the way across.
func (s *Scene) strip(area canvas.Rect, full, anchor float32, colour canvas.Colour) {
	track := canvas.Around(area.Centre(), area.W, 4*s.u)
	s.Box(track, track.H, canvas.Solid(s.palette.edge.Faded(0.5)))
	width := track.W * unit(full)
	s.Box(canvas.R(track.X+(track.W-width)*anchor, track.Y, width, track.H), track.H, canvas.Solid(colour))
}
