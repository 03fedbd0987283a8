package scene

import (
	"fmt"
	"slices"
	"time"

	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

func (s *Scene) debugPanel() {
	area := canvas.R(8*s.u, 96*s.u, 222*s.u, 132*s.u)
	stage := s.view.Stage
	if stage != nil {
		area.H += 124 * s.u
	}
	s.Box(area, 10*s.u, canvas.Paint{Fill: s.palette.panel.Faded(0.88), Edge: s.palette.edge, Border: s.hairline()})
	area = area.Inset(10*s.u, 8*s.u)
	line := func(format string, args ...any) {
		s.Text(fmt.Sprintf(format, args...), area.CutTop(17*s.u).At(0, 0.5), s.text(12).Within(area.W))
	}
	graph := func(name string, history *view.History) {
		worst := slices.Max(history[:])
		line("%s %.1f ms, worst %.1f", name, milliseconds(history[len(history)-1]), milliseconds(worst))
		plot := area.CutTop(40*s.u).Inset(0, 3*s.u)
		for i, sample := range history {
			height := plot.H * share(sample, max(worst, 33*time.Millisecond))
			foot := plot.At(float32(i)/float32(len(history)), 1)
			s.Box(canvas.R(foot.X, foot.Y-height, plot.W/float32(len(history)), height), 0, canvas.Solid(s.palette.accent))
		}
	}
	graph("Frame", &s.view.Debug.Frames)
	graph("Tick", &s.view.Debug.Ticks)
	if stage == nil {
		return
	}
	board := &stage.Match.Board
	open := board.Clear()
	line("Seed %d", stage.Match.Seed)
	line("Round %d, tick %d", stage.Match.Round, board.Tick)
	line("Occupied %d of %d cells", board.Size.Area()-open.Count(), board.Size.Area())
	for _, seat := range board.Seats() {
		side := &stage.Sides[seat]
		line("%s, length %d", side.Name, board.Snakes[seat].Length)
		switch {
		case side.Person:
			line("     turn queue %v", side.Turns)
		case side.ReplyTime > 0:
			line("     replied in %.1f ms", milliseconds(side.ReplyTime))
		default:
			line("     depth %d, thought %.1f ms", side.Search.Depth, milliseconds(side.Search.Took))
		}
	}
}

func milliseconds(d time.Duration) float32 { return share(d, time.Millisecond) }

// debugCells outlines the occupied cells, and tries each move by the rules: a cross is certain
// death, and a ring is death if the rival chooses so.
func (s *Scene) debugCells(f field, board *match.State) {
	for _, seat := range board.Seats() {
		for c := range board.Bodies[seat].All() {
			s.Box(f.square(c), 0, canvas.Outline(s.palette.text.Faded(0.35), 1))
		}
	}
	if board.Result() != match.Undecided {
		return
	}
	for _, seat := range board.Seats() {
		snake := &board.Snakes[seat]
		if snake.Skips() {
			continue
		}
		for _, d := range match.Dirs {
			fatal := fatalReplies(board, seat, d)
			s.riskMark(f, board.Next(snake.Head, d), fatal)
			if in, _, ok := board.Through(snake.Head, d); ok {
				s.riskMark(f, in, fatal)
			}
		}
	}
}

func (s *Scene) riskMark(f field, c match.Cell, fatal int) {
	switch fatal {
	case 0:
	case len(match.Dirs):
		s.cross(f.centre(c), 0.22*f.cell, s.palette.danger)
	default:
		s.Disc(f.centre(c), 0.3*f.cell, canvas.Outline(s.palette.danger, 2*s.hairline()))
	}
}

// fatalReplies counts the rival's moves after which a seat's move puts it out.
func fatalReplies(board *match.State, seat match.Seat, d match.Dir) (count int) {
	if to := board.Next(board.Snakes[seat].Head, d); board.Blocked(to) && !board.Breaks(seat, to) {
		return len(match.Dirs)
	}
	for _, reply := range match.Dirs {
		moves, next := match.Moves{reply, reply}, *board
		moves[seat] = d
		if next.Step(moves); next.Snakes[seat].Out != match.Alive {
			count++
		}
	}
	return count
}
