package app

import (
	"log/slog"

	"snakeduel/internal/game"
	"snakeduel/internal/records"
	"snakeduel/match"
)

func (a *App) logMatch(record records.Game) {
	r := record.Recording
	a.config.Log.Info("match", "mode", record.Mode, "rules", r.Rules.Preset, "size", r.Rules.Size, "seed", r.Seed)
}

// logTick tells of the tick that led to board, and of the round if that ended it.
func (a *App) logTick(board *match.State, e *game.Event) {
	log := a.config.Log
	if !log.Enabled(a.pool.Context(), slog.LevelInfo) {
		return
	}
	var moves, causes []string
	var heads [][2]int8
	var lengths []int32
	for _, at := range board.Seats() {
		snake := board.Snakes[at]
		moves, causes = append(moves, e.Moves[at].String()), append(causes, snake.Out.String())
		heads, lengths = append(heads, [2]int8{snake.Head.X, snake.Head.Y}), append(lengths, snake.Length)
	}
	log.Info("tick", "tick", board.Tick, "moves", moves, "heads", heads, "lengths", lengths)
	if e.Round != match.Undecided {
		number := 0
		if winner, ok := e.Round.Winner(); ok {
			number = int(winner) + 1
		}
		log.Info("round", "winner", number, "causes", causes)
	}
}
