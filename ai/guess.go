package ai

import "snakeduel/match"

// guess is one turn as the matrix game that it really is. Paranoia calls a position lost when
// every move has an answer, though the rival must pick that answer blind.
type guess struct {
	moves, replies options
	payoff         [4][4]int // win chances out of certain, by place in moves and replies
}

// certain is a win chance of 1. Payoffs are integers so that every machine mixes alike.
const certain = 1 << 20

// mixRounds is how long a guess is played against itself to find its mix.
const mixRounds = 128

func (s *search) newGuess() guess {
	board := &s.stack[0].board
	return guess{moves: openMoves(board, s.seat), replies: openMoves(board, s.seat.Rival())}
}

// weigh fills in the payoffs, unless the search stops first. It reports whether any of them is
// still unproven, so that a deeper look may change it.
func (s *search) weigh(g *guess, payoff func(own, reply match.Dir) int) (open bool) {
	fresh := g.payoff
	for i, own := range g.moves.all() {
		for j, reply := range g.replies.all() {
			if fresh[i][j] = payoff(own, reply); s.stopped {
				return false
			}
			open = open || fresh[i][j] > maxPly && fresh[i][j] < certain-maxPly
		}
	}
	g.payoff = fresh
	return open
}

// floor is the payoff of the i-th move against its best reply, and that reply's place.
func (g *guess) floor(i int) (payoff, reply int) {
	for j := range g.replies.n {
		if g.payoff[i][j] < g.payoff[i][reply] {
			reply = j
		}
	}
	return g.payoff[i][reply], reply
}

// solve gives how often in mixRounds to play each move, and the payoff that this secures.
// It is fictitious play: each side in turn picks its best move against all of the other's so far.
func (g *guess) solve() (mix [4]int, secured int) {
	var gains, losses [4]int
	safest := 0
	for i := range g.moves.n {
		if floor, _ := g.floor(i); floor > secured {
			safest, secured = i, floor
		}
	}
	move, reply := safest, 0
	for range mixRounds {
		mix[move]++
		for j := range g.replies.n {
			losses[j] += g.payoff[move][j]
		}
		for j := range g.replies.n {
			if losses[j] < losses[reply] {
				reply = j
			}
		}
		for i := range g.moves.n {
			gains[i] += g.payoff[i][reply]
		}
		for i := range g.moves.n {
			if gains[i] > gains[move] {
				move = i
			}
		}
	}
	if mixed := losses[reply] / mixRounds; mixed > secured {
		return mix, mixed
	}
	mix = [4]int{}
	mix[safest] = mixRounds
	return mix, secured
}

// Solve takes a seat's win chance after each of its moves and each of the rival's, by Dir. It
// gives the share of the time to make each move, and the chance that this secures.
func Solve(chances [4][4]float64) (shares [4]float64, secured float64) {
	all := options{match.Dirs, len(match.Dirs)}
	g := guess{moves: all, replies: all}
	for own := range chances {
		for reply, chance := range chances[own] {
			g.payoff[own][reply] = int(certain * chance)
		}
	}
	mix, payoff := g.solve()
	for d, times := range mix {
		shares[d] = float64(times) / mixRounds
	}
	return shares, float64(payoff) / certain
}

// pick draws a move from a mix.
func (g *guess) pick(mix [4]int, random *match.Random) match.Dir {
	i, left := 0, random.IntN(mixRounds)
	for ; left >= mix[i]; i++ {
		left -= mix[i]
	}
	return g.moves.dirs[i]
}
