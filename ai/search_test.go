package ai

import (
	"context"
	"math"
	"testing"

	"pgregory.net/rapid"

	"snakeduel/internal/testkit/sketch"
	"snakeduel/match"
)

var background = context.Background()

// seat starts a player on a board.
func seat(p Player, board *match.State, at match.Seat, seed match.Seed) Player {
	p.Start(background, Round{Seed: seed, Number: 1, Seat: at, Board: *board})
	return p
}

var tactics = []struct {
	name, picture string
	want          match.Dir
	wins          bool
}{
	{"the apple lies in a trap", `
		. . . . . . . . .
		. . . . . . . . .
		# # # # . . . . .
		# . . * A < < < <
		# # # # # . . . .
		. . . . . . . . .
		. . . . . . B < <`, match.Up, false},
	{"a head-on is forced on the shorter snake", `
		> > B . . . .
		# # # A . . .
		. . . ^ . . .
		. . . ^ . . .
		. . . ^ . . .
		. . . . . . .
		. . . . . . .`, match.Up, true},
	{"the only escape is along the tail", `
		. # . . . . .
		. # . . . . .
		A > v . . . .
		^ < < . . . .
		. . . . . . .
		. . . . . . .
		. . . . B < <`, match.Right, false},
	{"the only way out is the portal", `
		. . . . . . . . .
		# # # # # . . . .
		> > > A 1 # . . .
		# # # . # . . 1 .
		. . # . # . . . .
		. . # # # . . . .
		. . . . . . B < <`, match.Right, false},
	{"the only way out is through its own stone", `
		. . . . . . . . .
		# # # & # . . . .
		> > > A % . . . .
		# # # . # . . . .
		. . # . # . . . .
		. . # # # . . . .
		. . . . . . B < <`, match.Right, false},
	{"the rival is pinned to the wall", `
		> > > > B . . . .
		. . . > > > A . .
		. . . ^ . . . . .
		. . . ^ . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .`, match.Up, true},
}

func TestTactics(t *testing.T) {
	for _, tactic := range tactics {
		t.Run(tactic.name, func(t *testing.T) {
			board := sketch.Board(tactic.picture)
			for seed := range match.Seed(8) {
				got := seat(Level(7).Player(), &board, match.One, seed).Move(background, &board, 0)
				if got.Move != tactic.want || (got.Thought.WinChance == 1) != tactic.wins {
					t.Fatalf("seed %d: %v with a chance of %.2f, want %v", seed, got.Move, got.Thought.WinChance, tactic.want)
				}
			}
		})
	}
}

// A change that is meant only to tidy or speed up must leave these counts as they are.
func TestFixedDepthNodeCount(t *testing.T) {
	for preset, want := range map[match.Preset]int{match.Versus: 888, match.Wrap: 1703, match.Trails: 2802, match.Battlesnake: 2771, match.Clash: 2119, match.Party: 2827} {
		board, random := playedTo(preset.Rules(), 1, 5, Greedy), match.NewRandom(1, 1, match.One)
		s := &search{nets: Fitted, table: make(table, 1<<16)}
		s.begin(&board, match.One, unlimited)
		if got := s.think(9, &random).Thought; got.Nodes != want || got.Depth != 9 {
			t.Errorf("%v: %d nodes to depth %d, want %d to depth 9", preset, got.Nodes, got.Depth, want)
		}
	}
}

// The search keeps paths and hashes up to date as it goes, and never walks a body again.
func TestALineIsSeenAsItsLastBoardWouldBe(t *testing.T) {
	along, afresh := &search{table: make(table, 1)}, &search{table: make(table, 1)}
	rapid.Check(t, func(t *rapid.T) {
		board := anyBoard(t)
		along.begin(&board, match.One, unlimited)
		for ply := range 30 {
			own, reply := openMoves(&along.stack[ply].board, match.One), openMoves(&along.stack[ply].board, match.Two)
			if along.play(ply, rapid.SampledFrom(own.all()).Draw(t, "own"), reply.dirs[0]) != match.Undecided {
				return
			}
			at := &along.stack[ply+1]
			along.flood.fill(&at.board, ply+1)
			along.flood.describe(&at.board, &along.features)
			if want := Describe(&at.board); along.features != want {
				t.Fatalf("ply %d has the features\n%v, want\n%v", ply+1, along.features, want)
			}
			if afresh.begin(&at.board, match.One, unlimited); along.keyAt(ply+1)^at.meals != afresh.keyAt(0) {
				t.Fatalf("ply %d has another key than its board", ply+1)
			}
		}
	})
}

func TestPayoffIsTheLogisticCurve(t *testing.T) {
	for s := -maxGuess; s <= maxGuess; s += 7 {
		if got, want := chance(s.payoff()), 1/(1+math.Exp(-float64(s)/float64(logOdds))); math.Abs(got-want) > 0.002 {
			t.Fatalf("a score of %d is a chance of %.4f, want %.4f", s, got, want)
		}
	}
	if soon, late := -won, -won+maxPly-1; chance(late.payoff()) != 0 || chance((-late).payoff()) != 1 || soon.payoff() >= late.payoff() {
		t.Error("a proven score must be a chance of 0 or 1, and a later loss must pay more")
	}
}

// B is longer, and can take either cell that A can reach, but must choose blind.
const coinToss = `
	. . . . . . . . .
	. . . . . . . . .
	. . . v . . . . .
	. . . v . . . . .
	. . . v . . . . .
	. . . A . . . . .
	. . . . B < < < <`

func TestAGuessIsMixed(t *testing.T) {
	board := sketch.Board(coinToss)
	board.Walls.Add(match.At(2, 5))
	played := map[match.Dir]int{}
	for seed := range match.Seed(60) {
		got := seat(Level(7).Player(), &board, match.One, seed).Move(background, &board, 0)
		if played[got.Move]++; got.Thought.WinChance == 0 {
			t.Fatal("a guess was taken for a proven loss")
		}
	}
	if played[match.Down] < 5 || played[match.Right] < 5 {
		t.Errorf("the moves were %v, want both down and right often", played)
	}
}

func TestHungerCountsInOvertimeOnceItIsNear(t *testing.T) {
	rules := match.Trails.Rules()
	rules.Health = hungerMargin + 2
	for ticks, want := range map[int]Phase{2: Overtime, 3: Hunger} {
		if board := playedTo(rules, 1, ticks, Greedy); PhaseOf(&board) != want {
			t.Errorf("after %d ticks the phase is %d, want %d", ticks, PhaseOf(&board), want)
		}
	}
}
