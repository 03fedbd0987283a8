package ai

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"snakeduel/internal/testkit/sketch"
	"snakeduel/match"
)

func everyPlayer() []Player {
	players := []Player{Greedy()}
	for level := MinLevel; level <= MaxLevel; level++ {
		players = append(players, level.Player())
	}
	return players
}

func TestNoPlayerDrivesIntoAWallOrReverses(t *testing.T) {
	players := everyPlayer()
	rapid.Check(t, func(t *rapid.T) {
		board, at := anyBoard(t), match.Seat(rapid.IntRange(0, 1).Draw(t, "seat"))
		snake, open := &board.Snakes[at], openMoves(&board, at)
		trapped := board.Blocked(board.Next(snake.Head, open.dirs[0]))
		for _, p := range players {
			move := seat(p, &board, at, 1).Move(background, &board, 0).Move
			if snake.Reverses(move) || !trapped && !snake.Skips() && board.IsWall(board.Next(snake.Head, move)) && !board.Breaks(at, board.Next(snake.Head, move)) {
				t.Fatalf("%s plays %v in\n%s", p.Name(), move, sketch.Draw(&board))
			}
		}
	})
}

func TestFixedLevelsRememberNothing(t *testing.T) {
	used := everyPlayer()[:MaxLevel]
	rapid.Check(t, func(t *rapid.T) {
		board, i := anyBoard(t), rapid.IntRange(0, len(used)-1).Draw(t, "level")
		seat(used[i], &board, match.One, 1).Move(background, &board, time.Hour)
		got, want := used[i].Move(background, &board, time.Hour), seat(everyPlayer()[i], &board, match.One, 1).Move(background, &board, 0)
		if got != want {
			t.Fatalf("%s decides %+v the second time, and %+v the first", used[i].Name(), got, want)
		}
	})
}

func TestLowLevelsGiveWayEvenWhenLonger(t *testing.T) {
	board := sketch.Board(`
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		> > > A * B < . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .`)
	for level := MinLevel; level <= 3; level++ {
		for seed := range match.Seed(50) {
			if seat(level.Player(), &board, match.One, seed).Move(background, &board, 0).Move == match.Right {
				t.Fatalf("level %d contests the apple with seed %d", level, seed)
			}
		}
	}
}

func TestOnlyANapIsACrashWithASafeMoveAtHand(t *testing.T) {
	players := everyPlayer()
	rapid.Check(t, func(t *rapid.T) {
		board := anyBoard(t)
		snake := &board.Snakes[match.One]
		crashes := func(d match.Dir) bool {
			c := board.Next(snake.Head, d)
			return !snake.Skips() && board.Blocked(c) && !board.Breaks(match.One, c)
		}
		for level := MinLevel; level <= MaxLevel; level++ {
			awakeFor, dozes := level.UntilNap(&board)
			move := seat(players[level], &board, match.One, 1).Move(background, &board, 0).Move
			if asleep := dozes && awakeFor == 0; dozes != (level <= 2) || !asleep && crashes(move) && !crashes(openMoves(&board, match.One).dirs[0]) {
				t.Fatalf("level %d plays %v in\n%s", level, move, sketch.Draw(&board))
			}
		}
	})
}

func TestEveryPlayerEats(t *testing.T) {
	for level := MinLevel; level <= MaxLevel; level++ {
		board := playedTo(match.Versus.Rules(), 1, 80, level.Player)
		if one, two := board.Snakes[match.One].Score, board.Snakes[match.Two].Score; one+two < 3 {
			t.Errorf("level %d ate %d and %d apples in %d ticks", level, one, two, board.Tick)
		}
	}
}

func TestEveryLevelSetsOutBeforeTheGoldenAppleComes(t *testing.T) {
	board := sketch.Board(`
		. . . . . . . . . . . . . . .
		. . . . . . . . . . . . . . .
		. . . . . . . . . . . . . . .
		. . . . . A . . . . . . . . .
		. . . . . ^ . . . . . . . . .
		. . . . . ^ . . . . . . . . .
		. . . . . . . . . . . . . . .
		. . . . . . . . . . . . . . .
		B < < . . . . . . . . . . . .`)
	board.ExtraGrowth, board.Golden = 2, match.Prize{Item: match.Golden, Cell: match.At(13, 3), Due: 8}
	for level := MinLevel; level < MaxLevel; level++ {
		took := 0
		for seed := range match.Seed(10) {
			b := board
			player := seat(level.Player(), &b, match.One, seed)
			for b.Tick < 14 && b.Golden.Item != match.Nothing && b.Result() == match.Undecided {
				b.Step(match.Moves{player.Move(background, &b, 0).Move, match.Dir(b.Tick & 3)})
			}
			took += count(b.Snakes[match.One].Score >= match.GoldenWorth)
		}
		if took < 6 {
			t.Errorf("level %d took it %d times in 10", level, took)
		}
	}
}

func TestRoundsDifferWithoutApples(t *testing.T) {
	for _, level := range []Level{1, 4, 6} {
		seen := map[match.State]bool{}
		const seeds = 20 // twice the number of start rows
		for seed := range match.Seed(seeds) {
			seen[playedTo(match.Trails.Rules(), seed, 100, level.Player)] = true
		}
		if len(seen) != seeds {
			t.Errorf("level %d plays %d different rounds with %d seeds", level, len(seen), seeds)
		}
	}
}

func TestMoveEndsWithItsContext(t *testing.T) {
	board := playedTo(match.Versus.Rules(), 1, 10, Greedy)
	ctx, cancel := context.WithCancel(background)
	cancel()
	got := seat(MaxLevel.Player(), &board, match.One, 1).Move(ctx, &board, time.Hour)
	if open := openMoves(&board, match.One); got.Thought.Depth != 1 || !slices.Contains(open.all(), got.Move) {
		t.Errorf("got %+v, want an open move from depth 1", got)
	}
}

func TestTheLineStartsWithTheMoveAndCanBePlayed(t *testing.T) {
	player := Level(7).Player()
	rapid.Check(t, func(t *rapid.T) {
		board := anyBoard(t)
		got := seat(player, &board, match.Two, 1).Move(background, &board, 0)
		if got.Thought.LineLen == 0 || got.Thought.Line[0][match.Two] != got.Move {
			t.Fatalf("the line of %+v does not start with its move", got)
		}
		for i, moves := range got.Thought.Line[:got.Thought.LineLen] {
			if board.Result() != match.Undecided || slices.Contains(moves[:], noMove) {
				t.Fatalf("turn %d of %+v cannot be played", i, got)
			}
			board.Step(moves)
		}
	})
}

func TestThinkingDoesNotAllocate(t *testing.T) {
	board, analyst := playedTo(match.Versus.Rules(), 1, 30, Greedy), NewAnalyst()
	work := map[string]func(){
		"Territory": func() { Territory(&board) },
		"Analyse":   func() { analyst.Analyse(background, &board, match.One, 500) },
	}
	for _, p := range everyPlayer() {
		work[p.Name()] = func() { p.Move(background, &board, time.Millisecond) }
	}
	for name, run := range work {
		if n := testing.AllocsPerRun(10, run); n != 0 {
			t.Errorf("%s allocates %v times", name, n)
		}
	}
}

func TestASoloBoardIsSurvived(t *testing.T) {
	m, err := match.New(match.Classic.Rules(), 1)
	if err != nil {
		t.Fatal(err)
	}
	player := seat(Level(6).Player(), &m.Board, match.One, 1)
	for range 50 {
		if m.Step(match.Moves{player.Move(background, &m.Board, 0).Move}).Round != match.Undecided {
			t.Fatalf("it crashed on tick %d", m.Board.Tick)
		}
	}
}

// BenchmarkPlayerMemory's B/op is all that a player ever holds.
func BenchmarkPlayerMemory(b *testing.B) {
	for _, level := range []Level{MinLevel, MaxLevel} {
		b.Run(fmt.Sprint("level ", level), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				runtime.KeepAlive(level.Player())
			}
		})
	}
}

// BenchmarkLateMoves gives level 8 half of a 45 ms tick, and counts the moves that miss the tick.
func BenchmarkLateMoves(b *testing.B) {
	const tick = 45 * time.Millisecond
	m, err := match.New(match.Versus.Rules(), 1)
	if err != nil {
		b.Fatal(err)
	}
	player, rival := seat(MaxLevel.Player(), &m.Board, match.One, 1), seat(Level(6).Player(), &m.Board, match.Two, 1)
	late, slowest := 0, time.Duration(0)
	for b.Loop() {
		start := time.Now()
		move := player.Move(background, &m.Board, tick/2).Move
		took := time.Since(start)
		late, slowest = late+count(took > tick), max(slowest, took)
		if m.Step(match.Moves{move, rival.Move(background, &m.Board, 0).Move}).Round != match.Undecided {
			m.NextRound()
		}
	}
	b.ReportMetric(float64(late), "late")
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}

// BenchmarkStep is one rules step with its copy, as the search makes it, on 11x11 boards.
func BenchmarkStep(b *testing.B) {
	var boards [16]match.State
	var moves [len(boards)]match.Moves
	for i := range boards {
		boards[i] = playedTo(match.Battlesnake.Rules(), match.Seed(i), 60+10*i, Level(6).Player)
		moves[i] = match.Moves{openMoves(&boards[i], match.One).dirs[0], openMoves(&boards[i], match.Two).dirs[0]}
	}
	next := new(match.State)
	b.ReportAllocs()
	for i := uint(0); b.Loop(); i = (i + 1) % uint(len(boards)) {
		*next = boards[i]
		next.Step(moves[i])
	}
}
