package match_test

import (
	"strings"
	"testing"

	"snakeduel/internal/sketch"
	. "snakeduel/match"
)

// A rule is a board, two moves, and then the board or the causes.
var rules = []struct {
	name, before string
	wrap         bool
	prepare      func(*State)
	moves        Moves
	after        string
	causes       [2]Cause
	lengths      [2]int32
}{
	{name: "both move and their tails follow", moves: Moves{Right, Up}, before: `
		> > A . .
		. . . . .
		. . B < <`, after: `
		. > > A .
		. . B . .
		. . ^ < .`},
	{name: "an apple makes the snake longer, but its tail moves this once", moves: Moves{Right, Left}, lengths: [2]int32{4, 3}, before: `
		> > A * .
		. . B < <`, after: `
		. > > A .
		. B < < .`},
	{name: "a head wraps", wrap: true, moves: Moves{Right, Down}, before: `
		. . > > A
		. . . . .
		. . B < <`, after: `
		A . B > >
		. . . . .
		. . v < .`},
	{name: "a wall", moves: Moves{Up, Left}, causes: [2]Cause{Wall, Alive}, before: `
		> > A . .
		. . B < <`},
	{name: "an obstacle", moves: Moves{Right, Left}, causes: [2]Cause{Alive, Wall}, before: `
		> > A . .
		. # B < <`},
	{name: "its own body", moves: Moves{Up, Up}, causes: [2]Cause{Self, Alive}, before: `
		> > v . .
		. A < . B
		. . . . ^`},
	{name: "a reversal", moves: Moves{Left, Left}, causes: [2]Cause{Self, Alive}, before: `
		> > A . .
		. . B < <`},
	{name: "circling a square at length 4: the tail has left", moves: Moves{Up, Up}, before: `
		> v . . .
		A < . . B
		. . . . ^`, after: `
		A v . . B
		^ < . . ^
		. . . . .`},
	{name: "a resting tail has not left", moves: Moves{Up, Up}, causes: [2]Cause{Self, Alive}, prepare: grow(One), before: `
		> v . . .
		A < . . B
		. . . . ^`},
	{name: "the rival's tail has left too", moves: Moves{Down, Left}, before: `
		. . > > A
		. . B < <`, after: `
		. . . > v
		. B < < A`},
	{name: "ramming the neck from the side puts out only the rammer", moves: Moves{Down, Left}, causes: [2]Cause{Rival, Alive}, before: `
		> > A . .
		. . B < <`},
	{name: "head-on across an odd gap: the shorter is out", moves: Moves{Right, Left}, causes: [2]Cause{Alive, HeadOn}, before: `
		> > A . B <`},
	{name: "head-on across an even gap: the same", moves: Moves{Right, Left}, causes: [2]Cause{Alive, HeadOn}, before: `
		> > > A B < <`},
	{name: "equals meet", moves: Moves{Right, Left}, causes: [2]Cause{HeadOn, HeadOn}, before: `
		> > A . B < <`},
	{name: "equals swap", moves: Moves{Right, Left}, causes: [2]Cause{HeadOn, HeadOn}, before: `
		> > A B < <`},
	{name: "both eat the apple that they meet on", moves: Moves{Right, Left}, causes: [2]Cause{Alive, HeadOn}, lengths: [2]int32{4, 3}, before: `
		> > A * B <`},
	{name: "a repeated tail counts in a head-on", moves: Moves{Right, Left}, causes: [2]Cause{HeadOn, Alive}, prepare: grow(Two), before: `
		> > A . B < <`},
	{name: "a snake that hit the wall blocks nobody", moves: Moves{Up, Up}, causes: [2]Cause{Wall, Alive}, before: `
		> > A . .
		. . B < <`},
	{name: "a snake that starved blocks nobody", moves: Moves{Right, Up}, causes: [2]Cause{Starved, Alive}, prepare: hunger(1, 50), before: `
		> > A . .
		. . B < <`},
	{name: "eating at health 1 survives", moves: Moves{Right, Left}, causes: [2]Cause{Alive, Starved}, prepare: hunger(1, 1), before: `
		> > A * .
		. . B < <`},
	{name: "overtime grows both", moves: Moves{Right, Left}, lengths: [2]int32{4, 4}, prepare: func(s *State) { s.Overtime = 1 }, before: `
		> > A . .
		. . B < <`},
}

func grow(seat Seat) func(*State) {
	return func(s *State) {
		s.Snakes[seat].Length++
		s.Snakes[seat].Repeats++
	}
}

func hunger(one, two int16) func(*State) {
	return func(s *State) { s.MaxHealth, s.Snakes[One].Health, s.Snakes[Two].Health = 100, one, two }
}

func TestRules(t *testing.T) {
	squeezed := func(picture string) string { return strings.Join(strings.Fields(picture), "") }
	for _, rule := range rules {
		t.Run(rule.name, func(t *testing.T) {
			board := sketch.Board(rule.before)
			if rule.wrap {
				board = sketch.Wrapping(rule.before)
			}
			if rule.prepare != nil {
				rule.prepare(&board)
			}
			board.Step(rule.moves)
			one, two := board.Snakes[One], board.Snakes[Two]
			if causes := [2]Cause{one.Out, two.Out}; causes != rule.causes {
				t.Errorf("causes %q, want %q", causes, rule.causes)
			}
			if lengths := [2]int32{one.Length, two.Length}; rule.lengths != [2]int32{} && lengths != rule.lengths {
				t.Errorf("lengths %v, want %v", lengths, rule.lengths)
			}
			if got := sketch.Draw(&board); rule.after != "" && squeezed(got) != squeezed(rule.after) {
				t.Errorf("got\n%swant%s", got, rule.after)
			}
		})
	}
}

func TestSoloIsWonOnAFullBoard(t *testing.T) {
	board := sketch.Board(`
		> > v
		* A <
		# # #`)
	if result := board.Step(Moves{Left}); result != OneWon {
		t.Errorf("result %v on\n%s", result, sketch.Draw(&board))
	}
}

func TestPlaceRefusesImpossibleSnakes(t *testing.T) {
	for want, cells := range map[string][]Cell{
		"at least 2":    {At(1, 1)},
		"off the board": {At(0, 0), At(-1, 0)},
		"gap":           {At(0, 0), At(2, 0)},
		"already taken": {At(0, 0), At(1, 0), At(0, 0), At(0, 1)},
	} {
		board := State{Size: Size{W: 7, H: 7}}
		if err := board.Place(One, cells); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", cells, err, want)
		}
	}
}
