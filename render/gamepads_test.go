//go:build !headless

package render

import (
	"math"
	"slices"
	"testing"
	"time"

	rl "github.com/gen2brain/raylib-go/raylib"

	"snakeduel/internal/input"
	"snakeduel/match"
)

// The kinds of raylib's automation events, which stand in for real gamepads.
const connect, disconnect, release, press, move = 9, 10, 11, 12, 13

func TestGamepads(t *testing.T) {
	inject := func(kind uint32, params ...int32) rl.AutomationEvent {
		e := rl.AutomationEvent{Type: kind}
		copy(e.Params[:], params)
		return e
	}
	tilt := func(pad, axis int32, amount float64) rl.AutomationEvent {
		return inject(move, pad, axis, int32(amount*math.MaxInt16))
	}
	pressed := func(seat match.Seat, button input.Button, repeat bool) []input.Event {
		return []input.Event{{Kind: input.PadPressed, Pad: seat, Button: button, Repeat: repeat}}
	}
	var pads gamepads
	now := time.Now()
	for _, step := range []struct {
		name  string
		input rl.AutomationEvent
		wait  time.Duration
		want  []input.Event
	}{
		{"a silent device", inject(connect, 0), 0, nil},
		{"a pad", inject(connect, 2), 0, nil},
		{"another", inject(connect, 1), 0, nil},
		{"the first to press is player one", inject(press, 2, rl.GamepadButtonRightFaceDown), 0, pressed(match.One, input.PadA, false)},
		{"a held button", tilt(1, rl.GamepadAxisLeftX, -0.3), time.Second, nil},
		{"the stick", tilt(1, rl.GamepadAxisLeftX, -0.9), 0, pressed(match.Two, input.PadLeft, false)},
		{"a trembling thumb", tilt(1, rl.GamepadAxisLeftX, -0.5), 0, nil},
		{"rolling the stick", tilt(1, rl.GamepadAxisLeftY, 0.85), 0, pressed(match.Two, input.PadDown, false)},
		{"a held direction", inject(release, 2, rl.GamepadButtonRightFaceDown), time.Second, pressed(match.Two, input.PadDown, true)},
		{"unplugging the silent one", inject(disconnect, 0), 0, nil},
		{"unplugging player one's", inject(disconnect, 2), 0, []input.Event{{Kind: input.PadLost}}},
		{"plugging it in again", inject(connect, 2), 0, nil},
		{"it gets its seat back", inject(press, 2, rl.GamepadButtonLeftFaceUp), 0, pressed(match.One, input.PadUp, false)},
	} {
		rl.PlayAutomationEvent(step.input)
		now = now.Add(step.wait)
		if got := pads.read(nil, now); !slices.Equal(got, step.want) {
			t.Errorf("%s: got %+v, want %+v", step.name, got, step.want)
		}
	}
}
