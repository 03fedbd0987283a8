// Package ai chooses moves: the greedy baseline, the levels, and the search behind them.
package ai

import (
	"context"
	"time"

	"snakeduel/match"
)

// Player fills a seat that no person holds. One goroutine uses it at a time, for any number of
// rounds: Start, a Move for each tick, then End. A round may be joined or left at any tick.
type Player interface {
	// Name is text that is safe to show in a window or a terminal.
	Name() string
	Start(ctx context.Context, round Round)
	// Move answers for tick board.Tick+1. It keeps no reference to board, and returns soon
	// after ctx ends. Only a player that thinks by the clock reads moveTime.
	Move(ctx context.Context, board *match.State, moveTime time.Duration) Decision
	End(ctx context.Context, board *match.State)
}

// Round is what a player is told when it sits down.
type Round struct {
	Rules  match.Rules
	Seed   match.Seed
	Number int
	Seat   match.Seat
	Board  match.State
}

// RoundOf describes the current round of m to one seat.
func RoundOf(m *match.Match, seat match.Seat) Round {
	return Round{Rules: m.Rules, Seed: m.Seed, Number: m.Round, Seat: seat, Board: m.Board}
}

// Decision is a move and how it was reached.
type Decision struct {
	Move      match.Dir
	Thought   Thought       // zero for a player that does not search
	ReplyTime time.Duration // how long a remote bot took, or was waited for; zero for other players
	Fault     Fault
	Cause     error // of a Fault: one short line that is safe to show, such as "status 500"
}

// Fault is what went wrong with a remote bot's reply. The move then repeats the last one,
// or is Up on a round's first tick.
type Fault uint8

// The faults.
const (
	NoFault Fault = iota
	Late
	Broken // unreachable, malformed or oversized
)

// MaxLine is the most turns that a Thought looks ahead in its Line.
const MaxLine = 16

// Thought is what a search found, from the point of view of the seat that searched.
type Thought struct {
	Depth     int // full turns
	Nodes     int // joint moves applied
	WinChance float64
	Line      [MaxLine]match.Moves // the play that it expects
	LineLen   int
}
