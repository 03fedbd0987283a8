package scene

import (
	"time"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

const (
	barHeight    = 52
	tickerHeight = 22
	leastBar     = 520 // the score bar's width over a narrow board
	filmUnits    = leastBar + 24
	resultDelay  = 450 * time.Millisecond // the crash is seen before it is explained
)

// FilmSize is the size of a GIF of a board.
func FilmSize(board match.Size) (width, height int) {
	return filmUnits, barHeight + tickerHeight + 14 + leastBar*int(min(board.H, board.W))/int(board.W)
}

// playControls draws the hints of play, and returns the room for the arena, which does not depend on them.
func (s *Scene) playControls(area canvas.Rect) canvas.Rect {
	const columnWidth = 104
	if s.shape == sideways {
		s.buttons(area.CutRight(columnWidth*s.u), false)
		area.CutRight(buttonGap * s.u)
		area.CutLeft(min(max(area.W-(leastBar+40)*s.u, 0), columnWidth*s.u))
		return area
	}
	s.hintBar(area)
	area.CutBottom(s.by(25, fingerSize+buttonGap, 0) * s.u)
	return area
}

// arena draws the score bar, the board, and whatever the phase lays over it.
func (s *Scene) arena(area canvas.Rect) {
	stage := s.view.Stage
	board := &stage.Match.Board
	top := (barHeight + tickerHeight) * s.u
	area.CutTop(top)
	f := fit(area, board.Size)
	// Keys and a review's words name the board's own directions, so it is turned only for swipes.
	if s.shape == upright && s.Touch && s.view.Layout == view.Arena {
		f = fitTurned(area, board.Size)
		s.turned = f.turned
	}
	width := min(max(f.framed().W, leastBar*s.u), area.W)
	header := canvas.R(f.Centre().X-width/2, f.framed().Y-top, width, top)
	s.scoreBar(header.CutTop(barHeight*s.u), stage)
	s.ticker(header, stage)
	s.speech(header, stage)
	s.board(f, stage)
	if s.view.Debug != nil {
		s.debugCells(f, board)
	}

	if s.view.Banner != "" {
		s.clickable(f.Rect, input.Event{Kind: input.BoardClicked})
	}
	switch stage.Phase {
	case view.Ready, view.Countdown:
		s.introductions(f, area, stage)
		fallthrough
	case view.Playing:
		if s.view.Layout == view.Arena {
			s.clickable(f.Rect, input.Event{Kind: input.BoardClicked, Cell: match.Cell{X: board.Size.W, Y: board.Size.H}})
		}
	case view.Paused:
		if len(s.view.Items) > 0 {
			s.pauseCard(f, area, board)
		}
	case view.Waiting:
		if s.view.Title != "" {
			s.pauseCard(f, area, board)
		} else {
			s.introductions(f, area, stage)
		}
	case view.RoundOver, view.MatchOver:
		if stage.PhaseTime > resultDelay && s.view.Banner == "" {
			s.resultCard(f, area, stage)
		}
	}
}

// clearOfHeads places a box on the middle of the board, or else wherever in room it hides least
// of the heads, above all those that crashed, and none of the boxes to avoid.
func clearOfHeads(f field, room canvas.Rect, board *match.State, w, h float32, avoid ...canvas.Rect) canvas.Rect {
	within := func(area canvas.Rect, across, down float32) canvas.Rect {
		return canvas.R(area.X+(area.W-w)*across, area.Y+(area.H-h)*down, w, h)
	}
	var best canvas.Rect
	most := float32(-1e9)
	for i, box := range [...]canvas.Rect{
		within(f.Rect, 0.5, 0.5), within(f.Rect, 0.5, 0.02), within(f.Rect, 0.5, 0.98),
		within(room, 0.5, 1), within(room, 0.5, 0), within(room, 0, 0.5), within(room, 1, 0.5),
	} {
		gapTo := func(other canvas.Rect) float32 {
			to := other.Centre().Sub(box.Centre())
			return max(max(to.X, -to.X)-(w+other.W)/2, max(to.Y, -to.Y)-(h+other.H)/2)
		}
		var clearance float32
		for _, seat := range board.Seats() {
			snake := &board.Snakes[seat]
			gap := gapTo(canvas.Around(f.centre(snake.Head), 0, 0))
			if clearance += min(gap, 0.6*f.cell); snake.Out != match.Alive {
				clearance += 50 * min(gap, 1.4*f.cell)
			}
		}
		for _, other := range avoid {
			clearance += 50 * min(gapTo(other), 0)
		}
		if fits := i == 0 || box.Y >= room.Y && box.Y+h <= room.Y+room.H+1; fits && clearance > most {
			best, most = box, clearance
		}
	}
	return best
}

func (s *Scene) resultCard(f field, room canvas.Rect, stage *view.Stage) {
	board := &stage.Match.Board
	headline, detail := s.bold(25).Aligned(canvas.Centre), s.dim(16).Aligned(canvas.Centre)
	widest := min(max(f.W-16*s.u, (leastBar-20)*s.u), room.W)
	buttons := s.mainHintsSize(widest - 24*s.u)
	width, height := min(max(s.Width(stage.Headline, headline), s.Width(stage.Detail, detail), buttons.X)+48*s.u, widest), 80*s.u+buttons.Y
	area := clearOfHeads(f, room, board, width, height)
	if !s.view.Look.Calm {
		area.Y += 14 * s.u * (1 - pop(share(stage.PhaseTime-resultDelay, 260*time.Millisecond)))
	}
	s.card(area)
	if winner, won := board.Result().Winner(); won {
		s.Frame(area, 14*s.u, 2*s.hairline(), s.tint(winner))
	}
	area = area.Inset(12*s.u, 10*s.u)
	s.fitted(stage.Headline, area.CutTop(34*s.u), headline)
	s.fitted(stage.Detail, area.CutTop(24*s.u), detail)
	s.mainHints(area)
}

func (s *Scene) pauseCard(f field, room canvas.Rect, board *match.State) {
	s.Box(f.framed(), 2*frameWidth*f.cell, canvas.Solid(s.palette.background.Faded(0.45)))
	heading := s.by(52, 52, 36) * s.u
	width, note, noteHeight := 280*s.u, s.dim(15).Aligned(canvas.Centre), float32(0)
	if s.view.Note != "" {
		width = 370 * s.u
		noteHeight = s.ParagraphHeight(s.view.Note, note, width-32*s.u) + 14*s.u
	}
	area := canvas.Around(f.Centre(), width, min(heading+20*s.u+noteHeight+s.menuHeight(), s.Bounds.H-8*s.u))
	switch {
	case s.shape == sideways:
		area = canvas.Around(canvas.V(f.Centre().X, s.Bounds.H/2), area.W, area.H)
	case board.Result() != match.Undecided:
		area = clearOfHeads(f, room, board, area.W, area.H)
	}
	s.card(area)
	area = area.Inset(16*s.u, 10*s.u)
	s.fitted(s.view.Title, area.CutTop(heading), s.bold(26).Aligned(canvas.Centre))
	if s.Paragraph(s.view.Note, area.CutTop(noteHeight), note); len(s.view.Items) > 0 {
		s.menu(area)
	}
}
