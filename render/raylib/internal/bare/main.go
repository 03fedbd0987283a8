//go:build !headless

// Bare opens an empty raylib window: what the window benchmark compares the game with.
package main

import (
	"context"
	"os"
	"os/signal"

	rl "github.com/gen2brain/raylib-go/raylib"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	rl.SetTraceLogLevel(rl.LogNone)
	rl.InitWindow(1280, 720, "Bare")
	defer rl.CloseWindow()
	rl.SetTargetFPS(60)
	for ctx.Err() == nil && !rl.WindowShouldClose() {
		rl.BeginDrawing()
		rl.ClearBackground(rl.DarkGray)
		rl.EndDrawing()
	}
}
