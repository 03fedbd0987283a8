package present

import (
	"time"

	"snakeduel/ai"
	"snakeduel/internal/game"
	"snakeduel/internal/view"
	"snakeduel/match"
)

const (
	// napWarning leaves a whole second, even if the pace quickens meanwhile.
	napWarning  = 1500 * time.Millisecond
	remarkTime  = 1800 * time.Millisecond
	remarkPause = 6 * time.Second // from the start of one remark in play to the next
)

var feelings = [occasions]view.Feeling{
	feasted: view.Pleased, robbed: view.Cross, outgrown: view.Cross, crowded: view.Startled,
	wonRound: view.Pleased, lostRound: view.Cross, wonMatch: view.Pleased,
}

// RivalOf is the character of a level, or nobody if there is no such level.
func RivalOf(level ai.Level) view.Rival {
	if level < ai.MinLevel || level > ai.MaxLevel {
		return view.Nobody
	}
	return view.Rival(level)
}

// react has a rival remark on a tick of play, unless it has spoken lately or is nodding off.
func (p *Presenter) react(e *game.Event, at match.Seat) {
	side := &p.Stage.Sides[at]
	if side.Rival == view.Nobody || side.Drowsiness > 0 || side.Since != 0 && p.game.Time-side.Since < remarkPause {
		return
	}
	if what, ok := occasionOf(e, &p.game.Before().Board, &p.game.Match.Board, at); ok {
		p.remark(at, what)
	}
}

func occasionOf(e *game.Event, before, after *match.State, at match.Seat) (what occasion, ok bool) {
	lead := func(board *match.State) int32 { return board.Snakes[at].Length - board.Snakes[at.Rival()].Length }
	own, other := after.Snakes[at].Head, after.Snakes[at.Rival()].Head
	switch dx, dy := int(own.X-other.X), int(own.Y-other.Y); {
	case e.Took[at] > match.Apple:
		return feasted, true
	case e.Took[at.Rival()] > match.Apple:
		return robbed, true
	case lead(before) > 0 && lead(after) < 0:
		return outgrown, true
	default:
		return crowded, dx*dx+dy*dy <= 2
	}
}

func (p *Presenter) remark(at match.Seat, what occasion) {
	side := &p.Stage.Sides[at]
	if says := CharacterOf(side.Rival).remarks[what]; says != side.Says {
		side.Manner = view.Manner{Feeling: feelings[what], Says: says, Since: p.game.Time}
	}
}

// poseRival gives a rival its line before a round, its word on the result, and in play its drowsiness.
func (p *Presenter) poseRival(at match.Seat) {
	g, side := p.game, &p.Stage.Sides[at]
	switch winner, won := g.Match.Board.Result().Winner(); {
	case side.Rival == view.Nobody:
	case won && g.Match.Result != match.Undecided:
		p.remark(at, either(winner == at, wonMatch, lostMatch))
	case won:
		p.remark(at, either(winner == at, wonRound, lostRound))
	case g.Decided():
		side.Manner = view.Manner{}
	default:
		if g.Time-side.Since > remarkTime || g.Phase == view.Countdown {
			side.Feeling, side.Says = view.Composed, ""
		}
		side.Drowsiness = drowsiness(ai.Level(side.Rival), &g.Match, g.Glide())
	}
}

func either(won bool, victory, defeat occasion) occasion {
	if won {
		return victory
	}
	return defeat
}

func drowsiness(level ai.Level, m *match.Match, glide float32) float32 {
	const justAwake = 0.99
	moves, ever := level.UntilNap(&m.Board)
	switch {
	case !ever:
		return 0
	case moves == 0:
		return view.Asleep
	}
	left := (float32(moves) - glide) * float32(m.Interval())
	return min(max(1-left/float32(napWarning), 0), justAwake)
}
