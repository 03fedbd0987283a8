package puzzle

import (
	"context"
	"slices"

	"snakeduel/internal/replay"
	"snakeduel/internal/yield"
	"snakeduel/match"
)

const (
	// missedTurns is the longest win that a person is expected to have seen.
	missedTurns = 8
	// slack is how many turns longer a win may get without having been let go.
	slack = 2
)

// Moment is one seat's turn in a recorded match.
type Moment struct {
	Match string     `json:"match"` // its ID in the records
	Round int        `json:"round"`
	Tick  match.Tick `json:"tick"` // the last one played
	Seat  match.Seat `json:"seat"`
}

// Missed is a forced win that a person had and let go.
type Missed struct {
	Moment
	Done bool `json:"done"` // it is offered no more
}

// FindMissed gives the shortest win that a seat let go in each round of the match with that ID.
// It stops early when ctx ends.
func FindMissed(ctx context.Context, id string, recording *replay.Recording, seat match.Seat) (found []Missed) {
	for round := 1; round <= recording.Rounds(); round++ {
		if tick, ok := shortestMissed(ctx, recording, round, seat); ok {
			found = append(found, Missed{Moment: Moment{id, round, tick, seat}})
		}
	}
	return found
}

func shortestMissed(ctx context.Context, recording *replay.Recording, round int, seat match.Seat) (tick match.Tick, ok bool) {
	prover, played := Prover{Seat: seat}, recording.RoundMoves(round)
	if end := recording.At(round, recording.Ticks(round)); end.Board.Result() == match.Won(seat) {
		played = played[:max(len(played)-missedTurns-slack, 0)] // what it had after that, it took
	}
	m, within := recording.At(round, 0), missedTurns
	for _, moves := range played {
		if yield.Point(); ctx.Err() != nil {
			break
		}
		if turns, wins := prover.Fastest(&m.Board, within); wins && prover.letsGo(&m.Board, moves[seat], turns) {
			tick, ok, within = m.Board.Tick, true, turns-1
		}
		m.Step(moves)
	}
	return tick, ok
}

// letsGo reports whether a move throws away a win in that many turns, which took some finding.
func (p *Prover) letsGo(board *match.State, move match.Dir, turns int) bool {
	open := Open(board, p.Seat)
	return len(p.Winning(board, turns)) < len(open) && (!slices.Contains(open, move) || !p.WinsWith(board, move, missedTurns+slack))
}

// Problem proves the win again on its match's recording. It is false for any other recording that
// has no win there.
func (m Moment) Problem(recording *replay.Recording) (p Problem, ok bool) {
	p = Problem{Board: recording.At(m.Round, m.Tick).Board, Seat: m.Seat}
	if p.Board.Solo || p.Over() {
		return p, false
	}
	prover := Prover{Seat: m.Seat}
	p.Turns, ok = prover.Fastest(&p.Board, missedTurns)
	return p, ok
}
