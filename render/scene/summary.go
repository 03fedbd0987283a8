package scene

import (
	"cmp"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

const roundRowHeight = 46

// debrief is the end of a match: its rounds, beside the last board of the selected one.
func (s *Scene) debrief(area canvas.Rect) {
	stage, summary := s.view.Stage, s.view.Summary
	area = s.centred(area, 1000, 620)
	s.hintBar(area.CutBottom(28 * s.u))
	s.scoreBar(s.centred(area.CutTop(barHeight*s.u), 640, barHeight), stage)
	heading := s.bold(32).Aligned(canvas.Centre).Within(area.W)
	if winner, won := stage.Match.Result.Winner(); won {
		heading.Colour = s.tint(winner)
	}
	s.Text(stage.Headline, area.CutTop(62*s.u).At(0.5, 0.55), heading)
	s.Text(summary.TurningPoint, area.CutTop(26*s.u).At(0.5, 0.3), s.dim(15).Aligned(canvas.Centre).Within(area.W))

	buttons := area.CutBottom(56*s.u).Inset(0, 7*s.u)
	s.panel(canvas.Around(buttons.Centre(), s.hintsWidth(true)+48*s.u, buttons.H), 14)
	s.hintRow(buttons, true)

	list := area.CutRight(410 * s.u)
	area.CutRight(22 * s.u)
	shown := cmp.Or(s.view.Inset, stage)
	f := fit(area, shown.Match.Board.Size)
	s.roundList(s.centred(list, 410, 30+roundRowHeight*float32(len(summary.Rounds))), summary)
	if shown == stage {
		s.board(f, stage)
	} else {
		s.picture(f, shown, &stillLife)
	}
}

func (s *Scene) roundList(area canvas.Rect, summary *view.Summary) {
	totals := area.CutBottom(30*s.u).Inset(12*s.u, 0)
	if s.view.Stage.Match.Rules.Apples > 0 {
		s.Text("Apples in all", totals.At(1, 0.5).Add(canvas.V(-104*s.u, 0)), s.dim(13).Aligned(canvas.Right))
		s.appleScore(totals.At(1, 0.5).Add(canvas.V(-46*s.u, 0)), summary.Apples)
	}

	rows := min(len(summary.Rounds), int(area.H/(roundRowHeight*s.u)+0.01))
	s.scroll = max(min(max(s.scroll, summary.Selected-rows+1), summary.Selected, len(summary.Rounds)-rows), 0)
	for i := s.scroll; i < s.scroll+rows; i++ {
		box := area.CutTop(roundRowHeight * s.u)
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
	reason := s.text(14)
	if s.Width(row.Reason, reason) > area.W {
		reason = s.text(11)
	}
	s.Text(row.Reason, area.At(0, 0.68), reason.Within(area.W))
}

func (s *Scene) appleScore(centre canvas.Vec, apples [2]int) {
	s.apple(centre, 17*s.u)
	for seat, count := range apples {
		outward := 2*float32(seat) - 1
		s.Number(count, "", centre.Add(canvas.V(14*s.u*outward, 0)), s.bold(16).In(s.tint(match.Seat(seat))).Aligned(1-canvas.Align(seat)))
	}
}
