//go:build linux && !headless

package main

import (
	"context"
	"log"
	"log/slog"
	"os"
	"os/signal"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/app"
	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/internal/replay"
	"snakeduel/internal/settings"
	"snakeduel/internal/store"
	"snakeduel/internal/testkit/sketch"
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render"
	"snakeduel/render/raylib"
)

// halfFullCommand is how the benchmark starts itself: half-full LEVEL --log FILE.
const halfFullCommand = "half-full"

// lapper thinks as its player would, then keeps to the circuit, so that the board stays half full.
type lapper struct {
	ai.Player
	seat match.Seat
}

func (l *lapper) Start(ctx context.Context, round ai.Round) {
	l.seat = round.Seat
	l.Player.Start(ctx, round)
}

func (l *lapper) Move(ctx context.Context, board *match.State, moveTime time.Duration) ai.Decision {
	decision := l.Player.Move(ctx, board, moveTime)
	decision.Move = sketch.Lap(board, l.seat)
	return decision
}

// halfFull is the game's window on a match between that level and level 8, half way to a full board.
func halfFull(level, logPath string) {
	m := must(match.New(sketch.LapRules(), 1))
	recording := replay.New(&m, [2]string{"One", "Two"})
	sketch.LapToHalf(&m, func(moves match.Moves) { recording.Add(&m, moves) })
	a := app.New(app.Config{
		Store: store.Open(), Settings: settings.Default(), Stderr: os.Stderr,
		Log: slog.New(slog.NewJSONHandler(must(os.Create(logPath)), nil)),
		NewPlayer: func(_ context.Context, spec player.Spec, _ match.Rules) (ai.Player, error) {
			return &lapper{Player: spec.Level.Player()}, nil
		},
	})
	defer func() { _ = a.Close() }() // a watched match leaves nothing to lose
	spec, _ := player.Parse(level)   // it is one of ours
	a.Continue(records.Game{ID: records.NewGameID(), Mode: records.Watch, Players: [2]player.Spec{spec, player.AtLevel(8)}, Recording: recording})
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if err := (raylib.Display{}).Run(ctx, new(view.Window), func(view.Camera) (render.App, error) { return a, nil }); err != nil {
		log.Print(err)
	}
}
