package scene

import (
	"time"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

const (
	barHeight    = 56
	tickerHeight = 24
	leastBar     = 520 // the score bar's width over a narrow board
	filmUnits    = leastBar + 24
	resultDelay  = 450 * time.Millisecond // the crash is seen before it is explained
)

// FilmSize is the size of a GIF of a board.
func FilmSize(board match.Size) (width, height int) {
	return filmUnits, barHeight + tickerHeight + 18 + leastBar*int(min(board.H, board.W))/int(board.W)
}

// arena draws the score bar, the board, and whatever the phase lays over it.
func (s *Scene) arena(area canvas.Rect) {
	stage := s.view.Stage
	board := &stage.Match.Board
	top := (barHeight + tickerHeight) * s.u
	area.CutTop(top)
	f := fit(area, board.Size)
	width := min(max(f.framed().W, leastBar*s.u), area.W)
	header := canvas.R(f.Centre().X-width/2, f.framed().Y-top, width, top)
	s.scoreBar(header.CutTop(barHeight*s.u), stage)
	s.ticker(header, stage)
	s.board(f, stage)
	if s.view.Debug != nil {
		s.debugCells(f, board)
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
	case view.RoundOver, view.MatchOver:
		if stage.PhaseTime > resultDelay {
			s.resultCard(f, area, stage)
		}
	}
}

// clearOfHeads places a box on the middle of the board, or else wherever in room it hides least
// of the heads: above all, those that crashed.
func clearOfHeads(f field, room canvas.Rect, board *match.State, w, h float32) canvas.Rect {
	within := func(area canvas.Rect, across, down float32) canvas.Rect {
		return canvas.R(area.X+(area.W-w)*across, area.Y+(area.H-h)*down, w, h)
	}
	var best canvas.Rect
	most := float32(-1e9)
	for i, box := range [...]canvas.Rect{
		within(f.Rect, 0.5, 0.5), within(f.Rect, 0.5, 0.02), within(f.Rect, 0.5, 0.98),
		within(room, 0.5, 1), within(room, 0.5, 0), within(room, 0, 0.5), within(room, 1, 0.5),
	} {
		var clearance float32
		for _, seat := range board.Seats() {
			snake := &board.Snakes[seat]
			to := f.centre(snake.Head).Sub(box.Centre())
			gap := max(max(to.X, -to.X)-w/2, max(to.Y, -to.Y)-h/2)
			if clearance += min(gap, 0.6*f.cell); snake.Out != match.Alive {
				clearance += 50 * min(gap, 1.4*f.cell)
			}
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
	buttons := s.hintsWidth(true)
	width := min(max(s.Width(stage.Headline, headline), s.Width(stage.Detail, detail), buttons)+48*s.u, max(f.W-16*s.u, (leastBar-20)*s.u))
	height := 78 * s.u
	if buttons > 0 {
		height += 36 * s.u
	}
	area := clearOfHeads(f, room, board, width, height)
	if !s.view.Look.Calm {
		area.Y += 14 * s.u * (1 - pop(share(stage.PhaseTime-resultDelay, 260*time.Millisecond)))
	}
	s.card(area)
	if winner, won := board.Result().Winner(); won {
		s.Frame(area, 14*s.u, 2*s.hairline(), s.tint(winner))
	}
	area = area.Inset(12*s.u, 10*s.u)
	s.Text(stage.Headline, area.CutTop(34*s.u).Centre(), headline.Within(area.W))
	s.Text(stage.Detail, area.CutTop(24*s.u).Centre(), detail.Within(area.W))
	s.hintRow(area.CutBottom(30*s.u), true)
}

func (s *Scene) pauseCard(f field, room canvas.Rect, board *match.State) {
	s.Box(f.framed(), 2*frameWidth*f.cell, canvas.Solid(s.palette.background.Faded(0.45)))
	area := canvas.Around(f.Centre(), 280*s.u, (72+float32(len(s.view.Items))*(rowHeight+rowGap))*s.u)
	if board.Result() != match.Undecided {
		area = clearOfHeads(f, room, board, area.W, area.H)
	}
	s.card(area)
	area = area.Inset(16*s.u, 10*s.u)
	s.Text(s.view.Title, area.CutTop(52*s.u).Centre(), s.bold(26).Aligned(canvas.Centre))
	s.menu(area)
}

// introductions labels each snake before it moves, and counts down.
func (s *Scene) introductions(f field, room canvas.Rect, stage *view.Stage) {
	board := &stage.Match.Board
	if stage.Count > 0 {
		box := clearOfHeads(f, room, board, 110*s.u, 110*s.u)
		radius := box.W / 2
		if !s.view.Look.Calm {
			radius *= lerp(0.85, 1, pop(stage.Beat*3))
		}
		s.Disc(box.Centre(), radius, canvas.Paint{Fill: s.palette.panel.Faded(0.9), Edge: s.palette.accent, Border: 4 * s.u})
		s.Number(stage.Count, "", box.At(0.5, 0.43), s.bold(56).Aligned(canvas.Centre))
		s.Text(stage.Headline, box.At(0.5, 0.75), s.dim(13).Aligned(canvas.Centre))
	}
	for _, seat := range board.Seats() {
		side, snake := &stage.Sides[seat], &board.Snakes[seat]
		if side.Person {
			first := snake.Heading
			if len(side.Turns) > 0 {
				first = side.Turns[0]
			}
			s.arrow(f.centre(snake.Head).Along(vector(first), 0.95*f.cell), first, 0.6*f.cell, s.palette.text)
		}
		s.nameTag(f, stage, seat)
	}
}

// nameTag shows whose snake this is, and a person's keys, on the side away from the centre.
func (s *Scene) nameTag(f field, stage *view.Stage, seat match.Seat) {
	side, name := &stage.Sides[seat], s.bold(15)
	var keySets [2]match.Seat
	sets := keySets[:0]
	if side.Person {
		sets = append(sets, seat)
		if !stage.Sides[seat.Rival()].Person {
			sets = append(sets, seat.Rival())
		}
	}
	const capSize, setWidth = 17, 3*17 + 14
	head, height := f.centre(stage.Match.Board.Snakes[seat].Head), (28+20*float32(min(len(sets), 1)))*s.u
	away := (height/2 + 1.75*f.cell) * 0.95
	if head.Y < f.Centre().Y {
		away = -away
	}
	if y := head.Y + away; y-height/2 < f.Y-frameWidth*f.cell || y+height/2 > f.Y+f.H+frameWidth*f.cell {
		away = -away
	}
	tag := canvas.Around(head.Add(canvas.V(0, away)), s.Width(side.Name, name)+(24+setWidth*float32(len(sets)))*s.u, height)
	tag.X = max(min(tag.X, f.X+f.W-tag.W-4*s.u), f.X+4*s.u)
	s.Spike(canvas.V(head.X, tag.Centre().Y), head.Add(canvas.V(0, away*0.3)), 34*s.u, s.tint(seat))
	s.Box(tag, 10*s.u, canvas.Paint{Fill: s.palette.panel, Edge: s.tint(seat), Border: 2 * s.hairline()})
	at := tag.At(0, 0.5).Add(canvas.V(12*s.u, 0))
	at.X += s.Text(side.Name, at, name)
	for i, owner := range sets {
		s.keyCluster(at.Add(canvas.V((float32(i)+0.58)*setWidth*s.u, 0)), capSize*s.u, owner)
	}
}
