package replay

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "snakeduel/internal/testkit/seeded"
	"snakeduel/match"
)

var names = [2]string{"Ada", "Level 3"}

// wander plays up to that many ticks of moves that avoid the next crash, and gives the match
// after each.
func wander(r *Recording, m *match.Match, ticks int, seed match.Seed) (seen []match.Match) {
	random := match.NewRandom(seed, 0, match.One)
	for len(seen) < ticks && m.Result == match.Undecided {
		if m.Board.Result() != match.Undecided {
			m.NextRound()
		}
		var moves match.Moves
		for _, seat := range m.Board.Seats() {
			first := match.Dir(random.IntN(4))
			for _, turn := range match.Dirs {
				if d := (first + turn) & 3; !m.Board.Blocked(m.Board.Next(m.Board.Snakes[seat].Head, d)) {
					moves[seat] = d
				}
			}
		}
		m.Step(moves)
		r.Add(m, moves)
		seen = append(seen, *m)
	}
	return seen
}

func begin(rules match.Rules, seed match.Seed) (*Recording, *match.Match) {
	m, err := match.New(rules, seed)
	if err != nil {
		panic(err)
	}
	return New(&m, names), &m
}

// circling is one round in which two short snakes go round and round for that many ticks.
func circling(ticks int) (*Recording, *match.Match) {
	rules := match.Trails.Rules()
	rules.Overtime = 0
	r, m := begin(rules, 1)
	circle(r, m, ticks)
	return r, m
}

func circle(r *Recording, m *match.Match, ticks int) {
	for range ticks {
		d := match.Dir(m.Board.Tick+1) & 3
		moves := match.Moves{d, d.Opposite()}
		m.Step(moves)
		r.Add(m, moves)
	}
}

func anyGame(t *rapid.T) (*Recording, *match.Match, []match.Match) {
	rules := rapid.SampledFrom(match.Presets).Draw(t, "preset").Rules()
	if rules.Preset != match.Battlesnake {
		rules.SetMap(rapid.SampledFrom(match.Maps).Draw(t, "map"))
	}
	seed := match.Seed(rapid.Uint64().Draw(t, "seed"))
	r, m := begin(rules, seed)
	return r, m, wander(r, m, rapid.SampledFrom([]int{0, 1, 100, stride, 700, 5000}).Draw(t, "ticks"), seed)
}

func TestAFileGivesBackEveryTick(t *testing.T) {
	if testing.Short() {
		t.Skip("seeks to every tick of a hundred games")
	}
	rapid.Check(t, func(t *rapid.T) {
		recorded, m, seen := anyGame(t)
		decoded, err := Decode(recorded.Encode())
		if err != nil {
			t.Fatal(err)
		}
		for _, r := range []*Recording{recorded, decoded} {
			if r.End() != *m || r.Rounds() != m.Round || r.Names != names || r.Rules != m.Rules || r.Seed != m.Seed {
				t.Fatal("the end differs")
			}
			for _, want := range seen {
				round, tick := want.Round, want.Board.Tick
				before := r.At(round, tick-1)
				before.Step(r.Moves(round, tick))
				if r.At(round, tick) != want || before != want {
					t.Fatalf("round %d, tick %d differs", round, tick)
				}
			}
		}
	})
}

func TestACutCopyAndItsOriginalGoOnApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, m, _ := anyGame(t)
		round := rapid.IntRange(1, r.Rounds()).Draw(t, "round")
		tick := match.Tick(rapid.Int32Range(0, int32(r.Ticks(round))).Draw(t, "tick"))
		cut, original := r.Until(round, tick), r.Encode()
		rewound := cut.End()
		if rewound != r.At(round, tick) || cut.Rounds() != round || cut.Ticks(round) != tick {
			t.Fatal("the copy stops elsewhere")
		}
		if decoded, err := Decode(cut.Encode()); err != nil || decoded.End() != rewound {
			t.Fatalf("the copy's file stops elsewhere: %v", err)
		}
		wander(cut, &rewound, 600, 1)
		if !slices.Equal(r.Encode(), original) {
			t.Fatal("playing on from the copy changed the original")
		}
		wander(r, m, 600, 2)
		if decoded, err := Decode(cut.Encode()); err != nil || decoded.End() != rewound {
			t.Fatalf("playing on from the original changed the copy: %v", err)
		}
	})
}

func TestSeekingPastEitherEndStopsThere(t *testing.T) {
	r, m := circling(300)
	if r.At(9, 9999) != *m || r.At(0, -1) != r.At(1, 0) {
		t.Error("a seek out of range is not at the nearest end")
	}
}

func TestRecordingAndSeekingDoNotAllocate(t *testing.T) {
	r, m := circling(0)
	if n := testing.AllocsPerRun(1, func() { circle(r, m, reserved/2); r.At(1, 700) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

// BenchmarkTableSeek is the slowest seek in a round of a minute, and in the longest file.
func BenchmarkTableSeek(b *testing.B) {
	for _, ticks := range []int{600, MaxTicks} {
		r, _ := circling(ticks)
		b.Run(fmt.Sprint(ticks, "_ticks"), func(b *testing.B) {
			for b.Loop() {
				r.At(1, match.Tick(ticks/stride*stride-1))
			}
		})
	}
}
