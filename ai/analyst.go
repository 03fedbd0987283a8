package ai

import (
	"context"

	"snakeduel/match"
)

const analystTableBits = 14

// Analyst judges positions for a spectator, favouring neither seat. Its effort is fixed and it
// remembers nothing, so a position always gets the same analysis. One goroutine uses it at a time.
type Analyst struct{ search search }

// Analysis is a judgement of one position for one seat. A draw counts as half a win.
type Analysis struct {
	Thought
	Move match.Dir // the best one

	// Chances is the win chance after each move, by Dir, against the rival's best reply. Where
	// the turn is a guess, the moves worth guessing among all have the chance of the guess.
	Chances [4]float64

	Forced match.Result // the win of a seat that can force it whatever the other does, or Undecided
	Apart  bool         // the snakes can no longer meet: see Apart
}

// NewAnalyst makes an analyst.
func NewAnalyst() *Analyst {
	return &Analyst{search{nets: Fitted, table: make(table, 1<<analystTableBits)}}
}

// Analyse searches about that many nodes of an undecided board of two snakes, and at least one
// turn deep. It does not allocate.
func (a *Analyst) Analyse(ctx context.Context, board *match.State, seat match.Seat, nodes int) (found Analysis) {
	s := &a.search
	s.forget()
	s.begin(board, seat, unlimited)
	g := s.newGuess()
	for open := true; open && found.Depth < maxDepth; {
		open = s.weigh(&g, func(own, reply match.Dir) int { return s.fairPayoff(found.Depth, own, reply) })
		found.Depth += count(!s.stopped)
		s.limit, s.nextCheck = limit{done: ctx.Done(), maxNodes: nodes}, 0
	}

	mix, secured := g.solve()
	best := 0
	for i, own := range g.moves.all() {
		payoff, _ := g.floor(i)
		if mix[i] >= mixRounds/16 { // less is noise from solving
			payoff = secured
		}
		found.Chances[own] = chance(payoff)
		if mix[i] > mix[best] {
			best = i
		}
	}
	_, reply := g.floor(best)
	found.Move, found.WinChance, found.Nodes = g.moves.dirs[best], chance(secured), s.nodes
	switch found.WinChance {
	case 1:
		found.Forced = match.Won(seat)
	case 0:
		found.Forced = match.Won(seat.Rival())
	}
	_, found.Apart = Apart(board)
	s.trace(&found.Thought, found.Move, g.replies.dirs[reply])
	return found
}

// fairPayoff is the mean of both seats' paranoid views of a turn, which err in opposite ways.
func (s *search) fairPayoff(depth int, own, reply match.Dir) int {
	ours := s.turn(0, depth, own, reply, -infinite, infinite)
	if ours > maxGuess {
		return ours.payoff()
	}
	s.seat = s.seat.Rival()
	theirs := s.turn(0, depth, reply, own, -infinite, infinite)
	s.seat = s.seat.Rival()
	if theirs > maxGuess {
		return (-theirs).payoff()
	}
	boost := understatement(&s.stack[0].board)
	return (calibrated(ours, boost).payoff() + calibrated(-theirs, boost).payoff()) / 2
}

// understatement is how much more a clear lead is worth in whole rounds than the net says: it
// learns from the next few dozen ticks, and is slow to see a result that is further off.
func understatement(board *match.State) score {
	phase := PhaseOf(board)
	if phase == Plain && board.Wrap { // with no wall to pin a rival to, length pays little
		return 0
	}
	return [len(Nets{})]score{Plain: 2600, Growth: 300, Overtime: 600}[phase]
}

func calibrated(value, boost score) score {
	if value.proven() {
		return value
	}
	value += boost * value / (max(value, -value) + logOdds)
	return min(max(value, -maxGuess), maxGuess)
}
