package scene

import (
	"cmp"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

const totalsHeight = 30

func (s *Scene) roundPitch() float32 { return (s.by(41, fingerSize, fingerSize) + rowGap) * s.u }

func (s *Scene) roundsHeight() float32 {
	return totalsHeight*s.u + s.roundPitch()*float32(len(s.view.Summary.Rounds))
}

// debrief is the end of a match: its rounds, beside the last board of the selected one.
func (s *Scene) debrief(area canvas.Rect) {
	stage, summary := s.view.Stage, s.view.Summary
	area = s.centred(area, 1000, s.by(620, 1000, 620))
	if s.shape == sideways {
		row := area.CutBottom(max(s.buttonsSize(false, area.W*0.55).Y, s.buttonsSize(true, area.W*0.45).Y))
		s.buttons(row.CutLeft(area.W*0.45), true)
		s.buttons(row, false)
	} else {
		area = s.hintBar(area)
		size := s.mainHintsSize(area.W)
		row := area.CutBottom(size.Y + s.by(24, 0, 0)*s.u)
		if s.shape == desk {
			row = row.Inset(0, 14*s.u)
			s.panel(canvas.Around(row.Centre(), size.X+48*s.u, 42*s.u), 14)
		}
		s.mainHints(row)
		s.scoreBar(s.centred(area.CutTop(barHeight*s.u), 640, barHeight), stage)
	}
	heading := s.bold(s.by(32, 26, 24)).Aligned(canvas.Centre)
	if winner, won := stage.Match.Result.Winner(); won && s.view.Look.Theme != view.Mono {
		heading.Colour = s.tint(winner)
	}
	s.fitted(stage.Headline, area.CutTop(s.by(60, 46, 32)*s.u), heading)
	s.Paragraph(summary.TurningPoint, area.CutTop(s.by(28, 40, 24)*s.u), s.dim(s.by(15, 13, 13)).Aligned(canvas.Centre))

	var list canvas.Rect
	if s.shape == upright {
		list = area.CutBottom(min(0.55*area.H, s.roundsHeight()))
	} else {
		list = area.CutRight(s.by(410, 0, 380) * s.u)
		area.CutRight(22 * s.u)
	}
	shown := cmp.Or(s.view.Inset, stage)
	if stage.Speaking() {
		area.CutTop(24 * s.u)
	}
	f := fit(area.Inset(0, 4*s.u), shown.Match.Board.Size)
	s.roundList(s.centred(list, 410, s.roundsHeight()/s.u), summary)
	if shown == stage {
		s.board(f, stage)
	} else {
		s.picture(f, shown, &stillLife)
	}
	s.partingWords(f, stage)
}

func (s *Scene) roundList(area canvas.Rect, summary *view.Summary) {
	totals := area.CutBottom(totalsHeight*s.u).Inset(12*s.u, 0)
	if s.view.Stage.Match.Rules.Apples > 0 {
		s.Text("Apples in all", totals.At(1, 0.5).Add(canvas.V(-104*s.u, 0)), s.dim(13).Aligned(canvas.Right))
		s.appleScore(totals.At(1, 0.5).Add(canvas.V(-46*s.u, 0)), summary.Apples)
	}

	rows := min(len(summary.Rounds), max(int(area.H/s.roundPitch()+0.1), 1))
	s.scroll = max(min(max(s.scroll, summary.Selected-rows+1), summary.Selected, len(summary.Rounds)-rows), 0)
	s.list = list{s.roundPitch(), s.scroll, s.scroll + rows - 1, summary.Selected}
	for i := s.scroll; i < s.scroll+rows; i++ {
		box := area.CutTop(s.roundPitch())
		box.H -= rowGap * s.u
		s.panel(box, 10)
		if i == summary.Selected {
			s.Frame(box, 10*s.u, 2*s.hairline(), s.palette.accent)
		}
		s.clickable(box, input.Event{Kind: input.Clicked, Item: i})
		s.roundRow(box.Inset(12*s.u, 0), i+1, &summary.Rounds[i])
	}
}

func (s *Scene) roundRow(area canvas.Rect, number int, row *view.RoundRow) {
	badge := area.CutLeft(42 * s.u)
	if winner, won := row.Result.Winner(); won {
		s.mascot(badge.At(0.62, 0.5), match.Right, 12*s.u, winner, false)
	} else {
		s.Text("Draw", badge.At(0, 0.5), s.dim(13))
	}
	if s.view.Stage.Match.Rules.Apples > 0 {
		s.appleScore(area.CutRight(92*s.u).Centre(), row.Apples)
	}
	at, small := area.At(0, 0.29), s.dim(12)
	at.X += s.Text("Round ", at, small)
	at.X += s.Number(number, " · ", at, small)
	at.X += s.Text(row.Time, at, small)
	if row.Turning {
		s.Text(" · Turning point", at, s.bold(12).In(s.palette.accent))
	}
	s.fitted(row.Reason, area.Moved(canvas.V(0, 0.18*area.H)), s.text(14))
}

func (s *Scene) appleScore(centre canvas.Vec, apples [2]int) {
	s.apple(centre, 17*s.u)
	for seat, count := range apples {
		outward := 2*float32(seat) - 1
		s.Number(count, "", centre.Add(canvas.V(14*s.u*outward, 0)), s.bold(16).In(s.tint(match.Seat(seat))).Aligned(1-canvas.Align(seat)))
	}
}
