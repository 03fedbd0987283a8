package present

import (
	"cmp"
	"strings"
	"time"

	"snakeduel/ai/review"
	"snakeduel/internal/replay"
	"snakeduel/match"
)

// Ending is how a recorded round stands after its last tick.
type Ending struct {
	review.Finish // if it is over
	Last          match.Match
	Lasted        time.Duration
	DecidedAfter  time.Duration
}

// NewEnding works out a round's, which takes some milliseconds.
func NewEnding(recording *replay.Recording, round int) *Ending {
	e := &Ending{Finish: review.Ending(recording.At(round, 0), recording.RoundMoves(round)), Last: recording.At(round, recording.Ticks(round))}
	e.Lasted, e.DecidedAfter = TimeTo(recording, round, e.Last.Board.Tick), TimeTo(recording, round, e.Decided)
	return e
}

// Ending is that of a round of the game's recording, worked out now unless it has been learnt.
func (p *Presenter) Ending(round int) *Ending {
	e := p.endings[round]
	if e == nil {
		e = NewEnding(p.game.Recording, round)
		p.Learn(e)
	}
	return e
}

// Learn keeps the ending of a round that is over. Narrate gives no reason for a result until then.
func (p *Presenter) Learn(e *Ending) {
	if e.Over() {
		p.endings[e.Last.Round] = e
	}
}

// TimeTo is how long a round took to reach a tick, at the rules' pace.
func TimeTo(recording *replay.Recording, round int, tick match.Tick) (took time.Duration) {
	m := recording.At(round, 0)
	for _, moves := range recording.RoundMoves(round)[:tick] {
		took += m.Interval()
		m.Step(moves)
	}
	return took
}

// Over reports whether the round was played to its end.
func (e *Ending) Over() bool { return e.Last.Board.Result() != match.Undecided }

// Around is the ticks from lead before the round was decided to tail after that, or to the round's
// end if that is not much later.
func (e *Ending) Around(lead, tail time.Duration) (from, to match.Tick) {
	ticks := func(span time.Duration) match.Tick { return match.Tick(span/e.Last.Interval()) + 1 }
	if to = e.Last.Board.Tick; to > e.Decided+2*ticks(tail) {
		to = e.Decided + ticks(tail)
	}
	return max(e.Decided-ticks(lead), 0), to
}

// Reason says how a round that is over was lost.
func (e *Ending) Reason(names [2]string) string {
	board := &e.Last.Board
	var parts []string
	for _, at := range board.Seats() {
		name, rival := names[at], names[at.Rival()]
		switch fate := e.Fates[at]; {
		case fate == review.Survived:
		case fate == review.HeadOn && board.Result() == match.NobodyWon:
			return "Head-on: both were the same length"
		case fate == review.HeadOn:
			return "Head-on: " + rival + " was longer"
		case board.Solo, board.Result() == match.NobodyWon:
			parts = append(parts, e.crash(at, names))
		case fate == review.Trapped:
			return rival + " trapped " + name
		case fate == review.CutOff:
			return rival + " cut " + name + " off"
		case fate == review.Outlasted && board.Snakes[at].Out == match.Starved:
			return rival + " outlasted " + name + ", who starved"
		case fate == review.Outlasted:
			return rival + " outlasted " + name + ", who ran out of room"
		case e.Decided < board.Tick:
			return "A blunder: " + name + " shut itself in"
		default:
			return "A blunder: " + e.crash(at, names)
		}
	}
	return cmp.Or(strings.Join(parts, ", and "), "There is no room left to grow")
}

// crash says only what a snake hit.
func (e *Ending) crash(at match.Seat, names [2]string) string {
	board := &e.Last.Board
	switch snake := &board.Snakes[at]; {
	case snake.Out == match.Self:
		return names[at] + " ran into itself"
	case snake.Out == match.Rival:
		return names[at] + " ran into " + names[at.Rival()]
	case snake.Out == match.Starved:
		return names[at] + " starved"
	case board.Size.Contains(snake.Head):
		return names[at] + " hit an obstacle"
	}
	return names[at] + " hit the wall"
}
