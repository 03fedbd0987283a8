package main

import (
	"context"
	"math"
	"slices"

	"snakeduel/ai"
	"snakeduel/internal/puzzle"
	"snakeduel/match"
)

const (
	// margin is how many more turns must not let another first move win: nobody likes to be told
	// that a win was a little slow.
	margin = 2
	// mostNodes bounds the judging of a turn, so that a phone answers a move at once.
	mostNodes = 8000
	// tieBreaks is how many seeds greedy is asked with, to meet all of its equal choices.
	tieBreaks = 32
)

// find is a position that would make a puzzle.
type find struct {
	puzzle.Puzzle
	round     match.Seed
	decisions int // turns of its main line on which a move can go wrong
	cells     int // that the snakes cover
	area      int // of the board
}

// assay makes a puzzle of a position that is won in so many turns, if it is worth solving.
func assay(position puzzle.Position, turns int) (f find, ok bool) {
	f.Puzzle = puzzle.Puzzle{ID: position.ID(), Turns: turns, Position: position}
	problem, prover := f.Problem(), puzzle.Prover{}
	board := &problem.Board
	if len(puzzle.Open(board, match.One)) < 2 || len(prover.Winning(board, turns)) != 1 || len(prover.Winning(board, turns+margin)) != 1 {
		return f, false
	}
	line := mainLine(problem)
	if line.nodes > mostNodes || solves(problem, straightOn) || solves(problem, greedy) {
		return f, false
	}
	f.Solution, f.Rating, f.decisions = line.boards[1].Snakes[match.One].Heading, line.rating(), line.decisions
	f.cells, f.area = board.Snakes[match.One].Span()+board.Snakes[match.Two].Span(), board.Size.Area()
	f.Idea, ok = line.idea()
	return f, ok
}

// line is a solution against the best defence.
type line struct {
	boards    []match.State // from the puzzle's to the last
	decisions int
	bits      float64 // of luck that it takes to guess every move
	forks     int     // the rival's other moves at the decisions, each of which must be met too
	nodes     int     // the most that judging a turn took
}

func mainLine(p puzzle.Problem) line {
	l := line{boards: []match.State{p.Board}}
	for !p.Over() {
		verdicts, nodes := p.Judge()
		open := puzzle.Open(&p.Board, p.Seat)
		winning := slices.DeleteFunc(slices.Clone(open), func(d match.Dir) bool { return !verdicts[d].Wins })
		if l.nodes = max(l.nodes, nodes); len(winning) < len(open) {
			l.decisions++
			l.bits += math.Log2(float64(len(open)) / float64(len(winning)))
			l.forks += max(len(puzzle.Open(&p.Board, p.Seat.Rival()))-1, 0)
		}
		for _, moves := range verdicts[winning[0]].Line {
			p = p.After([]match.Moves{moves})
			l.boards = append(l.boards, p.Board)
		}
	}
	return l
}

// rating is an estimate from the shape of the solution. No person's results have gone into it.
func (l *line) rating() puzzle.Rating {
	rating := 350 + 55*float64(len(l.boards)-1) + 75*l.bits + 45*float64(l.forks)
	lured := l.boards[0]
	lured.Snakes[match.One].Head = l.boards[1].Snakes[match.One].Head
	if puzzle.Gap(&lured) > puzzle.Gap(&l.boards[0]) { // a move away from the rival is the last to be thought of
		rating += 120
	}
	return puzzle.Rating(math.Round(rating/10) * 10)
}

// habit gives the moves that a thoughtless solver might make.
type habit func(*match.State) []match.Dir

func straightOn(board *match.State) []match.Dir { return []match.Dir{board.Snakes[match.One].Heading} }

func greedy(board *match.State) (moves []match.Dir) {
	player := ai.Greedy()
	for seed := range match.Seed(tieBreaks) {
		player.Start(context.Background(), ai.Round{Seed: seed})
		if move := player.Move(context.Background(), board, 0).Move; !slices.Contains(moves, move) {
			moves = append(moves, move)
		}
	}
	return moves
}

// solves reports whether a habit can get through a problem, with luck on its side.
func solves(p puzzle.Problem, moves habit) bool {
	if p.Over() {
		return true
	}
	verdicts, _ := p.Judge()
	return slices.ContainsFunc(moves(&p.Board), func(d match.Dir) bool {
		return verdicts[d].Wins && solves(p.After(verdicts[d].Line), moves)
	})
}
