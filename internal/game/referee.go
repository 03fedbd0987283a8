package game

import (
	"snakeduel/internal/view"
	"snakeduel/match"
)

// referee says when the snakes may move, and what a tick comes to: this computer, or a room.
type referee interface {
	// opening is the phase that comes before the snakes move.
	opening() view.Phase
	// entered follows each change of phase.
	entered()
	// news is what has happened elsewhere.
	news() (Event, bool)
	dueTick() (Event, bool)
	rate() float64
	// shown is the position to draw, and the board a tick before it.
	shown() (*match.Match, *match.State)
}

// local confirms every tick at once.
type local struct{ *Game }

func (l local) opening() view.Phase {
	if l.Match.Board.Solo && l.Match.Board.Tick == 0 && l.HasPerson() {
		return view.Ready
	}
	return view.Countdown
}

func (local) entered()                              {}
func (local) news() (Event, bool)                   { return Event{}, false }
func (l local) shown() (*match.Match, *match.State) { return &l.Match, &l.before.Board }

func (l local) rate() float64 {
	if l.live() {
		return l.Speed
	}
	return min(l.Speed, fastestReplay)
}

func (l local) dueTick() (Event, bool) {
	if !l.live() && l.Match.Board.Tick == l.Recorded() {
		l.Pause()
		return Event{Kind: RanOut}, true
	}
	interval := l.Match.Interval()
	e, ok := l.tick()
	if !ok {
		l.holdTick()
		return e, false
	}
	if l.sinceTick -= interval; l.Decided() {
		l.showResult()
	}
	return e, true
}
