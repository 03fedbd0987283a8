package ai

import "snakeduel/match"

const (
	maxWhim          = 16   // small enough to cost nothing, and enough to make every round its own
	desperate  score = 2500 // this far behind, with heads this close, a guess may do better
	guessRange       = 4
	windowFrom       = 4   // the depth from which a score is likely to be near the last
	window     score = 100 // how near
)

// contempt is how much less than an even game a draw is worth. With little, a rash rival earns one at
// the first apple. In overtime the snakes are often as long, and one that shuns every cell in doubt
// loses its land. An appetite is added, or two gluttons would meet head-on at a golden apple.
var contempt = [len(Nets{})]score{Hunger: 2100, Plain: 2100, Growth: 2100, Overtime: 500}

// think deepens the search up to that depth until its limit, and decides.
// Depth 1 always finishes.
func (s *search) think(depthLimit int, random *match.Random) (d Decision) {
	alone := s.sight == 0 && WalledOff(&s.stack[0].board)
	if alone {
		depthLimit = 1
	}
	g, until, value := s.newGuess(), s.limit, score(0)
	s.draw, s.limit = -contempt[PhaseOf(&s.stack[0].board)]-s.appetite, unlimited
	for d.Thought.Depth < depthLimit && !value.proven() && !s.shouldGuess(&g, d.Thought.Depth, value) {
		deeper := s.deepen(d.Thought.Depth+1, value)
		if d.Move = s.best; s.stopped {
			break
		}
		value = deeper
		d.Thought.Depth++
		s.limit, s.nextCheck = until, 0
	}
	d.Thought.WinChance = chance(value.payoff())
	if alone {
		s.fillRoom(&d)
		return d
	}
	if !s.stopped && s.shouldGuess(&g, d.Thought.Depth, value) {
		s.guess(&g, &d, depthLimit, random)
	}
	d.Thought.Nodes = s.nodes
	reply := g.replies.dirs[0]
	if root, found := s.slot(s.keyAt(0)); found && root.replies[d.Move] != noMove {
		reply = root.replies[d.Move]
	}
	s.trace(&d.Thought, d.Move, reply)
	return d
}

// deepen is the root's score at that depth. It looks first near the last one, which is cheaper.
func (s *search) deepen(depth int, last score) score {
	if depth >= windowFrom {
		if value := s.choose(0, depth, last-window, last+window); s.stopped || value > last-window && value < last+window {
			return value
		}
	}
	return s.choose(0, depth, -infinite, infinite)
}

func (s *search) shouldGuess(g *guess, depth int, value score) bool {
	cornered := depth >= 2 && value < -desperate && headsApart(&s.stack[0].board) <= guessRange
	return s.sight == 0 && g.moves.n > 1 && g.replies.n > 1 && (cornered || value < -maxGuess)
}

// guess goes on from the depth reached with the root as a matrix game, and draws a move from its mix.
func (s *search) guess(g *guess, d *Decision, depthLimit int, random *match.Random) {
	for depth, open := d.Thought.Depth, true; open && depth <= depthLimit; depth++ {
		open = s.weigh(g, func(own, reply match.Dir) int {
			return s.turn(0, depth-1, own, reply, -infinite, infinite).payoff()
		})
		if !s.stopped {
			mix, secured := g.solve()
			d.Move, d.Thought.WinChance, d.Thought.Depth = g.pick(mix, random), chance(secured), depth
		}
	}
}

// trace fills in the expected line: that first turn, then the best moves in the table.
func (s *search) trace(t *Thought, own, reply match.Dir) {
	for ply := range t.Line {
		t.Line[ply], t.LineLen = Joint(s.seat, own, reply), ply+1
		if s.play(ply, own, reply) != match.Undecided {
			return
		}
		next, found := s.slot(s.keyAt(ply + 1))
		if !found || next.age != s.age {
			return
		}
		own, reply = next.move, next.replies[next.move]
	}
}
