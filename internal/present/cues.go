package present

import (
	"snakeduel/internal/game"
	"snakeduel/internal/view"
	"snakeduel/match"
)

var prizeCues = [...]view.CueKind{match.Golden: view.AteGolden, match.Ice: view.TookIce, match.Stone: view.TookStone, match.Crown: view.TookCrown}

// cueSnake tells what a tick did to one snake.
func (p *Presenter) cueSnake(e *game.Event, at match.Seat) {
	after := &p.game.Match
	snake := &after.Board.Snakes[at]
	if e.Jumped[at] {
		p.cue(view.Cue{Kind: view.Jumped, Seat: at})
	}
	if e.Broke[at] {
		p.cue(view.Cue{Kind: view.BrokeStone, Seat: at})
	}
	// A pick-up does no more than an apple on the tick that ends a round.
	switch item := e.Took[at]; {
	case item == match.Nothing:
	case item == match.Apple || item != match.Golden && e.Round != match.Undecided:
		p.cue(view.Cue{Kind: view.Ate, Seat: at, Item: item, Level: after.Level()})
	default:
		p.cue(view.Cue{Kind: prizeCues[item], Seat: at, Item: item})
	}
	switch {
	case snake.Out != match.Alive:
		p.cue(view.Cue{Kind: view.Crashed, Seat: at})
	case snake.Frozen == 0 && p.game.Before().Board.Snakes[at].Frozen != 0:
		p.cue(view.Cue{Kind: view.Thawed, Seat: at})
	}
}

func (p *Presenter) cuePrizes(e *game.Event) {
	if e.Announced {
		p.cue(view.Cue{Kind: view.GoldenAnnounced})
	}
	if e.Ripened {
		p.cue(view.Cue{Kind: view.GoldenCame})
	}
	if e.PickupCame {
		p.cue(view.Cue{Kind: view.PickupCame})
	}
}
