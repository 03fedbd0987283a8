package ai

import (
	"math"
	"time"

	"snakeduel/internal/yield"
	"snakeduel/match"
)

const (
	maxPly        = 64
	maxDepth      = 48
	nodesPerCheck = 32 // between looks at the clock
	reduceFrom    = 3  // the depth from which later moves first get a shallower look
	hastePlies    = 12
	goldenPull    = 2 // times an apple's
)

// haste is what an apple earns for each ply before hastePlies, or a search would put off eating for ever.
const haste score = 8

// search is alpha-beta over simultaneous moves. It is paranoid: its seat moves first, and the
// rival answers knowing that move. So a score is one that the seat can be sure of.
type search struct {
	nets     *Nets
	sight    int // if not 0, the search is meek and does not use the net: see instinct
	seat     match.Seat
	draw     score    // what a draw is worth to the seat
	appetite score    // in percent: how much more it cares for apples than winning calls for
	whims    [4]score // added to each first move, to break ties

	limit
	nodes, nextCheck int
	stopped          bool
	best             match.Dir // at the root

	stack    [maxPly + 1]frame
	flood    flood
	filler   filler
	features Features
	links    [2][pathCells]key
	history  history
	table    table
	era      uint32 // entries of another era are not found
	age      uint16 // entries of another age only order moves
}

// limit is when a search stops.
type limit struct {
	done     <-chan struct{}
	maxNodes int
	deadline time.Time // zero for none
}

var unlimited = limit{maxNodes: math.MaxInt}

// frame is a position on the line being searched.
type frame struct {
	board match.State
	meals key   // the apples eaten since the root
	bonus score // earned on the way here
}

// forget makes the next search independent of all before it.
func (s *search) forget() {
	s.era += 2
	s.history, s.filler.best.n = history{}, 0
}

// begin makes board the root.
func (s *search) begin(board *match.State, seat match.Seat, until limit) {
	yield.Point()
	s.stack[0] = frame{board: *board}
	s.seat, s.limit, s.nodes, s.nextCheck, s.stopped = seat, until, 0, 0, false
	s.flood.prepare(board)
	s.hashRoot(board)
	if s.age++; s.age == 0 {
		clear(s.table)
	}
}

func (s *search) checkLimit() {
	yield.Point()
	s.nextCheck = min(s.nodes+nodesPerCheck, s.maxNodes)
	select {
	case <-s.done:
		s.stopped = true
	default:
		s.stopped = s.nodes >= s.maxNodes || !s.deadline.IsZero() && time.Until(s.deadline) <= 0
	}
}

// play applies one joint move to the board at ply, giving the next ply's.
func (s *search) play(ply int, own, reply match.Dir) match.Result {
	from, to := &s.stack[ply], &s.stack[ply+1]
	*to = *from
	s.nodes++
	result := to.board.Step(Joint(s.seat, own, reply))
	s.flood.follow(&to.board, ply+1)
	for seat := range s.links {
		snake, head := &to.board.Snakes[seat], s.flood.claims[seat].headAt[ply+1]
		link := linkKey(seat, snake.Head, snake.Heading)
		s.links[seat][head] = s.links[seat][head-1] ^ link
		if snake.Score != from.board.Snakes[seat].Score {
			to.meals += link
			to.bonus += signFor(s.seat, match.Seat(seat)) * haste * score(max(0, hastePlies-ply))
		}
	}
	if ply == 0 {
		to.bonus += s.whims[own&3]
	}
	return result
}

func signFor(seat, of match.Seat) score { return 1 - 2*score(seat^of) }

// turn is the score of one joint move from ply, with depth turns to look at after it.
func (s *search) turn(ply, depth int, own, reply match.Dir, alpha, beta score) score {
	result := s.play(ply, own, reply)
	winner, decisive := result.Winner()
	switch {
	case s.sight != 0 && s.stack[ply+1].board.Snakes[s.seat.Rival()].Out == match.HeadOn:
		return meekHeadOn
	case decisive:
		return signFor(s.seat, winner) * (won - score(ply))
	case result == match.NobodyWon:
		return s.draw
	case depth <= 0 || ply+1 == maxPly:
		return s.evaluate(ply + 1)
	}
	return s.choose(ply+1, depth, alpha, beta)
}

func (s *search) evaluate(ply int) score {
	if s.sight != 0 {
		return s.instinct(ply)
	}
	return s.judge(ply)
}

// judge is the net's score of the board at ply.
func (s *search) judge(ply int) score {
	at := &s.stack[ply]
	s.flood.fill(&at.board, ply)
	s.flood.describe(&at.board, &s.features)
	value := s.nets[PhaseOf(&at.board)].judge(&s.features)
	if s.appetite != 0 {
		value += s.appetite * (s.feeding(at, match.One) - s.feeding(at, match.Two)) / 100
	}
	return min(max(signFor(s.seat, match.One)*value+at.bonus, -maxGuess), maxGuess)
}

// feeding is how well a seat has done for apples since the root, on a board just described.
// A meal outweighs the longest walk to the next.
func (s *search) feeding(at *frame, seat match.Seat) score {
	eaten, race := at.board.Snakes[seat].Score-s.stack[0].board.Snakes[seat].Score, &s.flood.claims[seat].apples
	return score(eaten)*unit - score(s.flood.far(race.first+race.nearest))/2 - goldenFar(&at.board, seat)
}

// goldenFar draws a seat towards the golden apple, by less than that is worth. While there is time
// to spare before it comes, one cell is as good as another.
func goldenFar(board *match.State, seat match.Seat) score {
	if board.Golden.Item == match.Nothing {
		return 0
	}
	return score(goldenPull * unit * goldenWait(board, seat) / (int(board.Size.W) + int(board.Size.H)))
}

// choose is the score of the seat's best move from ply. It means nothing once stopped is set.
func (s *search) choose(ply, depth int, alpha, beta score) score {
	if s.nodes >= s.nextCheck && ply > 0 {
		if s.checkLimit(); s.stopped {
			return 0
		}
	}
	board, k := &s.stack[ply].board, s.keyAt(ply)
	slot, found := s.slot(k)
	known := entry{move: noMove, replies: [4]match.Dir{noMove, noMove, noMove, noMove}}
	if found {
		known = *slot
		if ply > 0 && known.age == s.age && known.settles(depth, alpha, beta) {
			return score(known.score)
		}
	}
	moves, replies := openMoves(board, s.seat), openMoves(board, s.seat.Rival())
	merits := s.history.at(board, s.seat)
	moves.sortBy(merits)
	moves.promote(known.move)
	replies.sortBy(s.history.at(board, s.seat.Rival()))
	after := depth - count(moves.n*replies.n > 1) // a forced turn is free

	best := -infinite
	for i, own := range moves.all() {
		replies.promote(known.replies[own&3])
		value := s.tryMove(ply, depth, after, own, &replies, i > 0, max(alpha, best), beta)
		if s.stopped {
			return 0
		}
		known.replies[own&3] = replies.dirs[0]
		if value > best {
			if best = value; best > alpha || known.move == noMove {
				known.move = own
			}
			if ply == 0 && best > alpha {
				s.best = own
			}
			if best >= beta {
				break
			}
		}
	}
	if best > alpha {
		merits.credit(known.move, depth)
	}
	known.check, known.age, known.score, known.depth = s.check(k), s.age, int16(best), int8(depth)
	known.bound = atLeast*bound(count(best > alpha)) | atMost*bound(count(best < beta))
	*slot = known
	return best
}

// reduction is how many turns less that first look goes.
func reduction(depth int) int { return 1 + depth/3 }

// tryMove is answer, but a later move must first beat alpha at less depth, then at full depth.
func (s *search) tryMove(ply, depth, after int, own match.Dir, replies *options, later bool, alpha, beta score) score {
	value := alpha + 1
	if later && depth >= reduceFrom && alpha > -maxGuess {
		value = s.answer(ply, after-reduction(depth), own, replies, alpha, alpha+1)
	}
	if value > alpha && later && beta > alpha+1 && depth > 1 {
		value = s.answer(ply, after, own, replies, alpha, alpha+1)
	}
	if value > alpha {
		value = s.answer(ply, after, own, replies, alpha, beta)
	}
	return value
}

// answer is the score of a move against the rival's best reply, which it puts first in replies.
// It treats later replies as tryMove treats later moves.
func (s *search) answer(ply, depth int, own match.Dir, replies *options, alpha, beta score) score {
	worst, best := infinite, replies.dirs[0]
	for i, reply := range replies.all() {
		ceiling := min(beta, worst)
		value := ceiling - 1
		if i > 0 && depth+1 >= reduceFrom && ceiling < maxGuess {
			value = s.turn(ply, depth-reduction(depth+1), own, reply, ceiling-1, ceiling)
		}
		if value < ceiling && i > 0 && alpha < ceiling-1 && depth > 0 {
			value = s.turn(ply, depth, own, reply, ceiling-1, ceiling)
		}
		if value < ceiling {
			value = s.turn(ply, depth, own, reply, alpha, ceiling)
		}
		if s.stopped {
			return 0
		}
		if value < worst {
			if worst, best = value, reply; worst <= alpha {
				break
			}
		}
	}
	if worst < beta {
		replies.promote(best)
		s.history.at(&s.stack[ply].board, s.seat.Rival()).credit(best, depth+1)
	}
	return worst
}
