package app

import (
	"time"

	"snakeduel/internal/game"
	"snakeduel/internal/player"
	"snakeduel/internal/present"
	"snakeduel/match"
)

const backdropLevel = 4

// backdrop is the quiet game behind the first screen: one round after another, which leave no trace.
type backdrop struct {
	app       *App
	seed      match.Seed
	game      *game.Game
	presenter *present.Presenter
}

func (a *App) newBackdrop() *backdrop {
	b := &backdrop{app: a, seed: a.config.Seed}
	b.begin()
	return b
}

func (b *backdrop) begin() {
	rules := match.Clash.Rules()
	rules.Size, rules.Apples, rules.Overtime = match.Size{W: 15, H: 15}, 2, 250
	rules.Lengths, rules.Pace = [2]int{5, 5}, match.Steady(170*time.Millisecond)
	level := player.AtLevel(backdropLevel)
	b.game = b.app.newGame(newRecording(rules, b.seed, [2]string{}), [2]player.Spec{level, level})
	b.game.Play()
	b.seed, b.presenter = b.seed+1, present.New(b.game)
}

func (b *backdrop) advance(elapsed time.Duration) {
	over := false
	b.presenter.Advance(elapsed, func(e game.Event) bool {
		over = e.Kind == game.ResultSeen
		return !over
	})
	if b.app.sound(b.presenter.Cues, true); over {
		b.game.Close()
		b.begin()
		b.app.stale = true
	}
}
