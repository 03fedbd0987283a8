package ai

import (
	"fmt"
	"slices"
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

func TestEveryFloodGivesTheSameReach(t *testing.T) {
	var fast, portable, general flood
	rapid.Check(t, func(t *rapid.T) {
		board := anyBoard(t)
		for _, f := range []*flood{&fast, &portable, &general} {
			f.prepare(&board)
			f.schedule(&board, 0)
		}
		general.runWithDetours(&board)
		if len(board.Portals()) != 0 || board.Snakes[match.One].Frozen|board.Snakes[match.Two].Frozen != 0 {
			return
		}
		fast.run(&board)
		portable.runPortable(&board)
		for waves := range lastLogged + 1 {
			for _, seat := range board.Seats() {
				want := general.after(waves, seat)[:general.words]
				if !slices.Equal(fast.after(waves, seat)[:len(want)], want) || !slices.Equal(portable.after(waves, seat)[:len(want)], want) {
					t.Fatalf("wave %d differs in\n%s", waves, sketch.Draw(&board))
				}
			}
		}
	})
}

// In overtime, land is simply the cells that a snake is nearer to.
func TestTerritoryIsWhatEachIsNearerTo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := anyBoard(t)
		board.Overtime, board.Tick, board.Stones = 1, 1, [2]match.Bitboard{}
		board.Snakes[match.One].Frozen, board.Snakes[match.Two].Frozen = 0, 0
		away := [2]map[match.Cell]int{distances(&board, match.One), distances(&board, match.Two)}
		own, all := Territory(&board), board.Size.Cells()
		for c := range all.All() {
			for seat, snake := range board.Snakes {
				moves, reached := away[seat][c]
				rivalMoves, contested := away[seat^1][c]
				want := reached && moves > 0 && (!contested || moves < rivalMoves || moves == rivalMoves && snake.Length > board.Snakes[seat^1].Length)
				if own[seat].Has(c) != want {
					t.Fatalf("%v is seat %d's: %v, in\n%s", c, seat, !want, sketch.Draw(&board))
				}
			}
		}
	})
}

func distances(board *match.State, seat match.Seat) map[match.Cell]int {
	open, queue := board.Clear(), []match.Cell{board.Snakes[seat].Head}
	away := map[match.Cell]int{queue[0]: 0}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, d := range match.Dirs {
			if c := board.Next(queue[0], d); board.Size.Contains(c) && open.Has(c) {
				open.Remove(c)
				away[c], queue = away[queue[0]]+1, append(queue, c)
			}
		}
	}
	return away
}

func TestNetEqualsThePortableOneAndFavoursNoSeat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		board := anyBoard(t)
		net, features := &Fitted[PhaseOf(&board)], Describe(&board)
		if got, want := net.sum(&features), net.sumPortable(&features); got != want {
			t.Fatalf("the sum is %d, want %d", got, want)
		}
		board.Snakes[0], board.Snakes[1] = board.Snakes[1], board.Snakes[0]
		board.Bodies[0], board.Bodies[1] = board.Bodies[1], board.Bodies[0]
		board.Stones[0], board.Stones[1] = board.Stones[1], board.Stones[0]
		swapped := Describe(&board)
		if one, two := net.judge(&features), net.judge(&swapped); one != -two {
			t.Fatalf("the score is %d, but %d with the seats swapped", one, two)
		}
	})
}

func BenchmarkEvaluation(b *testing.B) {
	for _, preset := range []match.Preset{match.Battlesnake, match.Clash, match.Versus, match.Trails} {
		board := playedTo(preset.Rules(), 1, 100, Level(6).Player)
		var f flood
		var features Features
		f.prepare(&board)
		net := &Fitted[PhaseOf(&board)]
		for _, part := range []struct {
			name string
			run  func()
		}{
			{"flood", func() { f.fill(&board, 0) }},
			{"portable flood", func() { f.schedule(&board, 0); f.runPortable(&board) }},
			{"features", func() { f.describe(&board, &features) }},
			{"net", func() { net.sum(&features) }},
			{"portable net", func() { net.sumPortable(&features) }},
		} {
			b.Run(fmt.Sprint(preset, " ", part.name), func(b *testing.B) {
				for b.Loop() {
					part.run()
				}
			})
		}
	}
}
