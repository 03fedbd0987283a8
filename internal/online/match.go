package online

import (
	"time"

	"snakeduel/match"
)

// Match is a room's match as one client knows it.
type Match struct {
	*Ledger
	Ending  Ending
	Quitter match.Seat

	session *Session
	givenUp bool
	came    [2][2 * MaxLead]time.Duration // when each seat's latest moves were entered
	lags    [2]time.Duration
}

// Running reports whether this side may move.
func (m *Match) Running() bool {
	s := m.session
	return s.Match == m && s.present && s.Room.Running && !s.halted && !m.Decided()
}

// Stand takes a stance, as long as the match lasts.
func (m *Match) Stand(stance Stance) {
	if m.session.Match != m || m.Ending != UnderWay || m.Over() {
		stance = Busy
	}
	m.session.Stand(stance)
}

// GiveUp ends the match for both players.
func (m *Match) GiveUp() {
	m.givenUp, m.session.halted = true, true
	m.session.send(Message{GiveUp: m.Number})
}

// Commit makes this side's next move, while the match is Running and fewer than MaxLead wait.
func (m *Match) Commit(dir match.Dir) {
	at, _ := m.session.Room.Seat()
	move := Move{Seat: at, Tick: m.Next(at), Dir: dir, Lag: m.lags[at]}
	if err := m.hear(move); err != nil {
		m.session.end(err)
	}
	move.Check = m.Check()
	m.session.send(Message{Move: move})
}

// hear enters either seat's move, and notes how far apart the two of a tick came.
func (m *Match) hear(move Move) error {
	const smoothing = 8 // ticks
	news, err := m.Add(move)
	if err != nil {
		return err
	}
	if own, _ := m.session.Room.Seat(); news {
		slot := move.Tick % len(m.came[own])
		m.came[move.Seat][slot], m.lags[move.Seat] = m.session.now, move.Lag
		if move.Tick == len(m.Confirmed) {
			m.lags[own] += (m.came[own.Rival()][slot] - m.came[own][slot] - m.lags[own]) / smoothing
		}
	}
	return m.Verify(move.Check)
}

// Lead is how far this side's clock is ahead of the rival's. Each gets the other's moves late by
// the way between them; the one that is ahead gets them later by its lead, and the other sooner.
func (m *Match) Lead() time.Duration {
	at, _ := m.session.Room.Seat()
	return (m.lags[at] - m.lags[at.Rival()]) / 2
}

// Delay is about how long ago the room sent what has just arrived.
func (m *Match) Delay() time.Duration { return m.session.trip / 2 }

func (m *Match) open() {
	m.Open()
	m.lags = [2]time.Duration{}
}

// resend makes up for what a lost connection swallowed: moves that are confirmed here, and so must
// be in the room too.
func (m *Match) resend(after int) {
	at, seated := m.session.Room.Seat()
	for tick := after; seated && tick < len(m.Confirmed); tick++ {
		m.session.send(Message{Move: Move{Seat: at, Tick: tick + 1, Dir: m.Confirmed[tick][at]}})
	}
	if m.givenUp {
		m.GiveUp()
	}
}
