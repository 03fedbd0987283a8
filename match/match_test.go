package match_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"snakeduel/internal/sketch"
	. "snakeduel/match"
)

func start(t interface{ Fatal(...any) }, rules Rules, seed Seed) Match {
	m, err := New(rules, seed)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func ExampleMatch() {
	rules := Versus.Rules()
	rules.Size = Size{W: 9, H: 7}
	m, _ := New(rules, 1)
	m.Step(Moves{Right, Left})
	fmt.Print(sketch.Draw(&m.Board))
	// Output:
	// . . . . . . . . *
	// . . . . . . . . .
	// . > > > A . . . .
	// . . . . . . . . .
	// . . . . B < < < .
	// . . . . . . . . .
	// * . . . . . . . .
}

func TestRoundsMakeAMatch(t *testing.T) {
	// A snake that reverses is out at once.
	winner := map[rune]Moves{'1': {Right, Right}, '2': {Left, Left}, '=': {Left, Right}}
	for rounds, want := range map[string]Result{"111": OneWon, "12122": TwoWon, "===": NobodyWon, "==1==2==11": OneWon, "11===": NobodyWon} {
		m := start(t, Versus.Rules(), 1)
		for i, round := range rounds {
			if m.Result != Undecided {
				t.Fatalf("%s: over after %d rounds", rounds, i)
			}
			if m.Step(winner[round]).Match == Undecided {
				m.NextRound()
			}
		}
		if m.Result != want || m.Wins != [2]int{strings.Count(rounds, "1"), strings.Count(rounds, "2")} {
			t.Errorf("%s: result %v with %v", rounds, m.Result, m.Wins)
		}
	}
}

func TestEventsTellOfApplesAndOvertime(t *testing.T) {
	rules := Versus.Rules()
	rules.Overtime, rules.Apples = 2, 0
	m := start(t, rules, 1)
	m.Board.Apples.Add(m.Board.Next(m.Board.Snakes[Two].Head, Left))
	for _, want := range []Events{{Ate: [2]bool{Two: true}}, {OvertimeBegan: true}, {}} {
		if got := m.Step(Moves{Right, Left}); got != want {
			t.Errorf("tick %d: %+v, want %+v", m.Board.Tick, got, want)
		}
	}
}

func TestPace(t *testing.T) {
	for _, c := range []struct {
		pace       Pace
		apples, ms int
	}{
		{Versus.Rules().Pace, 0, 160}, {Versus.Rules().Pace, 10, 130}, {Versus.Rules().Pace, 99, 85},
		{Classic.Rules().Pace, 4, 130}, {Classic.Rules().Pace, 5, 118}, {Classic.Rules().Pace, 99, 45},
		{Relaxed.Of(Versus), 99, 120}, {Frantic.Of(Versus), 1, 225}, {Frantic.Of(Versus), 99, 30},
	} {
		if got := c.pace.After(c.apples); got != time.Duration(c.ms)*time.Millisecond {
			t.Errorf("%v after %d apples: %v, want %d ms", c.pace, c.apples, got, c.ms)
		}
	}
}

func TestApplesSpawnUniformlyOnFreeCells(t *testing.T) {
	const spawns = 10_000
	crowded := sketch.Board(`
		v < < < # . *
		v . . ^ # # .
		> A . ^ . B <
		# # # ^ # . ^`)
	after := crowded
	after.Step(Moves{Right, Left})
	free, counts := after.Free(), map[Cell]int{}
	m := start(t, Versus.Rules(), 1)
	for range spawns {
		m.Board = crowded
		m.Step(Moves{Right, Left})
		m.Board.Apples.Remove(At(6, 0))
		for c := range m.Board.Apples.All() {
			counts[c]++
		}
	}
	total, even := 0, spawns/free.Count()
	for c, count := range counts {
		if total += count; !free.Has(c) || count < even*9/10 || count > even*11/10 {
			t.Errorf("%v (free: %v) got %d apples, of an even share of %d", c, free.Has(c), count, even)
		}
	}
	if total != spawns {
		t.Errorf("%d apples spawned", total)
	}
}

func TestAFullBoardGetsNoApple(t *testing.T) {
	m := start(t, Versus.Rules(), 1)
	m.Board = sketch.Board(`
		> v > v
		A < B <`)
	if events := m.Step(Moves{Up, Up}); events.Round != Undecided || m.Board.Apples.Count() != 0 {
		t.Errorf("%+v on\n%s", events, sketch.Draw(&m.Board))
	}
}

func TestOvertimeEndsARoundOfCircling(t *testing.T) {
	m := start(t, Versus.Rules(), 1)
	for m.Board.Result() == Undecided && m.Board.Tick < 500 {
		m.Step(Moves{(m.Board.Snakes[One].Heading + 1) & 3, (m.Board.Snakes[Two].Heading + 1) & 3})
	}
	if m.Board.Tick != m.Rules.Overtime+1 {
		t.Errorf("the round went to tick %d", m.Board.Tick)
	}
}

func TestStepDoesNotAllocate(t *testing.T) {
	first := start(t, sketch.LapRules(), 1)
	if allocs := testing.AllocsPerRun(5, func() {
		m := first
		for range 500 {
			m.Step(Moves{sketch.Lap(&m.Board, One), sketch.Lap(&m.Board, Two)})
		}
	}); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func TestEveryMapIsFairAndConnected(t *testing.T) {
	for _, layout := range Maps[1:] {
		for area := range 20 * 20 {
			rules := Versus.Rules()
			rules.Map, rules.Size, rules.Lengths = layout, Size{W: int8(13 + area%20), H: int8(13 + area/20)}, [2]int{MaxLength, MinLength}
			board := start(t, rules, Seed(area)).Board
			reached := board.Walls
			var flood func(Cell)
			flood = func(c Cell) {
				if board.Size.Contains(c) && !reached.Has(c) {
					reached.Add(c)
					for _, d := range Dirs {
						flood(board.Next(c, d))
					}
				}
			}
			flood(board.Snakes[One].Head)
			fair := board.Walls.Count() > 0
			for c := range board.Walls.All() {
				fair = fair && board.Walls.Has(board.Size.HalfTurn(c))
			}
			if !fair || reached != board.Size.Cells() {
				t.Fatalf("%v:\n%s", rules, sketch.Draw(&board))
			}
		}
	}
}

func TestUnplayableRulesGiveTheReason(t *testing.T) {
	for _, c := range []struct {
		preset Preset
		spoil  func(*Rules)
		want   string
	}{
		{Versus, func(r *Rules) { r.Size.W = 33 }, "from 7 to 32"},
		{Versus, func(r *Rules) { r.Lengths[Two] = 1 }, "start length"},
		{Versus, func(r *Rules) { r.Apples = -1 }, "apples"},
		{Versus, func(r *Rules) { r.Rounds = 0 }, "rounds"},
		{Versus, func(r *Rules) { r.Pace = Steady(0) }, "tick of 0s"},
		{Versus, func(r *Rules) { r.Pace.Floor = time.Second }, "floor"},
		{Versus, func(r *Rules) { r.Map, r.Size.H = Rooms, 12 }, "at least 13x13"},
		{Battlesnake, func(r *Rules) { r.Size.H = 12 }, "no 11x12 board"},
		{Classic, func(r *Rules) { r.Overtime = 5 }, "no overtime"},
		{Classic, func(r *Rules) { r.Apples = 0 }, "one apple"},
	} {
		rules := c.preset.Rules()
		c.spoil(&rules)
		if _, err := New(rules, 1); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func FuzzSize(f *testing.F) {
	for _, seed := range []string{"25x25", " 7 X 32 ", "12×11", "x", "263x7", "-7x7"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var size, again Size
		if size.UnmarshalText([]byte(text)) != nil {
			return
		}
		if err := again.UnmarshalText([]byte(size.String())); err != nil || again != size {
			t.Errorf("%q gave %v, which reads back as %v, %v", text, size, again, err)
		}
	})
}
