// Package replay holds a match as its rules, seed and moves: recording it, seeking in it, and
// keeping it in a file that is verified as it is read.
package replay

import (
	"slices"

	"snakeduel/internal/plain"
	"snakeduel/match"
)

const (
	// stride is the number of ticks between snapshots, and so the most that a seek replays.
	// Format 1 has a checkpoint at the same ticks.
	stride = 256
	// reserved is the number of ticks that a new recording has room for.
	reserved = 16 * stride
	// maxName is the most characters in a name.
	maxName = 64
)

// Recording is a match from its start to any tick. What it has recorded never changes, so its
// copies share that memory, and each may be used by a goroutine of its own.
type Recording struct {
	Rules  match.Rules
	Seed   match.Seed
	Names  [2]string // safe to show in a window or a terminal
	Levels [2]int    // of the computer in each seat; 0 for anyone else, or where it is not known

	rounds    []span
	moves     []match.Moves
	snapshots []match.Match // of each round, at tick 0 and at every stride
	end       match.Match
}

// span is where a round begins in a recording's moves and snapshots.
type span struct{ move, snapshot int }

// New begins recording a match that is as match.New left it.
func New(start *match.Match, names [2]string) *Recording {
	if start.Round != 1 || start.Board.Tick != 0 {
		panic("replay: a recording begins at the start of round 1")
	}
	r := &Recording{
		Rules: start.Rules, Seed: start.Seed, Names: SafeNames(names),
		rounds:    make([]span, 0, 8),
		moves:     make([]match.Moves, 0, reserved),
		snapshots: make([]match.Match, 0, 8+reserved/stride),
		end:       *start,
	}
	r.beginRound()
	return r
}

// SafeNames makes names fit to show in a window or a terminal.
func SafeNames(names [2]string) [2]string {
	return [2]string{plain.Text(names[match.One], maxName), plain.Text(names[match.Two], maxName)}
}

func (r *Recording) beginRound() {
	r.rounds = append(r.rounds, span{len(r.moves), len(r.snapshots)})
	r.snapshots = append(r.snapshots, r.end)
}

// Add records the tick that Match.Step has just played. It allocates only to grow.
func (r *Recording) Add(after *match.Match, moves match.Moves) {
	if after.Round > r.Rounds() {
		r.end.NextRound()
		r.beginRound()
	}
	r.end = *after
	r.moves = append(r.moves, moves)
	if after.Board.Tick%stride == 0 {
		r.snapshots = append(r.snapshots, r.end)
	}
}

// Rounds is the number of rounds begun: at least 1.
func (r *Recording) Rounds() int { return len(r.rounds) }

// Ticks is the number of ticks recorded in a round. Rounds count from 1.
func (r *Recording) Ticks(round int) match.Tick { return match.Tick(len(r.RoundMoves(round))) }

// Moves is what was played on a tick. Ticks count from 1.
func (r *Recording) Moves(round int, tick match.Tick) match.Moves { return r.RoundMoves(round)[tick-1] }

// RoundMoves is every move of a round so far. The caller may keep it but must not change it.
func (r *Recording) RoundMoves(round int) []match.Moves {
	end := len(r.moves)
	if round < r.Rounds() {
		end = r.rounds[round].move
	}
	return r.moves[r.rounds[round-1].move:end:end]
}

// At is the match after a tick; tick 0 is the round's start. A round or tick that was not
// recorded stands for the nearest one that was. It does not allocate.
func (r *Recording) At(round int, tick match.Tick) match.Match {
	round = min(max(round, 1), r.Rounds())
	tick = min(max(tick, 0), r.Ticks(round))
	m := r.snapshots[r.rounds[round-1].snapshot+int(tick/stride)]
	for _, moves := range r.RoundMoves(round)[m.Board.Tick:tick] {
		m.Step(moves)
	}
	return m
}

// End is the match after the last tick recorded. If that tick ended a round, the next round
// has not been laid out.
func (r *Recording) End() match.Match { return r.end }

// Until is an independent copy that stops at At(round, tick). Recording can go on from there.
func (r *Recording) Until(round int, tick match.Tick) *Recording {
	cut := *r
	cut.end = r.At(round, tick)
	last, ticks := r.rounds[cut.end.Round-1], int(cut.end.Board.Tick)
	cut.rounds = r.rounds[:cut.end.Round]
	cut.moves = r.moves[:last.move+ticks]
	cut.snapshots = r.snapshots[:last.snapshot+ticks/stride+1]
	return cut.Clone()
}

// Clone is an independent copy. Its cost does not grow with the recording.
func (r *Recording) Clone() *Recording {
	clone := new(Recording)
	r.CloneInto(clone)
	return clone
}

// CloneInto is Clone without an allocation.
func (r *Recording) CloneInto(clone *Recording) {
	*clone = *r
	// Without spare capacity, the copy's first append moves it to memory of its own.
	clone.rounds, clone.moves, clone.snapshots = slices.Clip(r.rounds), slices.Clip(r.moves), slices.Clip(r.snapshots)
}
