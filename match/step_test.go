package match_test

import (
	"strings"
	"testing"

	"snakeduel/internal/testkit/sketch"
	"snakeduel/match"
)

// A rule is a board, two moves, and then the board or the causes.
var rules = []struct {
	name, before string
	wrap         bool
	prepare      func(*match.State)
	moves        match.Moves
	after        string
	causes       [2]match.Cause
	lengths      [2]int32
}{
	{name: "both move and their tails follow", moves: match.Moves{match.Right, match.Up}, before: `
		> > A . .
		. . . . .
		. . B < <`, after: `
		. > > A .
		. . B . .
		. . ^ < .`},
	{name: "an apple makes the snake longer, but its tail moves this once", moves: match.Moves{match.Right, match.Left}, lengths: [2]int32{4, 3}, before: `
		> > A * .
		. . B < <`, after: `
		. > > A .
		. B < < .`},
	{name: "a head wraps", wrap: true, moves: match.Moves{match.Right, match.Down}, before: `
		. . > > A
		. . . . .
		. . B < <`, after: `
		A . B > >
		. . . . .
		. . v < .`},
	{name: "a wall", moves: match.Moves{match.Up, match.Left}, causes: [2]match.Cause{match.Wall, match.Alive}, before: `
		> > A . .
		. . B < <`},
	{name: "an obstacle", moves: match.Moves{match.Right, match.Left}, causes: [2]match.Cause{match.Alive, match.Wall}, before: `
		> > A . .
		. # B < <`},
	{name: "its own body", moves: match.Moves{match.Up, match.Up}, causes: [2]match.Cause{match.Self, match.Alive}, before: `
		> > v . .
		. A < . B
		. . . . ^`},
	{name: "a reversal", moves: match.Moves{match.Left, match.Left}, causes: [2]match.Cause{match.Self, match.Alive}, before: `
		> > A . .
		. . B < <`},
	{name: "circling a square at length 4: the tail has left", moves: match.Moves{match.Up, match.Up}, before: `
		> v . . .
		A < . . B
		. . . . ^`, after: `
		A v . . B
		^ < . . ^
		. . . . .`},
	{name: "a resting tail has not left", moves: match.Moves{match.Up, match.Up}, causes: [2]match.Cause{match.Self, match.Alive}, prepare: grow(match.One), before: `
		> v . . .
		A < . . B
		. . . . ^`},
	{name: "the rival's tail has left too", moves: match.Moves{match.Down, match.Left}, before: `
		. . > > A
		. . B < <`, after: `
		. . . > v
		. B < < A`},
	{name: "ramming the neck from the side puts out only the rammer", moves: match.Moves{match.Down, match.Left}, causes: [2]match.Cause{match.Rival, match.Alive}, before: `
		> > A . .
		. . B < <`},
	{name: "head-on across an odd gap: the shorter is out", moves: match.Moves{match.Right, match.Left}, causes: [2]match.Cause{match.Alive, match.HeadOn}, before: `
		> > A . B <`},
	{name: "head-on across an even gap: the same", moves: match.Moves{match.Right, match.Left}, causes: [2]match.Cause{match.Alive, match.HeadOn}, before: `
		> > > A B < <`},
	{name: "equals meet", moves: match.Moves{match.Right, match.Left}, causes: [2]match.Cause{match.HeadOn, match.HeadOn}, before: `
		> > A . B < <`},
	{name: "equals swap", moves: match.Moves{match.Right, match.Left}, causes: [2]match.Cause{match.HeadOn, match.HeadOn}, before: `
		> > A B < <`},
	{name: "both eat the apple that they meet on", moves: match.Moves{match.Right, match.Left}, causes: [2]match.Cause{match.Alive, match.HeadOn}, lengths: [2]int32{4, 3}, before: `
		> > A * B <`},
	{name: "a repeated tail counts in a head-on", moves: match.Moves{match.Right, match.Left}, causes: [2]match.Cause{match.HeadOn, match.Alive}, prepare: grow(match.Two), before: `
		> > A . B < <`},
	{name: "a snake that hit the wall blocks nobody", moves: match.Moves{match.Up, match.Up}, causes: [2]match.Cause{match.Wall, match.Alive}, before: `
		> > A . .
		. . B < <`},
	{name: "a snake that starved blocks nobody", moves: match.Moves{match.Right, match.Up}, causes: [2]match.Cause{match.Starved, match.Alive}, prepare: hunger(1, 50), before: `
		> > A . .
		. . B < <`},
	{name: "eating at health 1 survives", moves: match.Moves{match.Right, match.Left}, causes: [2]match.Cause{match.Alive, match.Starved}, prepare: hunger(1, 1), before: `
		> > A * .
		. . B < <`},
	{name: "overtime grows both", moves: match.Moves{match.Right, match.Left}, lengths: [2]int32{4, 4}, prepare: func(s *match.State) { s.Overtime = 1 }, before: `
		> > A . .
		. . B < <`},
}

func grow(seat match.Seat) func(*match.State) {
	return func(s *match.State) {
		s.Snakes[seat].Length++
		s.Snakes[seat].Repeats++
	}
}

func hunger(one, two int16) func(*match.State) {
	return func(s *match.State) {
		s.MaxHealth, s.Snakes[match.One].Health, s.Snakes[match.Two].Health = 100, one, two
	}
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
			one, two := board.Snakes[match.One], board.Snakes[match.Two]
			if causes := [2]match.Cause{one.Out, two.Out}; causes != rule.causes {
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
	if result := board.Step(match.Moves{match.Left}); result != match.OneWon {
		t.Errorf("result %v on\n%s", result, sketch.Draw(&board))
	}
}

func TestPlaceRefusesImpossibleSnakes(t *testing.T) {
	for want, cells := range map[string][]match.Cell{
		"at least 2":    {match.At(1, 1)},
		"off the board": {match.At(0, 0), match.At(-1, 0)},
		"gap":           {match.At(0, 0), match.At(2, 0)},
		"already taken": {match.At(0, 0), match.At(1, 0), match.At(0, 0), match.At(0, 1)},
	} {
		board := match.State{Size: match.Size{W: 7, H: 7}}
		if err := board.Place(match.One, cells); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %q", cells, err, want)
		}
	}
}
