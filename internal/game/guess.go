package game

import (
	"snakeduel/internal/online"
	"snakeduel/match"
)

// guessEffort is the most boards that one guess tries.
const guessEffort = 2000

// guess is the confirmed match, played on with one seat's known moves. It never shows a crash, and
// all that can be eaten or broken, and the score, are as confirmed.
type guess struct {
	match  match.Match
	before match.State
	held   bool // it stops short of the moves, since it found no way on without a crash
	cuts   int  // the game's, when it was made
	effort int
	boards [online.MaxLead + 1]match.State // of the line being tried, by the moves that are left
}

// drop shows the confirmed match itself.
func (s *guess) drop(g *Game) {
	s.match, s.before, s.held, s.cuts = g.Match, g.before.Board, false, g.Cuts
}

func (s *guess) make(g *Game, own match.Seat, moves []match.Dir) {
	s.drop(g)
	confirmed, board := &g.Match.Board, &s.match.Board
	start := &s.boards[len(moves)]
	*start = *confirmed
	start.Pickup = match.Prize{} // its effect must not be shown and taken back
	s.effort = guessEffort
	s.held = !s.playOn(start, own, moves)
	board.Apples, board.Golden, board.Pickup = confirmed.Apples, confirmed.Golden, confirmed.Pickup
	board.Walls, board.Stones = confirmed.Walls, confirmed.Stones
	if confirmed.Coming() {
		board.Golden.Due = max(board.Golden.Due, board.Tick+1)
	}
	for at := range board.Snakes {
		board.Snakes[at].Score = confirmed.Snakes[at].Score
	}
}

// playOn has the rival go straight on wherever that lets the round last. It keeps the first line
// that goes farthest, and reports whether that has all the moves.
func (s *guess) playOn(board *match.State, own match.Seat, moves []match.Dir) bool {
	if len(moves) == 0 {
		return true
	}
	var both match.Moves
	if both[own] = moves[0]; board.Snakes[own].Reverses(moves[0]) {
		both[own] = board.Snakes[own].Heading // as the ledger will have it
	}
	for _, turn := range [...]match.Dir{0, 1, 3} {
		next := &s.boards[len(moves)-1]
		*next = *board
		both[own.Rival()] = (board.Snakes[own.Rival()].Heading + turn) % 4
		if s.effort--; s.effort < 0 || next.Step(both) != match.Undecided {
			continue
		}
		if next.Tick > s.match.Board.Tick {
			s.match.Board, s.before = *next, *board
		}
		if s.playOn(next, own, moves[1:]) {
			return true
		}
	}
	return false
}
