package scene

import (
	"math"
	"time"

	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// board draws a stage with its effects.
func (s *Scene) board(f field, stage *view.Stage) {
	s.effects.follow(stage)
	if s.lively() {
		f.Rect = f.Moved(s.effects.shake(stage.Time).Times(f.cell)).Snapped()
	}
	s.picture(f, stage, &s.effects)
	s.particles(f, stage.Time)
	s.shouts(f, stage)
	s.snores(f, stage)
}

// picture draws a stage as fx says it stands.
func (s *Scene) picture(f field, stage *view.Stage, fx *effects) {
	board := &stage.Match.Board
	mood := fx.mood(stage)
	if s.filming() && mood > 0 {
		mood = 1
	}
	s.ground(f, board, mood)
	if stage.Insight != nil {
		s.underlays(f, stage)
	}
	s.walls(f, stage, fx)
	s.whirls(f, stage)
	s.items(f, stage, fx)
	if board.Wrap {
		s.Clip(f.Rect)
	}
	s.snakes(f, stage, fx)
	s.Clip(s.Bounds)
	s.pits(f, board)
	for _, seat := range board.Seats() {
		if snake := &board.Snakes[seat]; snake.Out != match.Alive {
			s.crashMark(f, board, snake)
		}
	}
	if stage.Insight != nil {
		s.route(f, stage)
		s.marks(f, stage)
	}
}

// filming reports whether the picture is for a GIF, which pays for every pixel that changes.
func (s *Scene) filming() bool { return s.view.Layout == view.Cinema }

// lively reports whether things may move for show.
func (s *Scene) lively() bool { return !s.view.Look.Calm && !s.filming() }

// spin is the angle of a thing that turns for show.
func (s *Scene) spin(now, period time.Duration) float32 {
	if !s.lively() {
		return 0
	}
	return 2 * math.Pi * share(now%period, period)
}

// pulse is the scale of a thing that lies waiting on a cell.
func (s *Scene) pulse(c match.Cell, now time.Duration) float32 {
	if !s.lively() {
		return 1
	}
	return 1 + 0.06*wave(now+time.Duration(c.X+c.Y)*90*time.Millisecond, 1100*time.Millisecond)
}

// ground draws the chequer and its frame: solid for walls, dotted where the board wraps.
func (s *Scene) ground(f field, board *match.State, mood float32) {
	p := s.palette
	columns, rows := int(canvas.Round(f.W/f.cell)), int(canvas.Round(f.H/f.cell))
	s.Chequer(f.Rect, columns, rows, p.board[0].Mix(p.overtime[0], mood), p.board[1].Mix(p.overtime[1], mood))
	colour, outer := p.frame.Mix(p.danger, 0.7*mood), f.framed()
	if !board.Wrap {
		s.Frame(outer, 2*(f.X-outer.X), f.X-outer.X, colour)
		return
	}
	line, dot := f.Inset(-frameWidth*f.cell*0.6, -frameWidth*f.cell*0.6), canvas.Solid(colour)
	for i := range max(columns, rows) {
		at := canvas.V(f.X, f.Y).Along(middle(match.At(i, i)), f.cell)
		for _, far := range [2]float32{0, 1} {
			if i < columns {
				s.Disc(canvas.V(at.X, line.Y+far*line.H), 0.1*f.cell, dot)
			}
			if i < rows {
				s.Disc(canvas.V(line.X+far*line.W, at.Y), 0.1*f.cell, dot)
			}
		}
	}
}

// crashMark rings the place where a snake went out.
func (s *Scene) crashMark(f field, board *match.State, snake *match.Snake) {
	at := f.centre(snake.Head)
	if !board.Size.Contains(snake.Head) {
		at = at.Along(vector(f.shown(snake.Heading)), -0.7*f.cell)
	}
	s.Disc(at, min(1.25*f.cell, max(0.8*f.cell, 26*s.u)), canvas.Paint{Fill: s.palette.danger.Faded(0.12), Edge: s.palette.danger, Border: max(0.12*f.cell, 2)})
}

// arrow points from a place towards a direction.
func (s *Scene) arrow(from canvas.Vec, d match.Dir, length float32, colour canvas.Colour) {
	way := vector(d)
	tip, width := from.Along(way, length), 0.2*length
	s.Line(from, tip, width, colour)
	for _, side := range [2]float32{-1, 1} {
		s.Line(tip, tip.Along(way, -0.4*length).Along(way.Side(), side*0.4*length), width, colour)
	}
}

func (s *Scene) cross(at canvas.Vec, reach float32, colour canvas.Colour) {
	for _, slant := range [2]canvas.Vec{{X: 1, Y: 1}, {X: 1, Y: -1}} {
		s.Line(at.Along(slant, -reach), at.Along(slant, reach), 0.75*reach, colour)
	}
}
