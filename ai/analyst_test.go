package ai

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	_ "snakeduel/internal/testkit/seeded"
	"snakeduel/internal/testkit/sketch"
	"snakeduel/match"
)

func TestAnEvenStartIsEven(t *testing.T) {
	for _, preset := range []match.Preset{match.Versus, match.Wrap, match.Trails} {
		board := playedTo(preset.Rules(), 1, 0, Greedy)
		if got := NewAnalyst().Analyse(background, &board, match.One, 5000).WinChance; math.Abs(got-0.5) > 0.02 {
			t.Errorf("%v starts with a chance of %.3f", preset, got)
		}
	}
}

func TestAnalysisDependsOnlyOnItsArguments(t *testing.T) {
	used := NewAnalyst()
	rapid.Check(t, func(t *rapid.T) {
		board := anyBoard(t)
		got, want := used.Analyse(background, &board, match.Two, 700), NewAnalyst().Analyse(background, &board, match.Two, 700)
		if got != want {
			t.Fatalf("got %+v, and from a new analyst %+v", got, want)
		}
		if got.Depth < 1 || got.Chances[got.Move] != got.WinChance {
			t.Fatalf("the best move does not have the win chance in %+v", got)
		}
	})
}

func TestAProvenWinIsCertainForBothSeats(t *testing.T) {
	for _, tactic := range tactics {
		board, analyst := sketch.Board(tactic.picture), NewAnalyst()
		one, two := analyst.Analyse(background, &board, match.One, 5000), analyst.Analyse(background, &board, match.Two, 5000)
		if (one.WinChance == 1) != tactic.wins || (two.WinChance == 0) != tactic.wins || math.Abs(one.WinChance+two.WinChance-1) > 0.1 {
			t.Errorf("%s: the chances are %.3f and %.3f", tactic.name, one.WinChance, two.WinChance)
		}
		if want := map[bool]match.Result{true: match.OneWon}[tactic.wins]; one.Forced != want || two.Forced != want {
			t.Errorf("%s: the forced results are %v and %v", tactic.name, one.Forced, two.Forced)
		}
	}
}

func TestSnakesAreApartUnlessATailOpensTheWayInTime(t *testing.T) {
	board := sketch.Board(`
		A . . v . . .
		^ . . v . . .
		^ < < < . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . B < <`)
	for repeats, want := range map[int32]bool{0: false, 4: false, 5: true} {
		growing := board
		growing.Snakes[match.One].Length += repeats
		growing.Snakes[match.One].Repeats += repeats
		rooms, apart := Apart(&growing)
		if apart != want || apart && rooms[match.One].Count() != 4 || NewAnalyst().Analyse(background, &growing, match.Two, 10).Apart != want {
			t.Errorf("with a tail that rests %d ticks: %v, with %d cells", repeats, apart, rooms[match.One].Count())
		}
	}
	board.Overtime, board.Tick = 1, 1
	if _, apart := Apart(&board); !apart {
		t.Error("a tail moves in overtime")
	}
	board.AddPortal(match.Portal{match.At(2, 0), match.At(5, 3)})
	if _, apart := Apart(&board); apart {
		t.Error("a portal is no way out")
	}
}

func TestTerritory(t *testing.T) {
	// The longer A takes the middle column. Nobody can reach the top-left cell.
	board := sketch.Board(`
		. # . . . . .
		# . . . . . .
		. A . . . B .
		. ^ . * . ^ .
		. ^ . . . . .
		. . . . . . .
		. . . . . . .`)
	own := Territory(&board)
	all := board.Size.Cells()
	for c := range all.All() {
		empty := !board.IsWall(c) && !board.Bodies[match.One].Has(c) && !board.Bodies[match.Two].Has(c) && c != match.At(0, 0)
		if own[match.One].Has(c) != (empty && c.X <= 3) || own[match.Two].Has(c) != (empty && c.X > 3) {
			t.Errorf("%v belongs to A: %v, and to B: %v", c, own[match.One].Has(c), own[match.Two].Has(c))
		}
	}
}

func TestTerritoryOfACrashedSnakeIsEmpty(t *testing.T) {
	board := playedTo(match.Versus.Rules(), 1, 0, Greedy)
	for board.Result() == match.Undecided {
		board.Step(match.Moves{match.Up, match.Left})
	}
	if own := Territory(&board); own[match.One].Count() != 0 || own[match.Two].Count() == 0 {
		t.Errorf("the crashed snake has %d cells and its rival %d", own[match.One].Count(), own[match.Two].Count())
	}
}
