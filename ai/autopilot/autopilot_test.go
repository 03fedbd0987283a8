package autopilot_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"snakeduel/ai"
	"snakeduel/ai/autopilot"
	"snakeduel/match"
)

// flight is a game and its autopilot.
type flight struct {
	match.Match
	tb    testing.TB
	pilot ai.Player
}

func classic(w, h int) match.Rules {
	rules := match.Classic.Rules()
	rules.Size = match.Size{W: int8(w), H: int8(h)}
	return rules
}

func newFlight(tb testing.TB, rules match.Rules, seed match.Seed) *flight {
	tb.Helper()
	m, err := match.New(rules, seed)
	if err != nil {
		tb.Fatal(err)
	}
	f := &flight{Match: m, tb: tb}
	f.join()
	return f
}

func (f *flight) join() {
	f.pilot = autopilot.New()
	f.pilot.Start(f.tb.Context(), ai.RoundOf(&f.Match, match.One))
}

func (f *flight) move() match.Moves {
	return match.Moves{f.pilot.Move(f.tb.Context(), &f.Board, 0).Move}
}

func (f *flight) length() int { return int(f.Board.Snakes[match.One].Length) }

func (f *flight) over() bool { return f.Board.Result() != match.Undecided }

func (f *flight) growTo(length int) {
	for !f.over() && f.length() < length {
		f.Step(f.move())
	}
}

// finish plays to the end, which must come.
func (f *flight) finish() (won bool) {
	f.tb.Helper()
	for area := f.Board.Size.Area(); !f.over(); f.Step(f.move()) {
		if int(f.Board.Tick) > 10*area*area {
			f.tb.Fatalf("%+v, seed %d: the game does not end", f.Rules, f.Seed)
		}
	}
	return f.Board.Result() == match.OneWon
}

func (f *flight) mustWin() {
	f.tb.Helper()
	if !f.finish() {
		f.tb.Fatalf("%+v, seed %d: lost at length %d", f.Rules, f.Seed, f.length())
	}
}

// withEvenSide is any rules on an open board with an even side.
func withEvenSide(random *rand.Rand, longest int) match.Rules {
	sides := [2]int{8 + 2*random.IntN(longest/2-3), match.MinSide + random.IntN(longest-match.MinSide+1)}
	first := random.IntN(2)
	rules := classic(sides[first], sides[1-first])
	rules.Wrap = random.IntN(2) == 0
	rules.Lengths[match.One] = match.MinLength + random.IntN(match.MaxLength-match.MinLength+1)
	rules.Apples, rules.Growth = 1+random.IntN(1+random.IntN(match.MaxApples)), 1+random.IntN(1+random.IntN(match.MaxGrowth))
	return rules
}

func TestItFillsAnOpenBoardWithAnEvenSide(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for seed := range match.Seed(100) {
		newFlight(t, withEvenSide(random, 12), seed).mustWin()
	}
	for _, rules := range []match.Rules{classic(32, 7), classic(31, 32)} {
		rules.Growth = match.MaxGrowth
		newFlight(t, rules, 1).mustWin()
	}
}

// With an apple on every free cell the tail never moves again, so only a snake on a tour survives.
func TestItLiesOnATourWheneverItEats(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for seed := range match.Seed(100) {
		f := newFlight(t, withEvenSide(random, 14), seed)
		f.growTo(f.length() + random.IntN(f.Board.Size.Area()-f.length()))
		f.Board.Apples, f.Board.ExtraGrowth = f.Board.Clear(), 0
		f.mustWin()
	}
}

func TestItFillsOddBoards(t *testing.T) {
	for seed := range match.Seed(27) {
		rules := classic(7+int(seed%3)*2, 7+int(seed/3%3)*2)
		rules.Growth = 1 + int(seed/9)
		newFlight(t, rules, seed).mustWin()
	}
}

func TestItEndsEveryMap(t *testing.T) {
	for _, layout := range match.Maps {
		rules := classic(15, 14)
		rules.SetMap(layout)
		rules.Growth = 5
		f := newFlight(t, rules, 1)
		if f.finish(); f.length() < (rules.Size.Area()-f.Board.Walls.Count())/3 {
			t.Errorf("%v: it came only to length %d", layout, f.length())
		}
	}
}

func TestItGivesUpOnAnAppleThatCannotBeReached(t *testing.T) {
	rules := classic(8, 8)
	rules.Wrap = true
	f := newFlight(t, rules, 1)
	apple := match.At(6, 6)
	f.Board.Apples.Add(apple)
	for _, d := range match.Dirs {
		f.Board.Walls.Add(f.Board.Next(apple, d))
	}
	if f.join(); f.finish() {
		t.Error("it won")
	}
}

func TestItTakesOverFromAnotherPlayer(t *testing.T) {
	for seed := range match.Seed(30) {
		rules := classic(10, 12)
		rules.Wrap = seed%2 == 0
		f := newFlight(t, rules, seed)
		f.pilot = ai.Greedy()
		f.growTo(10)
		if f.over() {
			continue
		}
		f.join()
		f.mustWin()
	}
}

func TestItGoesOnFromAnyTickOfItsOwn(t *testing.T) {
	for seed := range match.Seed(10) {
		f := newFlight(t, classic(8, 9), seed)
		for !f.over() {
			if f.Step(f.move()); f.Board.Tick%37 == 0 && !f.over() {
				f.join()
			}
		}
		f.mustWin()
	}
}

func TestItsMovesDependOnTheBoardsAlone(t *testing.T) {
	f, blind := newFlight(t, classic(10, 10), 7), autopilot.New()
	blind.Start(t.Context(), ai.Round{Board: f.Board})
	for !f.over() {
		board, moves := f.Board, f.move()
		if got := blind.Move(t.Context(), &board, time.Hour).Move; got != moves[match.One] {
			t.Fatalf("tick %d: %v without the seed, and %v with it", board.Tick, got, moves[match.One])
		}
		f.Step(moves)
	}
}

// The effort is fixed, so this is no matter of luck or of the machine. A fixed tour takes 16,000.
func TestItIsQuickToFill(t *testing.T) {
	const games, most = 5, 5200
	total := 0
	for seed := range match.Seed(games) {
		f := newFlight(t, classic(16, 16), seed)
		f.mustWin()
		total += int(f.Board.Tick)
	}
	if total/games > most {
		t.Errorf("16x16 took %d ticks, over %d", total/games, most)
	}
}

func TestAMoveDoesNotAllocate(t *testing.T) {
	for _, layout := range []match.Map{match.Open, match.Pillars} {
		rules := classic(13, 13)
		rules.SetMap(layout)
		f := newFlight(t, rules, 1)
		if n := testing.AllocsPerRun(1, func() { f.growTo(f.length() + 70) }); n != 0 {
			t.Errorf("%v: %v allocations", layout, n)
		}
	}
}

// BenchmarkGame plays each game three times and takes each move's least time, which leaves out what
// the machine was doing besides.
func BenchmarkGame(b *testing.B) {
	for _, side := range []int{20, 30} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			var slowest, total time.Duration
			moves := 0
			for seed := match.Seed(0); b.Loop(); seed++ {
				var least []time.Duration
				for range 3 {
					for f := newFlight(b, classic(side, side), seed); !f.over(); {
						tick, began := int(f.Board.Tick), time.Now()
						move := f.move()
						took := time.Since(began)
						if f.Step(move); tick == len(least) {
							least = append(least, took)
						}
						least[tick] = min(least[tick], took)
					}
				}
				for _, took := range least {
					total += took
				}
				slowest, moves = max(slowest, slices.Max(least)), moves+len(least)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(slowest.Seconds()*1000, "slowest-move-ms")
			b.ReportMetric(total.Seconds()/float64(b.N), "s/game")
			b.ReportMetric(float64(moves)/total.Seconds(), "moves/s")
		})
	}
}
