package present

import (
	"math"
	"time"

	"snakeduel/internal/view"
	"snakeduel/match"
)

const (
	// driftHalfLife is short enough for a correction to be over before the next is due.
	driftHalfLife = 28 * time.Millisecond
	// widestDrift is in cells. A head that is corrected by more has passed an edge or a portal.
	widestDrift = 3.5
)

// noteCorrection leaves each head where it was drawn at that glide, if a confirmed tick has
// changed the picture without moving it on.
func (p *Presenter) noteCorrection(glide float32) {
	was := &p.Stage.Match
	now, _ := p.game.Shown()
	if now.Round != was.Round || now.Board.Tick > was.Board.Tick {
		return
	}
	for _, at := range now.Board.Seats() {
		from, to, drift := headAt(&was.Board.Snakes[at], glide), headAt(&now.Board.Snakes[at], p.game.Glide()), &p.Stage.Sides[at].Drift
		if x, y := from.X-to.X, from.Y-to.Y; x*x+y*y < widestDrift*widestDrift {
			drift.X, drift.Y = drift.X+x, drift.Y+y
		}
	}
}

func headAt(snake *match.Snake, glide float32) view.Offset {
	if snake.Skipped() {
		glide = 1
	} else if snake.Out != match.Alive {
		glide = 0 // it has stopped at what it hit
	}
	by := snake.Heading.Offset()
	return view.Offset{X: float32(snake.Head.X) + (glide-1)*float32(by.X), Y: float32(snake.Head.Y) + (glide-1)*float32(by.Y)}
}

func (p *Presenter) fadeDrift(elapsed time.Duration) {
	left := float32(math.Exp2(-float64(elapsed) / float64(driftHalfLife)))
	for at := range p.Stage.Sides {
		drift := &p.Stage.Sides[at].Drift
		if drift.X, drift.Y = drift.X*left, drift.Y*left; drift.X*drift.X+drift.Y*drift.Y < 1e-4 || !p.game.Running() {
			*drift = view.Offset{}
		}
	}
}
