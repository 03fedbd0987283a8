package ai

import (
	"context"
	"math"

	"snakeduel/match"
)

// Analyst judges positions with a fixed effort. One goroutine uses it at a time.
type Analyst struct {
	random match.Random
	nodes  int
}

// Analysis is a judgement of one position for one seat.
type Analysis struct {
	Thought
	Move    match.Dir  // the best one
	Chances [4]float64 // the win chance after each move, by Dir; a draw counts as half
}

// NewAnalyst makes an analyst.
func NewAnalyst() *Analyst { return &Analyst{} }

// Analyse searches about that many nodes of an undecided board. It does not allocate.
func (a *Analyst) Analyse(ctx context.Context, board *match.State, seat match.Seat, nodes int) (found Analysis) {
	a.nodes = 0
	order := shuffled(&a.random)
	for found.Depth == 0 || found.Depth < 3 && a.nodes*9 < nodes && ctx.Err() == nil {
		found.Depth++
		found.WinChance = -1
		for _, d := range order {
			chance, moves := a.worst(board, seat, d, found.Depth)
			if found.Chances[d] = chance; chance > found.WinChance {
				found.Move, found.WinChance, found.Line[0], found.LineLen = d, chance, moves, 1
			}
		}
	}
	found.Nodes = a.nodes
	return found
}

func (a *Analyst) worst(board *match.State, seat match.Seat, d match.Dir, depth int) (worst float64, line match.Moves) {
	worst = 2
	for _, reply := range match.Dirs {
		var moves match.Moves
		moves[seat], moves[seat.Rival()] = d, reply
		next, chance := *board, 0.0
		a.nodes++
		switch result := next.Step(moves); {
		case result == match.Won(seat):
			chance = 1
		case result == match.NobodyWon:
			chance = 0.5
		case result != match.Undecided:
		case depth == 1:
			own, me, rival := Territory(&next), &next.Snakes[seat], &next.Snakes[seat.Rival()]
			lead := own[seat].Count() - own[seat.Rival()].Count() + 120*int(me.Length-rival.Length) -
				3*(appleDistance(&next, me.Head)-appleDistance(&next, rival.Head))
			chance = 1 / (1 + math.Exp(-float64(lead)/600))
		default:
			for _, then := range match.Dirs {
				after, _ := a.worst(&next, seat, then, depth-1)
				chance = max(chance, after)
			}
		}
		if chance < worst {
			worst, line = chance, moves
		}
	}
	return worst, line
}

// Territory is the free cells that each snake reaches before the other. It does not allocate.
func Territory(board *match.State) (own [2]match.Bitboard) {
	all := board.Size.Cells()
	for c := range all.All() {
		lead := distance(board, c, board.Snakes[match.Two].Head) - distance(board, c, board.Snakes[match.One].Head)
		switch {
		case board.Blocked(c):
		case lead > 0:
			own[match.One].Add(c)
		case lead < 0:
			own[match.Two].Add(c)
		}
	}
	return own
}
