package online

import (
	"hash/crc32"
	"slices"

	"snakeduel/internal/replay"
	"snakeduel/match"
)

// Ledger is the moves of one match as they come in. The room and each client keep one, and confirm
// the same ticks from the same moves in whatever order the two seats' arrive.
type Ledger struct {
	Fixture
	Confirmed []match.Moves // through all the rounds

	match   match.Match
	waiting [2][]match.Dir      // for the other seat's moves
	sums    [4 * MaxLead]uint32 // of the latest ticks
	facts   []byte
}

// NewLedger opens one. The fixture's rules must have been checked.
func NewLedger(fixture Fixture) *Ledger {
	m, err := match.New(fixture.Rules, fixture.Seed)
	if err != nil {
		panic("online: rules were not checked: " + err.Error())
	}
	return &Ledger{Fixture: fixture, match: m}
}

// Decided reports whether the last tick ended a round, so that moves are ignored until Open.
func (l *Ledger) Decided() bool { return l.match.Board.Result() != match.Undecided }

// Over reports whether the match is played out.
func (l *Ledger) Over() bool { return l.match.Result != match.Undecided }

// Waiting is a seat's moves after the confirmed ones.
func (l *Ledger) Waiting(at match.Seat) []match.Dir { return l.waiting[at] }

// Next is the tick of a seat's next move.
func (l *Ledger) Next(at match.Seat) int { return len(l.Confirmed) + len(l.waiting[at]) + 1 }

// Open begins a run from the last confirmed tick, or with the next round.
func (l *Ledger) Open() {
	if l.forget(); l.Decided() && !l.Over() {
		l.match.NextRound()
	}
}

func (l *Ledger) forget() {
	l.waiting = [2][]match.Dir{l.waiting[match.One][:0], l.waiting[match.Two][:0]}
}

// Add enters a move, and reports whether it was news: neither known, nor after its round's end.
func (l *Ledger) Add(move Move) (news bool, err error) {
	switch next := l.Next(move.Seat); {
	case l.Decided() || move.Tick < next:
		return false, nil
	case move.Tick > next || len(l.waiting[move.Seat]) == MaxLead:
		return false, OutOfStep
	}
	rivals := &l.waiting[move.Seat.Rival()]
	if len(*rivals) == 0 {
		l.waiting[move.Seat] = append(l.waiting[move.Seat], move.Dir)
		return true, nil
	}
	var moves match.Moves
	moves[move.Seat], moves[move.Seat.Rival()] = move.Dir, (*rivals)[0]
	*rivals = slices.Delete(*rivals, 0, 1)
	l.confirm(moves)
	return true, nil
}

func (l *Ledger) confirm(moves match.Moves) {
	// A move can reverse only if it was made before its player knew of ice, and must not kill.
	for at := range moves {
		if snake := &l.match.Board.Snakes[at]; snake.Reverses(moves[at]) {
			moves[at] = snake.Heading
		}
	}
	l.match.Step(moves)
	l.facts = replay.AppendFacts(l.facts[:0], &l.match.Board)
	sum := crc32.Update(l.Check().Sum, crc32.IEEETable, l.facts)
	l.Confirmed = append(l.Confirmed, moves)
	if l.sums[len(l.Confirmed)%len(l.sums)] = sum; l.Decided() {
		l.forget()
	}
}

// Check sums the confirmed ticks.
func (l *Ledger) Check() Check { return Check{len(l.Confirmed), l.sums[len(l.Confirmed)%len(l.sums)]} }

// Verify compares the other end's Check. By the time that one arrives, so have the moves in it.
func (l *Ledger) Verify(theirs Check) error {
	age := len(l.Confirmed) - theirs.Ticks
	if theirs != (Check{}) && (theirs.Ticks < 0 || age < 0 || age < len(l.sums) && l.sums[theirs.Ticks%len(l.sums)] != theirs.Sum) {
		return OutOfStep
	}
	return nil
}

// Since is as many of the confirmed ticks after that one as fit a message.
func (l *Ledger) Since(tick int) Ticks {
	ticks := Ticks{After: tick, Digits: replay.Digits(l.Confirmed[tick:min(tick+MaxChunk, len(l.Confirmed))])}
	if tick+len(ticks.Digits) == len(l.Confirmed) {
		ticks.Check = l.Check()
	}
	return ticks
}

// Follow enters ticks that the room has confirmed.
func (l *Ledger) Follow(ticks Ticks) error {
	for i := range len(ticks.Digits) {
		moves, ok := replay.MovesOf(ticks.Digits[i])
		switch tick := ticks.After + i; {
		case ok && tick < len(l.Confirmed) && l.Confirmed[tick] == moves:
		case ok && tick == len(l.Confirmed) && !l.Over():
			l.Open()
			l.confirm(moves)
		default:
			return OutOfStep
		}
	}
	return l.Verify(ticks.Check)
}
