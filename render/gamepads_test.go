package render

import (
	"slices"
	"testing"
	"time"

	"snakeduel/internal/input"
	"snakeduel/match"
)

func TestGamepads(t *testing.T) {
	pressed := func(seat match.Seat, button input.Button, repeat bool) []input.Event {
		return []input.Event{{Kind: input.PadPressed, Pad: seat, Button: button, Repeat: repeat}}
	}
	var pads gamepads
	var states [len(pads)]Pad
	silent, second, first := &states[0], &states[1], &states[2]
	now := time.Unix(1, 0)
	for _, step := range []struct {
		name string
		do   func()
		wait time.Duration
		want []input.Event
	}{
		{"plugging in", func() { silent.Connected, first.Connected, second.Connected = true, true, true }, 0, nil},
		{"the first to press is player one", func() { first.Down[input.PadA] = true }, 0, pressed(match.One, input.PadA, false)},
		{"a held button", func() { second.Stick.X = -0.3 }, time.Second, nil},
		{"the stick", func() { second.Stick.X = -0.9 }, 0, pressed(match.Two, input.PadLeft, false)},
		{"a trembling thumb", func() { second.Stick.X = -0.5 }, 0, nil},
		{"rolling the stick", func() { second.Stick.Y = 0.85 }, 0, pressed(match.Two, input.PadDown, false)},
		{"a held direction", func() { first.Down[input.PadA] = false }, time.Second, pressed(match.Two, input.PadDown, true)},
		{"unplugging the silent one", func() { *silent = Pad{} }, 0, nil},
		{"unplugging player one's", func() { *first = Pad{} }, 0, []input.Event{{Kind: input.PadLost}}},
		{"plugging it in again", func() { first.Connected = true }, 0, nil},
		{"it gets its seat back", func() { first.Down[input.PadUp] = true }, 0, pressed(match.One, input.PadUp, false)},
	} {
		step.do()
		now = now.Add(step.wait)
		if got := pads.read(nil, states[:], now); !slices.Equal(got, step.want) {
			t.Errorf("%s: got %+v, want %+v", step.name, got, step.want)
		}
	}
}
