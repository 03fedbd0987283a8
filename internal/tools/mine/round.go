package main

import (
	"context"

	"snakeduel/ai"
	"snakeduel/internal/puzzle"
	"snakeduel/match"
)

const (
	leastTurns, mostTurns = 2, 11
	// nearby is the widest gap between the heads at which a board is searched. Beyond it a puzzle is rare.
	nearby = 6
	// lastTicks is how much of a round's end is searched in depth; before that only short wins are looked for.
	lastTicks, shortTurns = 16, 7
)

// tables are small enough for a phone, and crowded enough for traps.
var tables = []struct {
	size    match.Size
	layouts []match.Map
}{
	{match.Size{W: 8, H: 8}, open}, {match.Size{W: 9, H: 9}, open}, {match.Size{W: 9, H: 9}, open}, {match.Size{W: 11, H: 9}, open},
	{match.Size{W: 11, H: 9}, open}, {match.Size{W: 11, H: 11}, open}, {match.Size{W: 13, H: 13}, match.ScalingMaps[1:]},
}

var open = []match.Map{match.Open}

func pick[T any](random *match.Random, from ...T) T { return from[random.IntN(len(from))] }

// playRound gives every board of a round whose rules and levels the seed chooses.
func playRound(seed match.Seed) (boards []match.State, layout match.Map, err error) {
	random, rules := match.NewRandom(seed, 0, match.One), match.Clash.Rules()
	table := pick(&random, tables...)
	rules.Size, rules.Map, rules.Golden, rules.Clearance = table.size, pick(&random, table.layouts...), false, 1
	rules.Growth, rules.Apples, rules.Overtime = pick(&random, 1, 2, 3, 3, 3), pick(&random, 2, 3), pick[match.Tick](&random, 30, 150, 150, 150)
	m, err := match.New(rules, seed)
	if err != nil {
		return nil, layout, err
	}
	ctx := context.Background()
	var players [2]ai.Player
	for seat := range players {
		players[seat] = pick[ai.Level](&random, 3, 4, 5, 6).Player()
		players[seat].Start(ctx, ai.RoundOf(&m, match.Seat(seat)))
	}
	for m.Board.Result() == match.Undecided {
		boards = append(boards, m.Board)
		m.Step(match.Moves{players[match.One].Move(ctx, &m.Board, 0).Move, players[match.Two].Move(ctx, &m.Board, 0).Move})
	}
	return boards, rules.Map, nil
}

// mineRound gives the puzzles in one round.
func mineRound(seed match.Seed) (finds []find, err error) {
	boards, layout, err := playRound(seed)
	for i := range boards {
		board, within := &boards[i], shortTurns
		if len(boards)-i <= lastTicks {
			within = mostTurns
		}
		overtimeNear := !board.InOvertime() && board.Overtime <= board.Tick+mostTurns
		if overtimeNear || puzzle.Gap(board) > nearby || min(board.Snakes[match.One].Span(), board.Snakes[match.Two].Span()) < 3 {
			continue
		}
		for _, seat := range board.Seats() {
			prover := puzzle.Prover{Seat: seat}
			if turns, wins := prover.Fastest(board, within); wins && turns >= leastTurns {
				if f, ok := assay(puzzle.PositionOf(board, layout, seat), turns); ok {
					f.round = seed
					finds = append(finds, f)
				}
			}
		}
	}
	return finds, err
}
