package scene_test

import (
	"log/slog"
	"testing"
	"time"

	"snakeduel/internal/app"
	"snakeduel/internal/input"
	"snakeduel/internal/testkit/apptest"
	"snakeduel/match"
	"snakeduel/render/scene"
)

func autopilot(t *testing.T, side int8) *apptest.Player {
	p := apptest.New(t, func(c *app.Config) {
		c.Settings.Solo.Size, c.Log = match.Size{W: side, H: side}, slog.New(slog.DiscardHandler)
	})
	p.Choose("Watch")
	checkScreen(t, p.View())
	p.Choose("The autopilot")
	p.Reach("playing")
	return p
}

func TestTheAutopilotsScreenFitsAndCanBeClicked(t *testing.T) {
	p := autopilot(t, 12)
	p.Ticks(30)
	checkScreen(t, p.View())
	p.Press('H', input.KeyUp, input.KeyUp, input.KeyUp, input.KeyUp, input.KeyUp)
	p.Reach("match-over")
	p.Wait(time.Second)
	checkScreen(t, p.View())
}

func TestFramesOfTheAutopilotDoNotAllocate(t *testing.T) {
	p, s := autopilot(t, 20), scene.New(keyboard{})
	p.Shown = s.React
	frame := func() {
		p.Step(50 * time.Millisecond)
		s.Draw(p.View(), 1280, 720)
	}
	p.Until("a score with every figure behind it", func() bool {
		frame()
		return p.Board().Snakes[match.One].Score > 10
	})
	from := p.Board().Tick
	// This is a mean, rounded down: the recording grows now and then.
	allocations := testing.AllocsPerRun(100, frame)
	if allocations > 0 || p.Board().Tick == from {
		t.Errorf("%v allocations a frame, from tick %d to %d", allocations, from, p.Board().Tick)
	}
}
