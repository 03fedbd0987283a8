package game

import (
	"time"

	"snakeduel/ai"
	"snakeduel/match"
)

// Seat supplies one snake's moves. None of its methods waits.
type Seat interface {
	// Show tells it of a new position: one to answer, or the end of a round.
	Show(m *match.Match, moveTime time.Duration)
	Ready() bool
	// Take is the answer of a seat that is Ready.
	Take(snake *match.Snake) Answer
	// Failure says, once, why the seat will never answer.
	Failure() error
	Leave()
}

// Answer is a seat's move for one tick.
type Answer struct {
	ai.Decision
	Took time.Duration
}

// Person is a seat filled from a keyboard or a gamepad.
type Person struct{ match.Queue }

// Show implements Seat.
func (*Person) Show(*match.Match, time.Duration) {}

// Ready implements Seat: without a turn, the snake goes straight on.
func (*Person) Ready() bool { return true }

// Take implements Seat.
func (p *Person) Take(snake *match.Snake) Answer {
	return Answer{Decision: ai.Decision{Move: p.Pop(snake)}}
}

// Failure implements Seat.
func (*Person) Failure() error { return nil }

// Leave implements Seat.
func (*Person) Leave() {}

// elsewhere is a seat whose moves come through a room.
type elsewhere struct{}

func (elsewhere) Show(*match.Match, time.Duration) {}
func (elsewhere) Ready() bool                      { return false }
func (elsewhere) Take(*match.Snake) Answer         { return Answer{} }
func (elsewhere) Failure() error                   { return nil }
func (elsewhere) Leave()                           {}
