package ai

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"snakeduel/internal/testkit/sketch"
	"snakeduel/match"
)

// longestPath tries every path from a cell, and knows nothing of chambers or shades.
func longestPath(board *match.State, open match.Bitboard, from match.Cell, toBeat int) int {
	if reach := board.Reach(from, &open); reach.Count() <= toBeat {
		return 0
	}
	longest := 0
	for _, d := range match.Dirs {
		if to := board.Next(from, d); board.Size.Contains(to) && open.Has(to) {
			rest := open
			rest.Remove(to)
			longest = max(longest, 1+longestPath(board, rest, to, max(longest, toBeat)-1))
		}
	}
	return longest
}

// walledIn is a board in overtime on which One has a ragged room of at most that many cells,
// and Two one of its own.
func walledIn(random *match.Random, cells int) (board match.State, room match.Bitboard) {
	for {
		side := func() int8 { return int8(match.MinSide + random.IntN(6)) }
		board = match.State{Size: match.Size{W: side(), H: side()}, Wrap: random.IntN(4) == 0, Overtime: 1, Tick: 1}
		heads := [2]match.Cell{match.At(3, 4), match.At(0, 0)}
		for seat, head := range heads {
			if err := board.Place(match.Seat(seat), []match.Cell{head, head}); err != nil {
				panic(err)
			}
		}
		if random.IntN(4) == 0 {
			board.AddPortal(match.Portal{match.At(1, 4), match.At(5, 2+random.IntN(4))})
		}
		open := board.Clear()
		room = match.Bitboard{}
		for at, steps := heads[match.One], 0; room.Count() < cells && steps < 1000; steps++ {
			if to := board.Next(at, match.Dirs[random.IntN(4)]); board.Size.Contains(to) && open.Has(to) {
				at = to
				room.Add(at)
			}
		}
		for y := range open {
			board.Walls[y] |= open[y] &^ room[y]
		}
		if WalledOff(&board) {
			return board, room
		}
	}
}

// filled is the number of moves that a player lasts as One, while its rival stands still.
func filled(player Player, board match.State, moveTime time.Duration) (moves int) {
	seat(player, &board, match.One, 1)
	for ; ; moves++ {
		move := player.Move(background, &board, moveTime).Move
		if board.Blocked(board.Next(board.Snakes[match.One].Head, move)) {
			return moves
		}
		board.Solo = true
		board.Step(match.Moves{move})
		board.Solo = false
	}
}

func anyRoom(t *rapid.T) (board match.State, longest int) {
	random := match.NewRandom(match.Seed(rapid.Uint64().Draw(t, "seed")), 1, match.One)
	board, room := walledIn(&random, rapid.IntRange(1, 22).Draw(t, "cells"))
	return board, longestPath(&board, room, board.Snakes[match.One].Head, -1)
}

func TestNoPathIsLongerThanItsSurveySays(t *testing.T) {
	var s surveyor
	rapid.Check(t, func(t *rapid.T) {
		board, longest := anyRoom(t)
		open, head := board.Clear(), board.Snakes[match.One].Head
		open.Add(head)
		s.lay(&board)
		copy(s.region[1:], open[:])
		if got := s.survey(nodeAt(head)).longest; got < longest {
			t.Fatalf("at most %d moves, but there is a path of %d in\n%s", got, longest, sketch.Draw(&board))
		}
	})
}

func TestASurveyCountsOneChainOfChambers(t *testing.T) {
	board := sketch.Board(`
		. . # # # # #
		. . . . A < #
		# # # . . # #
		# # # . # # #
		. . . . # # #
		. . . . # # #
		# # # # # B <`)
	var s surveyor
	open, head := board.Clear(), board.Snakes[match.One].Head
	open.Add(head)
	s.lay(&board)
	copy(s.region[1:], open[:])
	s.border.flip(nodeAt(match.At(0, 0)))
	want := plan{longest: 11, viaBorder: 8, home: 3, contested: 3}
	if got := s.survey(nodeAt(head)); got.longest != want.longest || got.viaBorder != want.viaBorder || got.home != want.home || got.contested != want.contested {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestASnakeThatIsWalledOffTakesTheLongestPath(t *testing.T) {
	player := Trainee(Fitted, 100_000)
	rapid.Check(t, func(t *rapid.T) {
		board, longest := anyRoom(t)
		if got := filled(player, board, 0); got != longest {
			t.Fatalf("%d moves, want %d in\n%s", got, longest, sketch.Draw(&board))
		}
	})
}

// BenchmarkFilling gives level 8 a millisecond a move in rooms of 10 to 40 cells.
func BenchmarkFilling(b *testing.B) {
	random, player := match.NewRandom(1, 1, match.One), MaxLevel.Player()
	made, possible := 0, 0
	for b.Loop() {
		board, room := walledIn(&random, 10+random.IntN(31))
		made += filled(player, board, time.Millisecond)
		possible += longestPath(&board, room, board.Snakes[match.One].Head, -1)
	}
	b.ReportMetric(100*float64(made)/float64(possible), "%-of-longest")
}
