package render

import (
	"slices"
	"time"

	"snakeduel/internal/input"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

const (
	stickOn, stickOff = 0.6, 0.4 // apart, so that a trembling thumb is one push
	repeatDelay       = 400 * time.Millisecond
	repeatEvery       = 70 * time.Millisecond
)

// gamepads follows each of a report's. One takes the first free seat when it is first used, so a
// device that only claims to be a gamepad takes none.
type gamepads [len(Report{}.Pads)]gamepad

type gamepad struct {
	seated   bool
	seat     match.Seat
	down     [input.Buttons]bool
	stick    input.Button
	repeatAt time.Time
}

func (pads *gamepads) read(events []input.Event, states []Pad, now time.Time) []input.Event {
	for i, state := range states {
		pad := &pads[i]
		if !state.Connected {
			if pad.seated {
				events = append(events, input.Event{Kind: input.PadLost})
			}
			*pad = gamepad{}
			continue
		}
		pad.tilt(state.Stick)
		for button := input.PadUp; button < input.Buttons; button++ {
			was := pad.down[button]
			pad.down[button] = button == pad.stick || state.Down[button]
			switch {
			case !pad.down[button]:
				continue
			case !was:
				pads.seat(pad)
				pad.repeatAt = now.Add(repeatDelay)
			case button <= input.PadLeft && now.After(pad.repeatAt):
				pad.repeatAt = now.Add(repeatEvery)
			default:
				continue
			}
			events = append(events, input.Event{Kind: input.PadPressed, Pad: pad.seat, Button: button, Repeat: was})
		}
	}
	return events
}

func (pads *gamepads) seat(pad *gamepad) {
	if !pad.seated && slices.ContainsFunc(pads[:], func(other gamepad) bool { return other.seated && other.seat == match.One }) {
		pad.seat = match.Two
	}
	pad.seated = true
}

// tilt turns the stick into a direction of the d-pad. It keeps one until another clearly leads.
func (pad *gamepad) tilt(stick canvas.Vec) {
	push := [...]float32{input.PadUp: -stick.Y, input.PadRight: stick.X, input.PadDown: stick.Y, input.PadLeft: -stick.X}
	if push[pad.stick] < stickOff {
		pad.stick = input.NoButton
	}
	for button, amount := range push {
		if amount > stickOn && amount > push[pad.stick]+(stickOn-stickOff) {
			pad.stick = input.Button(button)
		}
	}
}
