package review_test

import (
	"context"
	"reflect"
	"runtime"
	"strings"
	"testing"

	"snakeduel/ai"
	"snakeduel/ai/review"
	"snakeduel/internal/testkit/sketch"
	"snakeduel/match"
)

var alone review.Helpers

// staged is a match on a sketched board, on which no apples appear.
func staged(picture string, seed match.Seed) match.Match {
	m, err := match.New(match.Trails.Rules(), seed)
	if err != nil {
		panic(err)
	}
	m.Board = sketch.Board(picture)
	return m
}

// scripted plays a round to its end. Each script is a string of arrows, and repeats.
func scripted(t *testing.T, m match.Match, a, b string) (moves []match.Moves, result match.Result) {
	t.Helper()
	arrow := func(script string) match.Dir {
		return match.Dir(strings.IndexByte("^>v<", script[len(moves)%len(script)]))
	}
	for m.Board.Result() == match.Undecided {
		if len(moves) > 200 {
			t.Fatalf("the round does not end:\n%s", sketch.Draw(&m.Board))
		}
		moves = append(moves, match.Moves{arrow(a), arrow(b)})
		m.Step(moves[len(moves)-1])
	}
	return moves, m.Board.Result()
}

const openField = `
	. . . . . . . . . . . . .
	. . . . . . . . . . . . .
	. . . . . . . . . . . . .
	. . . . . . . . . . . . .
	> > > A . . . . . B < < <
	. . . . . . . . . . . . .
	. . . . . . . . . . . . .
	. . . . . . . . . . . . .
	. . . . . . . . . . . . .`

// In these, B goes round a square of four cells unless its script says otherwise.
var stagedRounds = []struct {
	name, picture, a, b string
	result              match.Result
	blamed              match.Tick // 0 for none
}{
	{name: "into the wall", picture: openField, a: "^", b: "v>^<", result: match.TwoWon, blamed: 5},
	{name: "both into the wall", picture: openField, a: "^", b: "v", result: match.NobodyWon, blamed: 5},
	{name: "a win", picture: openField, a: "^<v>", b: "v", result: match.OneWon},
	{name: "a dead end with 31 forced moves", picture: `
		. . . . . . . . . . . . .
		. # # # # # # # # # # # .
		. . . . . . . . . . . # .
		# # # # # # # # # # # # .
		. . . . . . . . . . . # .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .
		. . B < < . . . . > > A .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .`,
		a: ">^^^^^^^<<<<<<<<<<<<vv>>>>>>>>>>>", b: "^>v<", result: match.TwoWon, blamed: 4},
	{name: "a pocket with choices that all lose", picture: `
		. . . . . . v < < < < < .
		. . . . . . v . . . . ^ .
		. . . . . . v . . . . ^ .
		. . . . . . v . . . . ^ .
		. . . . . . > > > > A ^ .
		. . . . . . . . . . . ^ .
		> > > > > > > > > > > ^ .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .
		. . B < < . . . . . . . .
		. . . . . . . . . . . . .`,
		a: "^<<<^>>>^<<<<", b: "^>v<", result: match.TwoWon, blamed: 1},
	{name: "next to a longer head, with room to give way", picture: `
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .
		. > > > A . B < < < < . .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .`,
		a: ">", b: "<", result: match.TwoWon, blamed: 1},
	{name: "a risk that went unpunished, then the wall", picture: `
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .
		. > > > A . B < < < < . .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .`,
		a: ">^^^^^", b: "v>>>>^", result: match.TwoWon, blamed: 6},
	{name: "lost from the start", picture: `
		. . . . . . . . . .
		. . . . . . . . . .
		# # # # # # # # # #
		> > > A . . . . . .
		# # # # # # # # # #
		. . . . . . . . . .
		. . B < < . . . . .
		. . . . . . . . . .`,
		a: ">", b: "^>v<", result: match.TwoWon},
	{name: "a fair guess between two cells", picture: `
		. . . . . . . . . . . .
		. . . . . . . . . . . .
		. . . . . . . . . . . .
		. . . . . # . . . . . .
		. . > > > A . . . . . .
		. . . . . . B < < < < .
		. . . . . . # . . . . .
		. . . . . . . . . . . .
		. . . . . . . . . . . .
		. . . . . . . . . . . .`,
		a: ">", b: "^", result: match.TwoWon},
}

func TestReviewBlamesTheMoveThatLost(t *testing.T) { blameStagedRounds(t, alone) }

func TestAThriftyReviewBlamesTheSameMoves(t *testing.T) {
	blameStagedRounds(t, review.Helpers{Thrift: 5})
}

func blameStagedRounds(t *testing.T, helpers review.Helpers) {
	for _, round := range stagedRounds {
		t.Run(round.name, func(t *testing.T) {
			start := staged(round.picture, 1)
			moves, result := scripted(t, start, round.a, round.b)
			if result != round.result {
				t.Fatalf("the script gives the result %v", result)
			}
			verdict := review.Round(t.Context(), start, moves, match.One, helpers)
			if end := map[match.Result]float32{match.OneWon: 1, match.NobodyWon: 0.5}[result]; len(verdict.Chances) != len(moves)+1 || verdict.Chances[len(moves)] != end {
				t.Errorf("%d moves have the chances %.2f", len(moves), verdict.Chances)
			}
			if round.blamed == 0 && len(verdict.Mistakes) == 0 {
				return
			}
			if len(verdict.Mistakes) == 0 || verdict.Mistakes[0].Tick != round.blamed {
				t.Fatalf("got %+v, want tick %d; the chances are %.2f", verdict.Mistakes, round.blamed, verdict.Chances)
			}
			if worst := verdict.Mistakes[0]; worst.Played != moves[worst.Tick-1][match.One] || worst.Better == worst.Played || worst.After >= worst.Before {
				t.Errorf("got %+v", worst)
			}
			for _, m := range verdict.Mistakes {
				if graph := verdict.Chances[m.Tick-1]; graph != m.Before {
					t.Errorf("the graph says %v before %+v", graph, m)
				}
			}
		})
	}
}

func TestReviewBlamesEitherSeat(t *testing.T) {
	start := staged(openField, 1)
	moves, _ := scripted(t, start, "^<v>", "v")
	if got := review.Round(t.Context(), start, moves, match.Two, alone).Mistakes; len(got) == 0 || got[0].Tick != 5 || got[0].Played != match.Down {
		t.Errorf("got %+v", got)
	}
}

// A is about to starve, and turns left. An apple then appears just to the right.
func TestReviewExpectsNoForesightOfApples(t *testing.T) {
	const fork = `
		. . . . A . . . .
		# # # # ^ # # # #
		# # # # ^ # # # #
		# # # # # # # # #
		. . . . . . . . .
		. . B < < . . . .
		. . . . . . . . .`
	for seed := range match.Seed(1000) {
		start := staged(fork, seed)
		start.Rules.Apples, start.Board.MaxHealth = 1, 100
		start.Board.Snakes[match.One].Health, start.Board.Snakes[match.Two].Health = 3, 4
		right := start
		if right.Step(match.Moves{match.Right, match.Up}); !right.Board.Apples.Has(match.At(6, 0)) {
			continue
		}
		moves, result := scripted(t, start, "<", "^>v<")
		if got := review.Round(t.Context(), start, moves, match.One, alone).Mistakes; result != match.TwoWon || got != nil {
			t.Errorf("got %v and %+v", result, got)
		}
		return
	}
	t.Fatal("no seed puts the apple there")
}

// playedRound is the first round of at least that many ticks that the first player loses.
func playedRound(players [2]ai.Player, rules match.Rules, ticks int) (start match.Match, moves []match.Moves) {
	ctx := context.Background()
	for seed := match.Seed(1); ; seed++ {
		start, _ = match.New(rules, seed)
		m := start
		for seat, player := range players {
			player.Start(ctx, ai.RoundOf(&m, match.Seat(seat)))
		}
		for moves = nil; m.Board.Result() == match.Undecided; m.Step(moves[len(moves)-1]) {
			moves = append(moves, match.Moves{players[0].Move(ctx, &m.Board, 0).Move, players[1].Move(ctx, &m.Board, 0).Move})
		}
		if len(moves) >= ticks && m.Board.Result() == match.TwoWon {
			return start, moves
		}
	}
}

func TestReviewIsTheSameWithAnyHelpers(t *testing.T) {
	if testing.Short() {
		t.Skip("three full reviews")
	}
	start, moves := playedRound([2]ai.Player{ai.Greedy(), ai.Greedy()}, match.Battlesnake.Rules(), 30)
	want := review.Round(t.Context(), start, moves, match.One, alone)
	if len(want.Mistakes) == 0 || want.Chances[want.Mistakes[0].Tick-1] != want.Mistakes[0].Before {
		t.Errorf("the graph %.2f does not show the mistakes %+v", want.Chances, want.Mistakes)
	}
	var queued []func()
	for name, helpers := range map[string]review.Helpers{
		"three helpers":            {Count: 3, Go: func(work func()) { go work() }},
		"helpers that never begin": {Count: 3, Go: func(work func()) { queued = append(queued, work) }},
	} {
		if got := review.Round(t.Context(), start, moves, match.One, helpers); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %.2f %+v\nalone: %.2f %+v", name, got.Chances, got.Mistakes, want.Chances, want.Mistakes)
		}
	}
	if len(queued) == 0 {
		t.Error("no work was offered to the helpers")
	}
	for _, work := range queued {
		work() // too late, it finds nothing to do
	}
}

func TestReviewOfALongRoundTakesLittleMemory(t *testing.T) {
	const ticks, bytesATick, fixed = 60_000, 24, 1 << 20
	start, moves := staged(openField, 1), make([]match.Moves, ticks)
	for i := range moves {
		moves[i] = match.Moves{match.Dir(-i & 3), match.Dir(-i & 3).Opposite()}
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	verdict := review.Round(t.Context(), start, moves, match.One, alone)
	runtime.ReadMemStats(&after)
	if took := after.TotalAlloc - before.TotalAlloc; len(verdict.Chances) != ticks+1 || took > fixed+bytesATick*ticks {
		t.Errorf("%d chances took %d bytes", len(verdict.Chances), took)
	}
}

func TestReviewOfNothing(t *testing.T) {
	start := staged(openField, 1)
	if got := review.Round(t.Context(), start, nil, match.One, alone); len(got.Chances) != 1 || got.Mistakes != nil {
		t.Errorf("with no moves: %+v", got)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	moves, _ := scripted(t, start, "^", "v>^<")
	if got := review.Round(ctx, start, moves, match.One, alone); got.Chances != nil || got.Mistakes != nil {
		t.Errorf("once cancelled: %+v", got)
	}
}

// BenchmarkTableReview reviews a short round, and one that lasts a minute.
func BenchmarkTableReview(b *testing.B) {
	for _, round := range []struct {
		name  string
		level ai.Level
		ticks int
	}{{"short", 1, 30}, {"60s", 5, 600}} {
		b.Run(round.name, func(b *testing.B) {
			start, moves := playedRound([2]ai.Player{round.level.Player(), round.level.Player()}, match.Versus.Rules(), round.ticks)
			helpers := review.Helpers{Count: runtime.GOMAXPROCS(0) - 1, Go: func(work func()) { go work() }}
			for b.Loop() {
				review.Round(b.Context(), start, moves, match.One, helpers)
			}
			b.ReportMetric(float64(len(moves)), "ticks")
		})
	}
}
