package present

import (
	"time"

	"snakeduel/internal/game"
	"snakeduel/internal/view"
)

const (
	recapSpeed           = 0.4
	recapLead, recapTail = 900 * time.Millisecond, 500 * time.Millisecond
	recapHold            = 250 * time.Millisecond // on a crash, in the match's time
)

// Recap shows the seconds that decided a round again, in slow motion.
type Recap struct {
	*Presenter
}

// NewRecap is of the round that p's game has just played out.
func NewRecap(p *Presenter) *Recap {
	round := p.game.Match.Round
	from, to := p.Ending(round).Around(recapLead, recapTail)
	g := game.New(p.game.Recording.Until(round, to), nil)
	g.Speed = recapSpeed
	g.Seek(round, from)
	g.Play()
	r := &Recap{New(g)}
	for at, side := range p.Stage.Sides {
		again := &r.Stage.Sides[at]
		again.Name, again.Role, again.Rival = side.Name, side.Role, side.Rival
	}
	r.Stage.Caption = p.Stage.Caption
	return r
}

// Play passes time, and reports whether there is more to show. A recap has no fanfare of its own.
func (r *Recap) Play(elapsed time.Duration) bool {
	r.Advance(elapsed, func(game.Event) bool { return true })
	r.Cues = WithoutFanfare(r.Cues, nil)
	return r.game.Phase == view.Playing || r.game.ShowingResult() && r.game.PhaseTime < recapHold
}

// WithoutFanfare removes the cue of a win or a loss, and keeps it in held, if that is given.
func WithoutFanfare(cues []view.Cue, held *view.Cue) []view.Cue {
	kept := cues[:0]
	for _, cue := range cues {
		if cue.Kind != view.Won && cue.Kind != view.Lost {
			kept = append(kept, cue)
		} else if held != nil {
			*held = cue
		}
	}
	return kept
}
