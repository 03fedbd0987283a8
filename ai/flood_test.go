package ai

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"snakeduel/internal/testkit/sketch"
	"snakeduel/match"
)

// anyBoard draws an undecided board from a round of any rules, played by greedy snakes.
func anyBoard(t *rapid.T) match.State {
	rules := rapid.SampledFrom([]match.Preset{match.Versus, match.Trails, match.Battlesnake, match.Clash, match.Party}).Draw(t, "preset").Rules()
	if rules.Preset == match.Battlesnake {
		rules.Size = rapid.SampledFrom(match.StackedSizes).Draw(t, "size")
	} else {
		side := rapid.Int8Range(match.MinSide, match.MaxSide)
		rules.Size = match.Size{W: side.Draw(t, "width"), H: side.Draw(t, "height")}
		rules.SetMap(rapid.SampledFrom(match.Maps).Draw(t, "map"))
		rules.Overtime = min(rules.Overtime, match.Tick(rapid.IntRange(0, 200).Draw(t, "overtime")))
	}
	length := rapid.IntRange(match.MinLength, match.MaxLength)
	rules.Lengths = [2]int{length.Draw(t, "one"), length.Draw(t, "two")}
	rules.Wrap, rules.Apples = rapid.Bool().Draw(t, "wrap"), rapid.IntRange(0, match.MaxApples).Draw(t, "apples")
	if rules.Validate() != nil {
		rules.Map = match.Open
	}
	board := playedTo(rules, match.Seed(rapid.Uint64().Draw(t, "seed")), rapid.IntRange(0, 150).Draw(t, "ticks"), Greedy)
	// Greedy snakes seldom live to see a pick-up, so one is laid ahead of a head.
	snake, free := &board.Snakes[match.Two], board.Free()
	if c := board.Next(snake.Head, openMoves(&board, match.Two).dirs[0]); rules.Pickups != match.NoPickups && board.Pickup.Item == match.Nothing && board.Size.Contains(c) && free.Has(c) {
		board.Pickup = match.Prize{Item: rapid.SampledFrom(match.PickupItems).Draw(t, "pick-up"), Cell: c, Due: board.Tick}
		board.Apples.Add(c)
	}
	return board
}

// playedTo is the board after that many ticks, or the last one before the round ended.
func playedTo(rules match.Rules, seed match.Seed, ticks int, player func() Player) match.State {
	m, err := match.New(rules, seed)
	if err != nil {
		panic(err)
	}
	players := [2]Player{player(), player()}
	for seat, p := range players {
		p.Start(background, RoundOf(&m, match.Seat(seat)))
	}
	for range ticks {
		before := m.Board
		moves := match.Moves{players[0].Move(background, &before, 0).Move, players[1].Move(background, &before, 0).Move}
		if m.Step(moves).Round != match.Undecided {
			return before
		}
	}
	return m.Board
}

func TestIceHalvesTheSpeedOfAClaim(t *testing.T) {
	board := sketch.Board(`> A . . . . . . . . . B <`)
	board.Snakes[match.Two].Frozen = match.IceTicks
	if own := Territory(&board); own[match.One].Count() != 6 || own[match.Two].Count() != 3 {
		t.Errorf("the snakes have %d and %d cells", own[match.One].Count(), own[match.Two].Count())
	}
}

func TestFloodEqualsThePortableOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := anyBoard(t)
		var fast, plain flood
		fast.prepare(&board)
		fast.fill(&board, 0)
		plain.prepare(&board)
		first := plain.schedule(&board, 0)
		plain.runPortable(&plain.claims[first], &plain.claims[first.Rival()], &board)
		if fast.last != plain.last {
			t.Fatalf("%d waves, want %d", fast.last, plain.last)
		}
		for seat := range plain.claims {
			got, want := &fast.claims[seat], &plain.claims[seat]
			if got.reach != want.reach || got.census != want.census {
				t.Fatalf("seat %d has %+v, want %+v, or the waves differ", seat, got.census, want.census)
			}
			for y, row := range plain.open {
				if got.rim[y]&row != want.rim[y]&row {
					t.Fatalf("seat %d's rim differs in row %d", seat, y)
				}
			}
		}
	})
}

func TestNetEqualsThePortableOneAndFavoursNoSeat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := anyBoard(t)
		net, features := Fitted(&board), Describe(&board)
		if got, want := net.sum(&features), net.sumPortable(&features); got != want {
			t.Fatalf("the sum is %d, want %d", got, want)
		}
		if one, two := net.judge(&features), net.judge(&Features{features[1], features[0]}); one != -two {
			t.Fatalf("the score is %d, but %d with the seats swapped", one, two)
		}
	})
}

func BenchmarkEvaluation(b *testing.B) {
	for _, size := range match.StackedSizes[1:] {
		rules := match.Battlesnake.Rules()
		rules.Size = size
		board := playedTo(rules, 1, 100, Level(4).Player)
		var f flood
		var features Features
		f.prepare(&board)
		for _, part := range []struct {
			name string
			run  func()
		}{
			{"flood", func() { f.fill(&board, 0) }},
			{"portable flood", func() { f.runPortable(&f.claims[0], &f.claims[1], &board) }},
			{"features", func() { f.describe(&board, &features) }},
			{"net", func() { hungerNet.sum(&features) }},
			{"portable net", func() { hungerNet.sumPortable(&features) }},
		} {
			b.Run(fmt.Sprint(size, " ", part.name), func(b *testing.B) {
				for b.Loop() {
					part.run()
				}
			})
		}
	}
}
