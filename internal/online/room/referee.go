package room

import (
	"slices"

	"snakeduel/internal/online"
	"snakeduel/match"
)

// askAnew ends the run, and voids the stances that were taken or are on their way.
func (r *Room) askAnew() {
	r.state.Run++
	r.state.Running = false
	for _, m := range r.members {
		m.Stance = online.Busy
	}
}

func (r *Room) stand(m *member, stand online.Stand) {
	if stand.Run != r.state.Run || stand.Stance == m.Stance {
		return
	}
	m.Stance, r.state.Running, r.active = stand.Stance, false, r.now
	if !slices.ContainsFunc(r.seats[:], func(m *member) bool { return m == nil || m.Stance != online.Ready }) {
		r.startRun()
	}
	r.announce()
}

// startRun drops the moves that wait. Both players have made their last of the run before, so
// those can be confirmed nowhere.
func (r *Room) startRun() {
	if r.state.Ending != online.UnderWay {
		r.startMatch()
	}
	r.ledger.Open()
	r.askAnew()
	r.state.Running = true
}

func (r *Room) startMatch() {
	fixture := online.Fixture{Number: 1, Rules: r.state.Rules, Seed: r.seed}
	if r.ledger != nil {
		fixture.Number += r.ledger.Number
	}
	r.ledger, r.state.Ending = online.NewLedger(fixture), online.UnderWay
	r.seed++
	for _, m := range r.members {
		m.send(online.Message{Fixture: &fixture})
	}
}

func (r *Room) endMatch(how online.Ending) {
	if r.state.Ending == online.UnderWay {
		r.state.Ending = how
		r.askAnew()
	}
}

func (r *Room) giveUp(at match.Seat, number int) {
	if r.state.Ending == online.UnderWay && number == r.ledger.Number {
		r.state.Quitter = at
		r.endMatch(online.GivenUp)
		r.announce()
	}
}

// move passes a move on at once, so that the rival can confirm its tick without another trip here.
func (r *Room) move(at match.Seat, move online.Move) {
	if r.state.Ending != online.UnderWay {
		return
	}
	move.Seat = at
	before := len(r.ledger.Confirmed)
	news, err := r.ledger.Add(move)
	if news {
		r.active = r.now
		r.relay(move, before)
	}
	if err != nil || r.ledger.Verify(move.Check) != nil {
		r.dismiss(r.seats[at], online.OutOfStep)
	}
}

func (r *Room) relay(move online.Move, before int) {
	move.Check = r.ledger.Check()
	r.seats[move.Seat.Rival()].send(online.Message{Move: move})
	if len(r.ledger.Confirmed) == before {
		return
	}
	for _, m := range r.members {
		if _, seated := r.seatOf(m); !seated {
			m.send(online.Message{Ticks: r.ledger.Since(before)})
		}
	}
	switch {
	case r.ledger.Over():
		r.endMatch(online.PlayedOut)
	case len(r.ledger.Confirmed) == online.MaxTicks:
		r.endMatch(online.TooLong)
	case r.ledger.Decided():
		r.askAnew()
	default:
		return
	}
	r.announce()
}

// catchUp sends the latest match so far to someone who has just connected.
func (r *Room) catchUp(m *member) {
	l := r.ledger
	if l == nil {
		return
	}
	m.send(online.Message{Fixture: &l.Fixture})
	for tick := 0; tick < len(l.Confirmed); tick += online.MaxChunk {
		m.send(online.Message{Ticks: l.Since(tick)})
	}
	if _, seated := r.seatOf(m); !seated || r.state.Ending != online.UnderWay {
		return
	}
	for at := range r.seats {
		for i, dir := range l.Waiting(match.Seat(at)) {
			m.send(online.Message{Move: online.Move{Seat: match.Seat(at), Tick: len(l.Confirmed) + i + 1, Dir: dir}})
		}
	}
}
