package scene

import (
	"fmt"
	"slices"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

const sidebarWidth = 232

// gallery is the spectator's screen: the arena, its timeline, and a sidebar.
func (s *Scene) gallery(area canvas.Rect) {
	const timelineHeight, gap = 32, 10
	stage := s.view.Stage
	if s.shape != desk {
		s.handheldGallery(area, stage)
		return
	}
	room := area
	room.CutTop((barHeight + tickerHeight + timelineHeight + gap/2) * s.u)
	room.CutRight((sidebarWidth + gap) * s.u)
	f := fit(room, stage.Match.Board.Size).framed()
	area = canvas.Around(area.Centre(), max(f.W, leastBar*s.u)+(sidebarWidth+gap)*s.u, min(area.H, max(area.H-room.H+f.H, 570*s.u)))

	s.sidebar(area.CutRight(sidebarWidth*s.u), stage)
	area.CutRight(gap * s.u)
	s.timeline(area.CutBottom(timelineHeight*s.u), stage)
	area.CutBottom(gap / 2 * s.u)
	s.arena(area.Inset(-1, -1))
}

// handheldGallery has the sidebar's words in whatever room the buttons leave.
func (s *Scene) handheldGallery(area canvas.Rect, stage *view.Stage) {
	var side canvas.Rect
	if s.shape == upright {
		area = s.buttons(area, false)
		side = area.CutBottom(min(140*s.u, 0.27*area.H))
		area.CutBottom(rowGap * s.u)
	} else {
		width := 300 * s.u
		if s.buttonsSize(false, width).Y > 0.75*area.H {
			width = 400 * s.u
		}
		side = s.buttons(area.CutRight(width), false)
		area.CutRight(rowGap * s.u)
	}
	if side.H >= 90*s.u {
		s.sidebar(side, stage)
	}
	s.timeline(area.CutBottom(fingerSize*s.u), stage)
	area.CutBottom(rowGap * s.u)
	s.arena(area)
}

func (s *Scene) sidebar(area canvas.Rect, stage *view.Stage) {
	s.panel(area, 14)
	s.Clip(area)
	defer s.Clip(s.Bounds)
	area = area.Inset(14*s.u, s.by(10, 4, 4)*s.u)
	line := area.CutTop(s.by(26, 22, 22) * s.u)
	s.Text(stage.Insight.Status, line.At(1, 0.5), s.bold(15).In(s.palette.accent).Aligned(canvas.Right))
	at := line.At(0, 0.5)
	if stage.Match.Board.Solo {
		at.X += s.Text("Move ", at, s.text(14))
	} else {
		at.X += s.Text("Round ", at, s.text(14))
		at.X += s.Number(stage.Match.Round, ", move ", at, s.text(14))
	}
	s.Number(int(stage.Match.Board.Tick), "", at, s.text(14))
	if !stage.Match.Board.Solo {
		s.chanceBar(area.CutTop(s.by(56, 44, 44)*s.u), stage)
	}
	if s.view.Title != "" {
		text := s.text(s.by(14, 12, 12))
		if s.shape == desk || area.H > 80*s.u {
			s.Text(s.view.Title, area.CutTop(34*s.u).At(0, 0.6), s.bold(18))
		}
		s.Paragraph(s.view.Note, area.CutTop(s.ParagraphHeight(s.view.Note, text, area.W)+4*s.u), text)
	}
	if stage.Insight.Search {
		for _, seat := range stage.Match.Board.Seats() {
			line = area.CutTop(22 * s.u)
			s.mascot(line.CutLeft(32*s.u).At(0.7, 0.5), match.Right, 10*s.u, seat, false)
			s.Text(searchText(&stage.Sides[seat]), line.At(0, 0.5), s.text(13).Within(line.W))
		}
	}
	if s.shape == desk {
		area = s.hintColumn(area)
	}
	if s.view.Title == "" {
		s.remarks(area, stage.Insight.Remarks)
	}
}

// remarks lists the engine's from the latest back, as far as they fit.
func (s *Scene) remarks(area canvas.Rect, remarks []view.Remark) {
	area.CutTop(s.by(10, 2, 2) * s.u)
	for i, remark := range slices.Backward(remarks) {
		style := s.dim(14)
		if i == len(remarks)-1 {
			style = s.bold(s.by(17, 14, 14))
		}
		height := s.ParagraphHeight(remark.Text, style, area.W-12*s.u)
		if height+s.by(12, 0, 0)*s.u > area.H {
			return
		}
		line := area.CutTop(height)
		s.Box(line.CutLeft(4*s.u), s.u, canvas.Solid(s.tint(remark.Seat)))
		line.CutLeft(8 * s.u)
		s.Paragraph(remark.Text, line, style)
		area.CutTop(10 * s.u)
	}
}

func searchText(side *view.Side) string {
	search := &side.Search
	if side.ReplyTime > 0 {
		return fmt.Sprintf("Replied in %.0f ms", milliseconds(side.ReplyTime))
	}
	if search.Nodes == 0 || search.Took == 0 {
		return "No search"
	}
	return fmt.Sprintf("Depth %d · %.2fM nodes/s", search.Depth, float64(search.Nodes)/search.Took.Seconds()/1e6)
}

// hintColumn lists the hints at the foot of area, and returns the room above them.
func (s *Scene) hintColumn(area canvas.Rect) canvas.Rect {
	pitch := min(27*s.u, area.H/float32(len(s.view.Hints)))
	for i := len(s.view.Hints) - 1; i >= 0; i-- {
		if hint := &s.view.Hints[i]; !hint.Main {
			row := area.CutBottom(pitch)
			s.hint(row, hint, row.X+max(s.capsWidth(hint), 54*s.u))
		}
	}
	return area
}

// chanceAt is player one's chance at a tick, or else one known shortly before it.
func chanceAt(chances []float32, tick int) float32 {
	const memory = 64 // ticks; it bounds a frame's work on a long round that is still being judged
	for at := min(tick, len(chances)-1); at >= max(tick-memory, 0); at-- {
		if chances[at] != view.Unknown {
			return chances[at]
		}
	}
	return 0.5
}

func (s *Scene) chanceBar(area canvas.Rect, stage *view.Stage) {
	tick := int(stage.Match.Board.Tick)
	chance := lerp(chanceAt(stage.Insight.Chances, tick-1), chanceAt(stage.Insight.Chances, tick), stage.Glide)
	figures, percents := area.CutTop(30*s.u), view.Percents(chanceAt(stage.Insight.Chances, tick))
	s.Number(percents[match.One], "%", figures.At(0, 0.55), s.bold(18).In(s.tint(match.One)))
	s.Number(percents[match.Two], "%", figures.At(1, 0.55), s.bold(18).In(s.tint(match.Two)).Aligned(canvas.Right))
	s.Text("Win chance", figures.At(0.5, 0.58), s.dim(13).Aligned(canvas.Centre))
	bar := area.CutTop(12 * s.u)
	s.Box(bar.CutLeft(lerp(bar.H, bar.W-bar.H-2*s.u, chance)), bar.H, canvas.Solid(s.tint(match.One)))
	bar.CutLeft(2 * s.u)
	s.Box(bar, bar.H, canvas.Solid(s.tint(match.Two)))
}

// timeline is the round's graph: above the middle player one is ahead. It can be scrubbed.
func (s *Scene) timeline(area canvas.Rect, stage *view.Stage) {
	s.panel(area, 10)
	graph, chances := area.Inset(10*s.u, 4*s.u).Snapped(), stage.Insight.Chances
	span := max(len(chances)-1, stage.Insight.LeastSpan, 1)
	s.clickable(canvas.R(graph.X, area.Y, graph.W, area.H), input.Event{Kind: input.Scrubbed, Tick: match.Tick(span)})
	middle, column := canvas.Round(graph.Centre().Y), 2*s.hairline()
	for x := float32(0); x < graph.W; x += column {
		tick := int(x / graph.W * float32(span+1))
		if tick >= len(chances) {
			break
		}
		lead, leader := (chanceAt(chances, tick)-0.5)*graph.H, match.One
		if lead < 0 {
			leader = match.Two
		}
		s.Box(canvas.R(graph.X+x, middle-max(lead, 0), column, max(lead, -lead)), 0, canvas.Solid(s.tint(leader)))
	}
	s.Box(canvas.R(graph.X, middle, graph.W, s.hairline()), 0, canvas.Solid(s.palette.dim.Faded(0.5)))
	for _, mark := range stage.Insight.Marks {
		at := graph.At(float32(mark.Tick)/float32(span), 0.5)
		s.Disc(at, 7*s.u, canvas.Paint{Fill: s.palette.danger, Edge: s.palette.panel, Border: s.hairline()})
		s.Text("!", at, s.bold(11).In(s.palette.background).Aligned(canvas.Centre))
	}
	across := float32(stage.Match.Board.Tick) / float32(span)
	s.Line(graph.At(across, 0), graph.At(across, 1), 2*s.u, s.palette.text)
	s.Disc(graph.At(across, 0), 4*s.u, canvas.Solid(s.palette.text))
}
