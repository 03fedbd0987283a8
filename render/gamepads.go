//go:build !headless

package render

import (
	"slices"
	"time"

	rl "github.com/gen2brain/raylib-go/raylib"

	"snakeduel/internal/input"
	"snakeduel/match"
)

const (
	stickOn, stickOff = 0.6, 0.4 // apart, so that a trembling thumb is one push
	repeatDelay       = 400 * time.Millisecond
	repeatEvery       = 70 * time.Millisecond
)

var raylibButtons = [input.Buttons]int32{
	input.PadUp: rl.GamepadButtonLeftFaceUp, input.PadRight: rl.GamepadButtonLeftFaceRight,
	input.PadDown: rl.GamepadButtonLeftFaceDown, input.PadLeft: rl.GamepadButtonLeftFaceLeft,
	input.PadA: rl.GamepadButtonRightFaceDown, input.PadB: rl.GamepadButtonRightFaceRight,
	input.PadX: rl.GamepadButtonRightFaceLeft, input.PadY: rl.GamepadButtonRightFaceUp,
	input.PadLB: rl.GamepadButtonLeftTrigger1, input.PadRB: rl.GamepadButtonRightTrigger1,
	input.PadLT: rl.GamepadButtonLeftTrigger2, input.PadRT: rl.GamepadButtonRightTrigger2,
	input.PadLS: rl.GamepadButtonLeftThumb, input.PadRS: rl.GamepadButtonRightThumb,
	input.PadBack: rl.GamepadButtonMiddleLeft, input.PadStart: rl.GamepadButtonMiddleRight,
}

// gamepads holds each of raylib's. One takes the first free seat when it is first used, so a
// device that only claims to be a gamepad takes none.
type gamepads [4]gamepad

type gamepad struct {
	seated   bool
	seat     match.Seat
	down     [input.Buttons]bool
	stick    input.Button
	repeatAt time.Time
}

func (pads *gamepads) read(events []input.Event, now time.Time) []input.Event {
	for i := range pads {
		pad, id := &pads[i], int32(i)
		if !rl.IsGamepadAvailable(id) {
			if pad.seated {
				events = append(events, input.Event{Kind: input.PadLost})
			}
			*pad = gamepad{}
			continue
		}
		pad.tilt(rl.GetGamepadAxisMovement(id, rl.GamepadAxisLeftX), rl.GetGamepadAxisMovement(id, rl.GamepadAxisLeftY))
		for button := input.PadUp; button < input.Buttons; button++ {
			was := pad.down[button]
			pad.down[button] = button == pad.stick || rl.IsGamepadButtonDown(id, raylibButtons[button])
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
func (pad *gamepad) tilt(x, y float32) {
	push := [...]float32{input.PadUp: -y, input.PadRight: x, input.PadDown: y, input.PadLeft: -x}
	if push[pad.stick] < stickOff {
		pad.stick = input.NoButton
	}
	for button, amount := range push {
		if amount > stickOn && amount > push[pad.stick]+(stickOn-stickOff) {
			pad.stick = input.Button(button)
		}
	}
}
