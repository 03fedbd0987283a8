package ai

import (
	"cmp"
	"context"
	"math"
	"time"

	"snakeduel/match"
)

// temper is how a player falls short of the full engine.
type temper struct {
	nodes int // its effort for a move, or 0 to think by the clock
	sight int // if not 0, it is meek and sees only this many cells of room: see instinct

	// Without hunger, length pays too late and too little to keep a sound player racing.
	appetite score

	// Of each thousand turns, how many come a tick late: where that is safe for the moment, and,
	// once it has tired, with its own body or the rival's ahead. It is never late for a wall.
	late, lateForSelf, lateForRival int
	tiresAt                         match.Tick // 0 for alertTicks
}

const (
	clockMargin = 100 * time.Microsecond // covers the nodes between two looks at the clock
	forcedShare = 8                      // a forced move takes this part of the time, to keep its Thought
)

// alertTicks is how long it takes a player to tire, so that a beginner's round lasts.
const alertTicks = 185

// thinker is the one player behind every level.
type thinker struct {
	seated
	temper                // on the board at hand
	usual, growing temper // where an apple adds one cell, and where it adds more
	name           string
	net            *Net // nil for the fitted ones
	search         search
}

func newThinker(name string, usual, growing temper, net *Net) *thinker {
	entries := tableSize(cmp.Or(max(usual.nodes, growing.nodes), math.MaxInt))
	return &thinker{name: name, usual: usual, growing: growing, net: net, search: search{table: make(table, entries)}}
}

// Trainee searches that many nodes a move with a net of the caller's, to fit or test that net.
// It has no appetite: a net fitted to scores that held one would learn to hover beside apples.
func Trainee(net *Net, nodes int) Player {
	return newThinker("Trainee", temper{nodes: nodes}, temper{nodes: nodes}, net)
}

func (t *thinker) Name() string { return t.name }

func (t *thinker) Start(ctx context.Context, round Round) {
	t.seated.Start(ctx, round)
	t.search.forget()
}

func (t *thinker) Move(ctx context.Context, board *match.State, moveTime time.Duration) Decision {
	s, random := &t.search, t.random(board.Tick)
	if t.temper = t.usual; board.ExtraGrowth != 0 {
		t.temper = t.growing
	}
	if s.net = t.net; t.net == nil {
		s.net = Fitted(board)
		if t.nodes != 0 {
			s.forget() // so that a resumed or rewound round goes as it would have
		}
	}
	s.sight, s.appetite = t.sight, t.appetite*score(count(board.MaxHealth == 0))
	s.begin(board, t.seat, t.limit(ctx, board, moveTime))
	for d := range s.whims {
		s.whims[d] = score(random.IntN(maxWhim))
	}
	var decision Decision
	if t.sight == 0 {
		decision = s.think(maxDepth, &random)
	} else {
		decision = t.thinkMeekly(board, &random)
	}
	if heading := board.Snakes[t.seat].Heading; decision.Move != heading && t.reactsLate(board, &random) {
		decision.Move, decision.Thought.LineLen = heading, 0
	}
	return decision
}

func (t *thinker) limit(ctx context.Context, board *match.State, moveTime time.Duration) limit {
	if t.nodes != 0 {
		return limit{done: ctx.Done(), maxNodes: t.nodes}
	}
	// A short search uses only the start of the table, which then stays in the processor's cache.
	t.search.table = t.search.table[:tableSize(int(moveTime.Microseconds()))]
	if openMoves(board, t.seat).n == 1 {
		moveTime /= forcedShare
	}
	return limit{done: ctx.Done(), maxNodes: math.MaxInt, deadline: time.Now().Add(moveTime - clockMargin)}
}

func (t *thinker) thinkMeekly(board *match.State, random *match.Random) Decision {
	s, spots := &t.search, t.random(-1-board.Tick/wanderTicks)
	s.leanTowards(match.At(spots.IntN(int(board.Size.W)), spots.IntN(int(board.Size.H))))
	decision := s.think(1, random)
	decision.Thought.WinChance = chance(s.judge(0).payoff()) // instinct's scores are not odds
	return decision
}

func (t *thinker) reactsLate(board *match.State, random *match.Random) bool {
	snake := &board.Snakes[t.seat]
	ahead, odds := board.Next(snake.Head, snake.Heading), t.late
	switch {
	case board.IsWall(ahead):
		return false
	case board.Blocked(ahead) && board.Tick < cmp.Or(t.tiresAt, alertTicks):
		return false
	case board.Blocked(ahead) && board.Bodies[t.seat].Has(ahead):
		odds = t.lateForSelf
	case board.Blocked(ahead):
		odds = t.lateForRival
	case distance(board, ahead, board.Snakes[t.seat.Rival()].Head) == 1:
		return false // it has its eye on a cell that the rival could take
	}
	return random.IntN(1000) < odds
}
