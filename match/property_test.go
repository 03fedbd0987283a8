package match_test

import (
	"flag"
	"slices"
	"testing"

	"pgregory.net/rapid"

	_ "snakeduel/internal/testkit/seeded"
	"snakeduel/internal/testkit/sketch"
	"snakeduel/match"
)

func init() {
	if err := flag.Set("rapid.checks", "400"); err != nil {
		panic(err)
	}
}

var anyMatch = rapid.Custom(func(t *rapid.T) match.Match {
	side := rapid.OneOf(rapid.Int8Range(match.MinSide, 9), rapid.Int8Range(match.MinSide, match.MaxSide))
	rules := rapid.SampledFrom(match.Presets).Draw(t, "preset").Rules()
	if rules.Preset == match.Battlesnake {
		rules.Size = rapid.SampledFrom(match.StackedSizes).Draw(t, "size")
	} else if rules.Size, rules.Map = (match.Size{W: side.Draw(t, "w"), H: side.Draw(t, "h")}), match.Open; min(rules.Size.W, rules.Size.H) >= 13 {
		rules.SetMap(rapid.SampledFrom(match.Maps).Draw(t, "map"))
	}
	rules.Growth = rapid.IntRange(1, match.MaxGrowth).Draw(t, "growth")
	if !rules.Solo {
		rules.Overtime = match.Tick(rapid.IntRange(0, 60).Draw(t, "overtime"))
		rules.Golden = rapid.Bool().Draw(t, "golden")
	}
	length := rapid.IntRange(match.MinLength, match.MaxLength)
	rules.Wrap, rules.Apples = rapid.Bool().Draw(t, "wrap"), rapid.IntRange(1, match.MaxApples).Draw(t, "apples")
	rules.Lengths = [2]int{length.Draw(t, "one"), length.Draw(t, "two")}
	m, err := match.New(rules, match.Seed(rapid.Uint64().Draw(t, "seed")))
	if err != nil {
		t.Fatal(err)
	}
	return m
})

// playRound plays careless but seldom suicidal moves, so that rounds last and end in every way.
func playRound(m *match.Match, each func(before match.Match, moves match.Moves)) {
	random := match.NewRandom(m.Seed, m.Round, match.One)
	for m.Board.Result() == match.Undecided {
		var moves match.Moves
		for _, seat := range m.Board.Seats() {
			for range 12 {
				moves[seat] = match.Dirs[random.IntN(4)]
				if c := m.Board.Next(m.Board.Snakes[seat].Head, moves[seat]); !m.Board.Blocked(c) || m.Board.Breaks(seat, c) || random.IntN(300) == 0 {
					break
				}
			}
		}
		if !m.Board.Solo && m.Board.Pickup.Item == match.Nothing && random.IntN(8) == 0 {
			tempt(&m.Board, match.Seat(random.IntN(2)), moves, match.PickupItems[random.IntN(len(match.PickupItems))])
		}
		before := *m
		m.Step(moves)
		each(before, moves)
	}
}

// tempt lays a pick-up where a snake is about to go, since careless moves seldom find one.
func tempt(board *match.State, seat match.Seat, moves match.Moves, item match.Item) {
	c, free := board.Next(board.Snakes[seat].Head, moves[seat]), board.Free()
	if board.Size.Contains(c) && free.Has(c) {
		board.Pickup = match.Prize{Item: item, Cell: c, Due: board.Tick}
		board.Apples.Add(c)
	}
}

func TestStepAgreesWithTheModel(t *testing.T) {
	seen := map[match.Cause]int{}
	rapid.Check(t, func(t *rapid.T) {
		m := anyMatch.Draw(t, "match")
		naive := modelOf(&m)
		playRound(&m, func(before match.Match, moves match.Moves) {
			naive.see(&before.Board)
			causes := naive.step(moves)
			for _, seat := range m.Board.Seats() {
				snake := m.Board.Snakes[seat]
				seen[snake.Out]++
				if snake.Out != causes[seat] || int(snake.Score) != naive.scores[seat] || !slices.Equal(m.Board.List(seat), naive.snakes[seat]) {
					t.Fatalf("after %v on\n%sseat %d is %+v, want %q and %v", moves, sketch.Draw(&before.Board), seat, snake, causes[seat], naive.snakes[seat])
				}
			}
		})
	})
	for _, cause := range []match.Cause{match.Wall, match.Self, match.Rival, match.HeadOn} {
		if seen[cause] == 0 {
			t.Errorf("no round ended by %q", cause)
		}
	}
}

func TestSpreadIsNextForEveryCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyMatch.Draw(t, "match")
		board, random := &m.Board, match.NewRandom(m.Seed, 0, match.One)
		var got, want match.Bitboard
		open := board.Clear()
		for c := range open.All() {
			if random.IntN(6) != 0 {
				continue
			}
			got.Add(c)
			for _, d := range match.Dirs {
				if next := board.Next(c, d); board.Size.Contains(next) {
					want.Add(next)
				}
			}
		}
		board.Spread(&got)
		for c := range open.All() {
			if got.Has(c) != want.Has(c) {
				t.Fatalf("they differ at %v on\n%s", c, sketch.Draw(board))
			}
		}
	})
}

func TestNothingSharesACell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyMatch.Draw(t, "match")
		playRound(&m, func(before match.Match, _ match.Moves) {
			board := &before.Board
			free, taken := board.Free(), board.Walls.Count()+board.Apples.Count()
			for _, seat := range board.Seats() {
				var listed match.Bitboard
				for c := range board.Body(seat) {
					listed.Add(c)
				}
				if taken += board.Snakes[seat].Span(); listed != board.Bodies[seat] {
					t.Fatalf("seat %d's cells and its list differ on\n%s", seat, sketch.Draw(board))
				}
			}
			if c := board.Golden.Cell; board.Coming() && !board.Bodies[match.One].Has(c) && !board.Bodies[match.Two].Has(c) {
				taken++
			}
			if free.Count()+taken != board.Size.Area() {
				t.Fatalf("cells are shared on\n%s", sketch.Draw(board))
			}
			if room := before.AppleCells(); board.Tick > 0 && room.Count() > 0 && board.PlainApples() < m.Rules.Apples {
				t.Fatalf("apples are missing on\n%s", sketch.Draw(board))
			}
		})
	})
}

// mirrored is the board turned about its centre, with the seats swapped.
func mirrored(t *rapid.T, board *match.State) match.State {
	image := match.State{Size: board.Size, Wrap: board.Wrap, Tick: board.Tick, Overtime: board.Overtime, MaxHealth: board.MaxHealth, ExtraGrowth: board.ExtraGrowth}
	for from, to := range map[*match.Bitboard]*match.Bitboard{
		&board.Apples: &image.Apples, &board.Walls: &image.Walls,
		&board.Stones[match.One]: &image.Stones[match.Two], &board.Stones[match.Two]: &image.Stones[match.One],
	} {
		for c := range from.All() {
			to.Add(board.Size.HalfTurn(c))
		}
	}
	for _, portal := range board.Portals() {
		image.AddPortal(portal) // as a whole they are their own image
	}
	for _, seat := range board.Seats() {
		cells := board.List(seat)
		for i, c := range cells {
			cells[i] = board.Size.HalfTurn(c)
		}
		if err := image.Place(seat.Rival(), cells); err != nil {
			t.Fatal(err)
		}
		twin, snake := &image.Snakes[seat.Rival()], &board.Snakes[seat]
		twin.Health, twin.Frozen = snake.Health, snake.Frozen
	}
	for from, to := range map[*match.Prize]*match.Prize{&board.Golden: &image.Golden, &board.Pickup: &image.Pickup} {
		if from.Item != match.Nothing {
			*to = match.Prize{Item: from.Item, Cell: board.Size.HalfTurn(from.Cell), Due: from.Due}
		}
	}
	return image
}

func TestSwappedSeatsGiveTheMirroredResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyMatch.Filter(func(m match.Match) bool { return !m.Board.Solo }).Draw(t, "match")
		playRound(&m, func(before match.Match, moves match.Moves) {
			image := mirrored(t, &before.Board)
			image.Step(match.Moves{moves[match.Two].Opposite(), moves[match.One].Opposite()})
			for seat, snake := range m.Board.Snakes {
				if twin := image.Snakes[1-seat]; twin.Out != snake.Out || twin.Length != snake.Length || twin.Repeats != snake.Repeats || twin.Frozen != snake.Frozen || twin.Head != image.Size.HalfTurn(snake.Head) {
					t.Fatalf("after %v on\n%s%+v is mirrored by %+v", moves, sketch.Draw(&before.Board), snake, twin)
				}
			}
		})
	})
}

func TestTheStartIsFair(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		drawn := anyMatch.Filter(func(m match.Match) bool { return !m.Board.Solo && m.Rules.Preset != match.Battlesnake }).Draw(t, "match")
		drawn.Rules.Lengths[match.Two] = drawn.Rules.Lengths[match.One]
		m := start(t, drawn.Rules, drawn.Seed)
		one := m.Board.Snakes[match.One]
		if image := mirrored(t, &m.Board); image != m.Board || one.Heading != match.Right || one.Head.Y < 2 || one.Head.Y >= m.Rules.Size.H/2 {
			t.Fatalf("an unfair start:\n%s", sketch.Draw(&m.Board))
		}
	})
}

func TestTheSameSeedGivesTheSameGame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := anyMatch.Draw(t, "match")
		twin := start(t, m.Rules, m.Seed)
		playRound(&m, func(before match.Match, moves match.Moves) {
			if laid := before.Board.Pickup; laid != twin.Board.Pickup { // by playRound
				twin.Board.Pickup = laid
				twin.Board.Apples.Add(laid.Cell)
			}
			if twin.Step(moves); twin != m {
				t.Fatalf("they differ at tick %d", m.Board.Tick)
			}
		})
	})
}
