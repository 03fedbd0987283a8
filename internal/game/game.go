// Package game is a match being played: its seats, its clock, its recording and its goal. It knows
// no screen and no disk, and reads no clock: time is handed to it.
package game

import (
	"time"

	"snakeduel/internal/replay"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// Game takes its moves from the recording as far as that goes, and then from the seats. So playing,
// spectating and viewing a replay differ only in who sits where. One goroutine uses it.
type Game struct {
	Match     match.Match // the position reached; online, as far as it is confirmed
	Recording *replay.Recording
	Goal      Goal
	Speed     float64       // of the match's time against the time passed
	MoveTime  time.Duration // for a player that thinks by the clock; 0 is half the tick

	Phase     view.Phase
	PhaseTime time.Duration // in the match's time
	Time      time.Duration // all that has passed outside a pause
	Cuts      int           // how often the position has jumped

	seats   []Seat // none where only the recording plays
	referee referee
	before  match.Match // the last tick
	clock
}

// Goal reports whether a game ends with the round that has just been decided.
type Goal func(*match.Match) bool

// WholeMatch ends a game with its match.
func WholeMatch(m *match.Match) bool { return m.Result != match.Undecided }

// OneRound ends a game with the first round that is decided.
func OneRound(*match.Match) bool { return true }

// Position numbers a board within a match.
type Position struct {
	Round int
	Tick  match.Tick
}

// PositionOf is where a match stands.
func PositionOf(m *match.Match) Position { return Position{m.Round, m.Board.Tick} }

// New stands paused where the seats take over from the recording, or without seats at its start.
func New(recording *replay.Recording, seats []Seat) *Game {
	g := &Game{Recording: recording, Goal: WholeMatch, Speed: 1, Phase: view.Paused, seats: seats}
	g.referee = local{g}
	if g.beat = firstBeat; len(seats) == 0 {
		g.Seek(1, 0)
	} else {
		g.Seek(recording.Rounds(), recording.Ticks(recording.Rounds()))
	}
	return g
}

// Close lets the seats go. The game must not be played on.
func (g *Game) Close() {
	for _, seat := range g.seats {
		seat.Leave()
	}
}

// Shown is the position to draw, and the board a tick before it. Online it is a little ahead of Match.
func (g *Game) Shown() (m *match.Match, before *match.State) { return g.referee.shown() }

// Before is Match as it was before its last tick.
func (g *Game) Before() *match.Match { return &g.before }

// Seated reports whether anyone plays, rather than the recording alone.
func (g *Game) Seated() bool { return len(g.seats) > 0 }

// Person is the one in a seat, or nil.
func (g *Game) Person(at match.Seat) *Person {
	if int(at) >= len(g.seats) {
		return nil
	}
	person, _ := g.seats[at].(*Person)
	return person
}

// Remote reports whether a seat's moves come through a room.
func (g *Game) Remote(at match.Seat) bool {
	return int(at) < len(g.seats) && g.seats[at] == Seat(elsewhere{})
}

// HasPerson reports whether a person holds a seat.
func (g *Game) HasPerson() bool { return g.Person(match.One) != nil || g.Person(match.Two) != nil }

// Decided reports whether the board shown ends its round.
func (g *Game) Decided() bool { return g.Match.Board.Result() != match.Undecided }

// Recorded is the number of ticks that the recording holds of the round shown.
func (g *Game) Recorded() match.Tick {
	if g.Match.Round > g.Recording.Rounds() {
		return 0
	}
	return g.Recording.Ticks(g.Match.Round)
}

// AtEnd reports whether the recording holds nothing after the position shown.
func (g *Game) AtEnd() bool {
	return g.Match.Round >= g.Recording.Rounds() && g.Match.Board.Tick == g.Recorded()
}

// live reports whether the next tick is up to the seats.
func (g *Game) live() bool { return g.Seated() && g.AtEnd() }

// Steer turns a person's snake. Before it moves, the last turn asked for is the one that counts.
func (g *Game) Steer(at match.Seat, dir match.Dir) {
	shown, _ := g.Shown()
	snake, person := &shown.Board.Snakes[at], g.Person(at)
	switch g.Phase {
	case view.Playing:
		person.Push(dir, snake)
	case view.Countdown:
		person.SetFirst(dir, snake)
	case view.Ready:
		person.SetFirst(dir, snake)
		g.Play()
		g.sinceTick = g.Match.Interval() // the snake answers at once
	default:
	}
}

func (g *Game) dropTurns() {
	for at := range g.seats {
		if person := g.Person(match.Seat(at)); person != nil {
			person.Queue = match.Queue{}
		}
	}
}

// Branch is a recording of its own, up to a tick of the round shown, for another game to go on from.
func (g *Game) Branch(tick match.Tick) *replay.Recording {
	if g.Match.Round > g.Recording.Rounds() {
		return g.Recording.Clone()
	}
	return g.Recording.Until(g.Match.Round, tick)
}
