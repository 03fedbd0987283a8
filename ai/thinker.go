package ai

import (
	"cmp"
	"context"
	"math"
	"time"

	"snakeduel/match"
)

const (
	clockMargin = 100 * time.Microsecond // covers the nodes between two looks at the clock
	forcedShare = 8                      // a forced move takes this part of the time, to keep its Thought
)

// inertia is the harm that a sluggish player will put up with, to go straight on.
const inertia = logOdds

// thinker is the one player behind every level.
type thinker struct {
	seated
	temper  // on the board at hand
	tempers tempers
	name    string
	search  search
}

func newThinker(name string, tempers tempers, nets *Nets) *thinker {
	entries := tableSize(cmp.Or(max(tempers.usual.nodes, tempers.growing.nodes), math.MaxInt))
	return &thinker{name: name, tempers: tempers, search: search{nets: cmp.Or(nets, Fitted), table: make(table, entries)}}
}

// Trainee searches that many nodes a move with nets of the caller's, to fit or test them.
// It has no appetite: a net fitted to scores that held one would learn to hover beside apples.
func Trainee(nets *Nets, nodes int) Player {
	return newThinker("Trainee", tempers{temper{nodes: nodes}, temper{nodes: nodes}}, nets)
}

func (t *thinker) Name() string { return t.name }

func (t *thinker) Start(ctx context.Context, round Round) {
	t.seated.Start(ctx, round)
	t.search.forget()
}

func (t *thinker) Move(ctx context.Context, board *match.State, moveTime time.Duration) Decision {
	s, random := &t.search, t.random(board.Tick)
	t.temper = *t.tempers.on(board)
	sated := t.sated(board, t.seat)
	if sated {
		t.temper = t.playingSafe()
	}
	if s.nets == Fitted && t.nodes != 0 {
		s.forget() // so that a resumed or rewound round goes as it would have
	}
	s.sight, s.appetite = t.sight, t.appetite*score(count(board.MaxHealth == 0 && !board.InOvertime()))
	if t.rattledAt != 0 && headsApart(board) <= t.rattledAt && board.Apples != (match.Bitboard{}) {
		s.sight = 1
	}
	s.begin(board, t.seat, t.limit(ctx, board, moveTime))
	t.incline(board, &random)
	var decision Decision
	if t.sight == 0 {
		decision = s.think(maxDepth, &random)
	} else {
		decision = t.thinkMeekly(board, &random)
	}
	if awakeFor, dozes := t.naps.until(board); dozes && awakeFor == 0 {
		decision.Move, decision.Thought.LineLen = t.naps.sleepwalk(board, t.seat, sated, &random), 0
	}
	return decision
}

// incline sets the bonus of each first move: a whim, its style, and now and then inertia.
func (t *thinker) incline(board *match.State, random *match.Random) {
	s := &t.search
	for d := range s.whims {
		s.whims[d] = score(random.IntN(maxWhim))
	}
	s.sway(t.style, t.zeal+t.leisure*score(count(atLeisure(board, t.seat))))
	leads := board.Snakes[t.seat].Length > board.Snakes[t.seat.Rival()].Length
	if t.sluggish != 0 && !leads && random.IntN(1000) < t.sluggish {
		s.whims[board.Snakes[t.seat].Heading] += inertia
	}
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
