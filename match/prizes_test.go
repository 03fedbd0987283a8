package match_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"snakeduel/internal/testkit/sketch"
	"snakeduel/match"
)

// staged is a match on a sketched board, on which nothing new appears.
func staged(t *testing.T, picture string) *match.Match {
	m := start(t, match.Trails.Rules(), 1)
	m.Board = sketch.Board(picture)
	return &m
}

// play takes a string of arrows for each snake, and gives the last tick's events.
func play(m *match.Match, a, b string) (events match.Events) {
	for i := range len(a) {
		one, _ := match.DirOfArrow(a[i])
		two, _ := match.DirOfArrow(b[i])
		events = m.Step(match.Moves{one, two})
	}
	return events
}

func wantBoard(t *testing.T, m *match.Match, picture string) {
	t.Helper()
	if got := sketch.Draw(&m.Board); !slices.Equal(strings.Fields(got), strings.Fields(picture)) {
		t.Errorf("after tick %d the board is\n%swant%s", m.Board.Tick, got, picture)
	}
}

func TestGrowthAndTheGoldenApple(t *testing.T) {
	m := staged(t, `
		> A $ . . . .
		> B * . . . .`)
	m.Board.ExtraGrowth = 2
	events := play(m, ">", ">")
	one, two := m.Board.Snakes[match.One], m.Board.Snakes[match.Two]
	if events.Took != [2]match.Item{match.Golden, match.Apple} || one.Score != 3 || one.Length != 11 || two.Score != 1 || two.Length != 5 || m.Board.Golden != (match.Prize{}) {
		t.Errorf("%v gave %+v and %+v", events.Took, one, two)
	}
	play(m, ">>>>", ">>>>")
	wantBoard(t, m, `
		. > > > > > A
		. . > > > > B`)
}

func TestAGoldenAppleWaitsUntilItsCellIsClear(t *testing.T) {
	m := staged(t, `
		> A . . . . .
		> B . . . . .`)
	m.Board.Golden = match.Prize{Item: match.Golden, Cell: match.At(3, 0), Due: 2}
	if events := play(m, ">>>", ">>>"); events.Ripened || !m.Board.Coming() || m.Eaten() != 0 {
		t.Errorf("it came under the snake: %+v", m.Board.Golden)
	}
	if !play(m, ">", ">").Ripened || m.Board.Coming() {
		t.Errorf("it did not come: %+v", m.Board.Golden)
	}
	wantBoard(t, m, `
		. . . $ > A .
		. . . . > B .`)
}

func TestIceMakesTheRivalSkipEveryOtherTick(t *testing.T) {
	m := staged(t, `
		> A i . . . .
		> B . . . . .
		. . . . . . .`)
	play(m, ">>>>", ">^v^") // a move on a skipped tick counts for nothing
	wantBoard(t, m, `
		. . . > > A .
		. . v . . . .
		. . B . . . .`)
	m = staged(t, `
		> A i . . . . . . . . . . . . . . . . . . . . . .
		. . . . . . . . . . . . . . . . . . . . . . . . .
		> B . . . . . . . . . . . . . . . . . . . . . . .`)
	ticks := 1 + match.IceTicks + 4
	play(m, (">>" + strings.Repeat("v<^>", ticks))[:ticks], strings.Repeat(">", ticks))
	if moved := int(m.Board.Snakes[match.Two].Head.X) - 1; moved != ticks-match.IceTicks/2 || m.Board.Result() != match.Undecided {
		t.Errorf("it moved %d cells in %d ticks", moved, ticks)
	}
}

func TestMovingOntoAFrozenHeadIsAHeadOn(t *testing.T) {
	for picture, want := range map[string][2]match.Cause{
		"> > A B < .": {match.Alive, match.HeadOn},
		". > A B < <": {match.HeadOn, match.Alive},
	} {
		m := staged(t, picture)
		m.Board.Snakes[match.Two].Frozen = 2
		if play(m, ">", "<"); m.Board.Snakes[match.One].Out != want[match.One] || m.Board.Snakes[match.Two].Out != want[match.Two] {
			t.Errorf("%s gives %+v", picture, m.Board.Snakes)
		}
	}
}

func TestATurnWaitsOutASkippedTick(t *testing.T) {
	m := staged(t, `
		. . . . . . .
		> > A . . . .
		. . . . . . .
		> B . . . . .`)
	var queue match.Queue
	snake := &m.Board.Snakes[match.One]
	snake.Frozen = match.IceTicks
	queue.Push(match.Up, snake)
	queue.Push(match.Left, snake)
	for range 4 {
		m.Step(match.Moves{queue.Pop(snake), match.Right})
	}
	wantBoard(t, m, `
		. A < . . . .
		. . ^ . . . .
		. . . . . . .
		. . . . > B .`)
}

func TestStoneIsAWallOnlyToTheRival(t *testing.T) {
	const picture = `
		. . . . . . . . . . . . . . .
		> > > > > > > > > > > > A s .
		. . . . . . . . . . . . . . .
		. . > B . . . . . . . . . . .`
	m := staged(t, picture)
	if events := play(m, ">", ">"); events.Dropped.Count() != match.StoneCells || m.Board.Snakes[match.One].Length != 14 || m.Board.Obstacles() != (match.Bitboard{}) {
		t.Errorf("%d stones fell from %+v", events.Dropped.Count(), m.Board.Snakes[match.One])
	}
	if events := play(m, "^<<<v", ">>>>>"); !events.Broke[match.One] {
		t.Error("it broke no stone")
	}
	wantBoard(t, m, `
		. . . . . . . . . . v < < < .
		. % % % % % % % % % A > > ^ .
		. . . . . . . . . . . . . . .
		. . . . . . . . > B . . . . .`)
	if play(m, "vv", "^^"); m.Board.Result() != match.OneWon || m.Board.Snakes[match.Two].Out != match.Wall {
		t.Errorf("the rival is %+v", m.Board.Snakes[match.Two])
	}
}

func TestTheCrownMakesASnakeTheLonger(t *testing.T) {
	m := staged(t, `
		. . . . . . . > A c
		> > > > > > > > B .`)
	if play(m, ">", ">"); m.Board.Snakes[match.One].Length != 9+match.CrownLead {
		t.Errorf("got %+v", m.Board.Snakes[match.One])
	}
}

func TestABodyFollowsItsHeadThroughAPortal(t *testing.T) {
	m := staged(t, `
		> > A 1 . . .
		. . . . 1 . .
		> B . . . . .`)
	if events := play(m, ">", ">"); events.Jumped != [2]bool{match.One: true} {
		t.Errorf("got %v", events.Jumped)
	}
	wantBoard(t, m, `
		. > > 1 . . .
		. . . . 1 A .
		. > B . . . .`)
	play(m, "^>", ">>")
	wantBoard(t, m, `
		. . . 1 . > A
		. . . . 1 ^ .
		. . . > B . .`)
}

// pathLength is a plain search for the fewest moves from a head to a cell, or -1.
func pathLength(board *match.State, seat match.Seat, to match.Cell) int {
	open, moves := board.Clear(), map[match.Cell]int{board.Snakes[seat].Head: 0}
	for queue := []match.Cell{board.Snakes[seat].Head}; len(queue) > 0; queue = queue[1:] {
		if queue[0] == to {
			return moves[to]
		}
		for _, d := range match.Dirs {
			if c := board.Next(queue[0], d); board.Size.Contains(c) && open.Has(c) {
				open.Remove(c)
				moves[c], queue = moves[queue[0]]+1, append(queue, c)
			}
		}
	}
	return -1
}

// chase heads for the nearest thing to eat, where there is room.
func chase(board *match.State, seat match.Seat) match.Dir {
	best, nearest := board.Snakes[seat].Heading, 1<<20
	for _, d := range match.Dirs {
		c, open := board.Next(board.Snakes[seat].Head, d), board.Clear()
		if board.Blocked(c) {
			continue
		}
		room, away := board.Reach(c, &open), 100
		for apple := range board.Apples.All() {
			dx, dy := int(apple.X-c.X), int(apple.Y-c.Y)
			away = min(away, max(dx, -dx)+max(dy, -dy))
		}
		if away -= 200 * min(room.Count(), 60); away < nearest {
			best, nearest = d, away
		}
	}
	return best
}

func checkClearance(t *rapid.T, m *match.Match, oldApples *match.Bitboard) {
	for c := range m.Board.Apples.All() {
		if oldApples.Has(c) || m.Board.ItemAt(c) != match.Apple {
			continue
		}
		for _, seat := range m.Board.Seats() {
			if away := pathLength(&m.Board, seat, c); away >= 0 && away <= m.Rules.Clearance {
				t.Fatalf("an apple came %d moves from a head on\n%s", away, sketch.Draw(&m.Board))
			}
		}
	}
}

func TestPrizesComeOnFairCells(t *testing.T) {
	seen := map[match.Item]int{}
	rapid.Check(t, func(t *rapid.T) {
		preset := rapid.SampledFrom([]match.Preset{match.Clash, match.Party}).Draw(t, "preset")
		m := start(t, preset.Rules(), match.Seed(rapid.Uint64().Draw(t, "seed")))
		for board := &m.Board; board.Result() == match.Undecided; {
			before := board.Apples
			events := m.Step(match.Moves{chase(board, match.One), chase(board, match.Two)})
			longer, _ := board.Longer()
			lead := func(p match.Prize) int {
				seen[p.Item]++
				return pathLength(board, longer, p.Cell) - pathLength(board, longer.Rival(), p.Cell)
			}
			if events.Announced {
				// On the open board the heads are always on cells of one colour.
				if lead := lead(board.Golden); lead != 0 && (preset == match.Clash || lead*lead != 1) {
					t.Fatalf("the golden apple at %v is %d nearer to one snake on\n%s", board.Golden.Cell, lead, sketch.Draw(board))
				}
				if warning := m.Interval() * time.Duration(board.Golden.Due-board.Tick); warning < match.GoldenWarning || warning >= match.GoldenWarning+m.Interval() {
					t.Fatalf("it is announced %v ahead", warning)
				}
			}
			if events.PickupCame {
				if lead := lead(board.Pickup); (board.Pickup.Item == match.Crown) != (lead >= 4) || lead < -1 || lead > 5 || lead == 2 || lead == 3 {
					t.Fatalf("%v is %d nearer to the shorter snake on\n%s", board.Pickup.Item, lead, sketch.Draw(board))
				}
			}
			checkClearance(t, &m, &before)
		}
	})
	if len(seen) != 1+len(match.PickupItems) {
		t.Errorf("only these came: %v", seen)
	}
}

func TestAPartyDoesNotAllocate(t *testing.T) {
	first := start(t, match.Party.Rules(), 1)
	first.Rules.SetMap(match.WideMaps[len(match.WideMaps)-1])
	var moves []match.Moves
	for len(moves) < 150 {
		first.NextRound()
		moves = nil
		for m := first; m.Board.Result() == match.Undecided; m.Step(moves[len(moves)-1]) {
			moves = append(moves, match.Moves{chase(&m.Board, match.One), chase(&m.Board, match.Two)})
		}
	}
	if allocs := testing.AllocsPerRun(5, func() {
		m := first
		for _, played := range moves {
			m.Step(played)
		}
	}); allocs != 0 {
		t.Errorf("%v allocations in %d ticks", allocs, len(moves))
	}
}

func TestEveryTempoKeepsItsPlace(t *testing.T) {
	for _, preset := range []match.Preset{match.Clash, match.Party} {
		for apples := range 60 {
			relaxed, own, frantic := match.Relaxed.Of(preset).After(apples), match.PresetTempo.Of(preset).After(apples), match.Frantic.Of(preset).After(apples)
			if relaxed <= own || own <= frantic {
				t.Fatalf("%v after %d apples: %v, %v and %v", preset, apples, relaxed, own, frantic)
			}
		}
	}
}
