// Package puzzle is "Win in N": proving a win, answering a solver's moves, the puzzles that ship,
// and a person's progress through them. It knows no screen and no disk, and reads no clock.
package puzzle

import (
	"snakeduel/internal/yield"
	"snakeduel/match"
)

// MaxTurns is the longest win that a Prover looks for.
const MaxTurns = 14

// Prover decides whether one seat can force a win: whatever the rival does, even knowing each move
// before it answers, the rival is out within so many turns and that seat is not. It has no
// evaluation and no limit to its effort, so a yes and a no are both exact. No new apples appear.
// It yields, so a frame must not call it.
type Prover struct {
	Seat  match.Seat
	Nodes int // the ticks that it has played so far
}

// Wins reports whether the seat has won, or can force a win within turns.
func (p *Prover) Wins(board *match.State, turns int) bool {
	if result := board.Result(); result != match.Undecided {
		return result == match.Won(p.Seat)
	}
	if turns == 0 || outruns(board, p.Seat.Rival(), turns) {
		return false
	}
	for _, move := range Open(board, p.Seat) {
		if p.WinsWith(board, move, turns) {
			return true
		}
	}
	return false
}

// WinsWith reports whether one of the Open moves forces a win within turns, itself included.
func (p *Prover) WinsWith(board *match.State, move match.Dir, turns int) bool {
	var after match.State
	for _, reply := range choices(board, p.Seat.Rival()) {
		if p.step(board, p.tick(move, reply), &after); !p.Wins(&after, turns-1) {
			return false
		}
	}
	return true
}

// Winning lists the moves that force a win within turns.
func (p *Prover) Winning(board *match.State, turns int) (moves []match.Dir) {
	for _, move := range Open(board, p.Seat) {
		if p.WinsWith(board, move, turns) {
			moves = append(moves, move)
		}
	}
	return moves
}

// Fastest is the fewest turns in which the seat can force a win, if it can within so many.
func (p *Prover) Fastest(board *match.State, within int) (turns int, ok bool) {
	if !p.Wins(board, within) {
		return 0, false
	}
	for turns < within && !p.Wins(board, turns) {
		turns++
	}
	return turns, true
}

func (p *Prover) tick(move, reply match.Dir) (moves match.Moves) {
	moves[p.Seat], moves[p.Seat.Rival()] = move, reply
	return moves
}

func (p *Prover) step(board *match.State, moves match.Moves, after *match.State) {
	const yieldEvery = 64
	if p.Nodes++; p.Nodes%yieldEvery == 0 {
		yield.Point()
	}
	*after = *board
	after.Step(moves)
}

// dirSets lists the headings of each set of them, so that a search allocates nothing.
var dirSets = func() (sets [16][]match.Dir) {
	for set := range sets {
		for _, d := range match.Dirs {
			if set>>d&1 != 0 {
				sets[set] = append(sets[set], d)
			}
		}
	}
	return sets
}()

// Open lists a seat's moves that are no certain crash. A snake that ice holds still has only one.
// The caller must not change the list.
func Open(board *match.State, seat match.Seat) []match.Dir {
	snake, set := &board.Snakes[seat], 0
	if snake.Skips() {
		return dirSets[1<<snake.Heading]
	}
	for _, d := range match.Dirs {
		if c := board.Next(snake.Head, d); !board.Blocked(c) || board.Breaks(seat, c) {
			set |= 1 << d
		}
	}
	return dirSets[set]
}

// choices is Open, or straight on for a snake that must crash. No crash can take along a rival that
// makes an open move, so the others need no search.
func choices(board *match.State, seat match.Seat) []match.Dir {
	if open := Open(board, seat); len(open) > 0 {
		return open
	}
	return dirSets[1<<board.Snakes[seat].Heading]
}
