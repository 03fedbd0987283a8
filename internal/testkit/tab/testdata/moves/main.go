// Moves prints a digest of the replay of each of many matches between levels 1 to 7.
package main

import (
	"context"
	"fmt"
	"hash/crc32"

	"snakeduel/ai"
	"snakeduel/internal/replay"
	"snakeduel/match"
)

const mostTicks = 120

func main() {
	for _, preset := range match.Presets {
		for level := ai.MinLevel; level < ai.MaxLevel && !preset.Rules().Solo; level++ {
			recording := playRound(preset.Rules(), level)
			if _, err := replay.Decode(recording.Encode()); err != nil {
				panic(err)
			}
			fmt.Printf("%v level %d: %d ticks, %08x\n", preset, level, recording.Ticks(1), crc32.ChecksumIEEE(recording.Encode()))
		}
	}
}

func playRound(rules match.Rules, level ai.Level) *replay.Recording {
	rules.Overtime = min(rules.Overtime, mostTicks*3/4)
	m, err := match.New(rules, match.Seed(level))
	if err != nil {
		panic(err)
	}
	ctx, recording := context.Background(), replay.New(&m, [2]string{"One", "Two"})
	players := [2]ai.Player{level.Player(), max(level-1, ai.MinLevel).Player()}
	for seat, player := range players {
		player.Start(ctx, ai.RoundOf(&m, match.Seat(seat)))
	}
	for m.Board.Result() == match.Undecided && m.Board.Tick < mostTicks {
		var moves match.Moves
		for seat, player := range players {
			moves[seat] = player.Move(ctx, &m.Board, 0).Move
		}
		m.Step(moves)
		recording.Add(&m, moves)
	}
	return recording
}
