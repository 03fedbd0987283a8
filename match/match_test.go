package match_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"snakeduel/internal/testkit/sketch"
	"snakeduel/match"
)

func start(t interface{ Fatal(...any) }, rules match.Rules, seed match.Seed) match.Match {
	m, err := match.New(rules, seed)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func ExampleMatch() {
	rules := match.Versus.Rules()
	rules.Size = match.Size{W: 9, H: 7}
	m, _ := match.New(rules, 1)
	m.Step(match.Moves{match.Right, match.Left})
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
	winner := map[rune]match.Moves{'1': {match.Right, match.Right}, '2': {match.Left, match.Left}, '=': {match.Left, match.Right}}
	for rounds, want := range map[string]match.Result{"111": match.OneWon, "12122": match.TwoWon, "===": match.NobodyWon, "==1==2==11": match.OneWon, "11===": match.NobodyWon} {
		m := start(t, match.Versus.Rules(), 1)
		for i, round := range rounds {
			if m.Result != match.Undecided {
				t.Fatalf("%s: over after %d rounds", rounds, i)
			}
			if m.Step(winner[round]).Match == match.Undecided {
				m.NextRound()
			}
		}
		if m.Result != want || m.Wins != [2]int{strings.Count(rounds, "1"), strings.Count(rounds, "2")} {
			t.Errorf("%s: result %v with %v", rounds, m.Result, m.Wins)
		}
	}
}

func TestEventsTellOfApplesAndOvertime(t *testing.T) {
	rules := match.Versus.Rules()
	rules.Overtime, rules.Apples = 2, 0
	m := start(t, rules, 1)
	m.Board.Apples.Add(m.Board.Next(m.Board.Snakes[match.Two].Head, match.Left))
	for _, want := range []match.Events{{Ate: [2]bool{match.Two: true}, Took: [2]match.Item{match.Two: match.Apple}}, {OvertimeBegan: true}, {}} {
		if got := m.Step(match.Moves{match.Right, match.Left}); got != want {
			t.Errorf("tick %d: %+v, want %+v", m.Board.Tick, got, want)
		}
	}
}

func TestPace(t *testing.T) {
	for _, c := range []struct {
		pace       match.Pace
		apples, ms int
	}{
		{match.Versus.Rules().Pace, 0, 160}, {match.Versus.Rules().Pace, 10, 130}, {match.Versus.Rules().Pace, 99, 85},
		{match.Classic.Rules().Pace, 4, 130}, {match.Classic.Rules().Pace, 5, 118}, {match.Classic.Rules().Pace, 99, 45},
		{match.Relaxed.Of(match.Versus), 99, 120}, {match.Frantic.Of(match.Versus), 1, 225}, {match.Frantic.Of(match.Versus), 99, 30},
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
	after.Step(match.Moves{match.Right, match.Left})
	free, counts := after.Free(), map[match.Cell]int{}
	m := start(t, match.Versus.Rules(), 1)
	for range spawns {
		m.Board = crowded
		m.Step(match.Moves{match.Right, match.Left})
		m.Board.Apples.Remove(match.At(6, 0))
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
	m := start(t, match.Versus.Rules(), 1)
	m.Board = sketch.Board(`
		> v > v
		A < B <`)
	if events := m.Step(match.Moves{match.Up, match.Up}); events.Round != match.Undecided || m.Board.Apples.Count() != 0 {
		t.Errorf("%+v on\n%s", events, sketch.Draw(&m.Board))
	}
}

func TestOvertimeEndsARoundOfCircling(t *testing.T) {
	m := start(t, match.Versus.Rules(), 1)
	for m.Board.Result() == match.Undecided && m.Board.Tick < 500 {
		m.Step(match.Moves{(m.Board.Snakes[match.One].Heading + 1) & 3, (m.Board.Snakes[match.Two].Heading + 1) & 3})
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
			m.Step(match.Moves{sketch.Lap(&m.Board, match.One), sketch.Lap(&m.Board, match.Two)})
		}
	}); allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}

func TestEveryMapIsFairAndConnected(t *testing.T) {
	for _, layout := range match.ScalingMaps[1:] {
		for area := range 20 * 20 {
			rules := match.Versus.Rules()
			rules.Map, rules.Size, rules.Lengths = layout, match.Size{W: int8(13 + area%20), H: int8(13 + area/20)}, [2]int{match.MaxLength, match.MinLength}
			board := start(t, rules, match.Seed(area)).Board
			reached := board.Walls
			var flood func(match.Cell)
			flood = func(c match.Cell) {
				if board.Size.Contains(c) && !reached.Has(c) {
					reached.Add(c)
					for _, d := range match.Dirs {
						flood(board.Next(c, d))
					}
				}
			}
			flood(board.Snakes[match.One].Head)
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
		preset match.Preset
		spoil  func(*match.Rules)
		want   string
	}{
		{match.Versus, func(r *match.Rules) { r.Size.W = 33 }, "from 7 to 32"},
		{match.Versus, func(r *match.Rules) { r.Lengths[match.Two] = 1 }, "start length"},
		{match.Versus, func(r *match.Rules) { r.Apples = -1 }, "apples"},
		{match.Versus, func(r *match.Rules) { r.Rounds = 0 }, "rounds"},
		{match.Versus, func(r *match.Rules) { r.Pace = match.Steady(0) }, "tick of 0s"},
		{match.Versus, func(r *match.Rules) { r.Pace.Floor = time.Second }, "floor"},
		{match.Versus, func(r *match.Rules) { r.Map, r.Size.H = match.Rooms, 12 }, "at least 13x13"},
		{match.Battlesnake, func(r *match.Rules) { r.Size.H = 12 }, "no 11x12 board"},
		{match.Classic, func(r *match.Rules) { r.Overtime = 5 }, "no overtime"},
		{match.Classic, func(r *match.Rules) { r.Apples = 0 }, "one apple"},
	} {
		rules := c.preset.Rules()
		c.spoil(&rules)
		if _, err := match.New(rules, 1); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func FuzzSize(f *testing.F) {
	for _, seed := range []string{"25x25", " 7 X 32 ", "12×11", "x", "263x7", "-7x7"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var size, again match.Size
		if size.UnmarshalText([]byte(text)) != nil {
			return
		}
		if err := again.UnmarshalText([]byte(size.String())); err != nil || again != size {
			t.Errorf("%q gave %v, which reads back as %v, %v", text, size, again, err)
		}
	})
}
