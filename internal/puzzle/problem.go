package puzzle

import (
	"math"
	"slices"

	"snakeduel/match"
)

// Problem is a board on which a seat can force a win in Turns, and no sooner.
type Problem struct {
	Board match.State
	Seat  match.Seat
	Turns int
}

// Verdict is the answer to one of a solver's moves.
type Verdict struct {
	Wins bool // in time
	// Line starts with that move; a crash has none. After a move that wins it has the rival's best
	// defence, and then the whole rest once every move wins. After another it is the refutation.
	Line []match.Moves
}

// After is what is left of the problem once a line has been played.
func (p Problem) After(line []match.Moves) Problem {
	for _, moves := range line {
		p.Board.Step(moves)
		p.Turns--
	}
	return p
}

// Over reports whether the round has ended.
func (p *Problem) Over() bool { return p.Board.Result() != match.Undecided }

// Judge answers each move, by its match.Dir. It uses a Prover, and gives that one's Nodes too.
func (p Problem) Judge() (verdicts [4]Verdict, nodes int) {
	j := judge{Prover{Seat: p.Seat}}
	for _, move := range Open(&p.Board, p.Seat) {
		if !j.WinsWith(&p.Board, move, p.Turns) {
			verdicts[move].Line = j.refutation(p, move)
			continue
		}
		line := j.defence(p, move)
		rest, _ := j.formality(p.After(line))
		verdicts[move] = Verdict{true, append(line, rest...)}
	}
	return verdicts, j.Nodes
}

// widestGap outweighs any Gap in a score.
const widestGap = 2 * match.MaxSide

// judge plays the rival's part, and the solver's where nothing is left to solve.
type judge struct{ Prover }

// best is the move with the highest score, and of equals the one straight on.
func best(snake *match.Snake, moves []match.Dir, score func(match.Dir) int) (found match.Dir) {
	highest := math.MinInt
	for _, d := range moves {
		if s := score(d); s > highest || s == highest && d == snake.Heading {
			found, highest = d, s
		}
	}
	return found
}

// reply is the tick in which the rival answers a move so as to get the highest score.
func (j *judge) reply(p Problem, move match.Dir, replies []match.Dir, score func(after *Problem) int) []match.Moves {
	return []match.Moves{j.tick(move, best(&p.Board.Snakes[p.Seat.Rival()], replies, func(reply match.Dir) int {
		after := p.After([]match.Moves{j.tick(move, reply)})
		return score(&after)
	}))}
}

// defence is the reply to a winning move that lasts longest, and then leaves most ways to go wrong.
func (j *judge) defence(p Problem, move match.Dir) []match.Moves {
	return j.reply(p, move, choices(&p.Board, p.Seat.Rival()), func(after *Problem) int {
		if after.Over() || j.Wins(&after.Board, after.Turns-1) {
			return -1
		}
		return len(Open(&after.Board, p.Seat)) - len(j.Winning(&after.Board, after.Turns))
	})
}

// formality is the rest of a win, if there is a line on which every move wins to the very end.
func (j *judge) formality(p Problem) ([]match.Moves, bool) {
	if p.Over() {
		return nil, true
	}
	open := Open(&p.Board, p.Seat)
	if !slices.Equal(j.Winning(&p.Board, p.Turns), open) {
		return nil, false
	}
	for _, move := range open {
		line := j.defence(p, move)
		if rest, ok := j.formality(p.After(line)); ok {
			return append(line, rest...), true
		}
	}
	return nil, false
}

// refutation plays on from a move that does not win, until the solver is out or its turns are.
func (j *judge) refutation(p Problem, move match.Dir) (line []match.Moves) {
	for {
		tick := j.escape(p, move)
		if line, p = append(line, tick...), p.After(tick); p.Over() || p.Turns == 0 {
			return line
		}
		// The solver gives chase, and goes out no sooner than it must.
		move = best(&p.Board.Snakes[p.Seat], choices(&p.Board, p.Seat), func(move match.Dir) int {
			after := p.After(j.escape(p, move))
			return widestGap*j.lasts(&p.Board, move, p.Turns) - Gap(&after.Board)
		})
	}
}

// lasts is how many of those turns the solver is sure to stay in for, if it starts with that move.
func (j *judge) lasts(board *match.State, move match.Dir, turns int) int {
	var after match.State
	for _, reply := range choices(board, j.Seat.Rival()) {
		if j.step(board, j.tick(move, reply), &after); after.Snakes[j.Seat].Out != match.Alive {
			return 0
		}
		if turns == 1 || after.Result() != match.Undecided || outruns(&after, j.Seat, turns-1) {
			continue
		}
		more := 0
		for _, next := range Open(&after, j.Seat) {
			if more < turns-1 {
				more = max(more, j.lasts(&after, next, turns-1))
			}
		}
		turns = 1 + more
	}
	return turns
}

// escape is the reply to a move that does not win: one that beats it, else the one that gets away
// into most room, else a draw, for which it may have to crash.
func (j *judge) escape(p Problem, move match.Dir) []match.Moves {
	return j.reply(p, move, match.Dirs[:], func(after *Problem) int {
		switch {
		case after.Board.Result() == match.Won(p.Seat.Rival()):
			return math.MaxInt
		case j.Wins(&after.Board, after.Turns):
			return -1
		case after.Over():
			return 0
		}
		return widestGap*Room(&after.Board, p.Seat.Rival()) + Gap(&after.Board)
	})
}

// Room is the number of clear cells that a snake could get to if nothing moved.
func Room(board *match.State, seat match.Seat) int {
	open := board.Clear()
	reached := board.Reach(board.Snakes[seat].Head, &open)
	return reached.Count()
}

// Gap is the distance between the heads, whatever lies between them.
func Gap(board *match.State) int {
	one, two := board.Snakes[match.One].Head, board.Snakes[match.Two].Head
	return int(max(one.X-two.X, two.X-one.X) + max(one.Y-two.Y, two.Y-one.Y))
}
