//go:build !headless

package render

import (
	"slices"
	"time"

	rl "github.com/gen2brain/raylib-go/raylib"

	"snakeduel/internal/app"
	"snakeduel/match"
)

const (
	stickOn, stickOff = 0.6, 0.4 // apart, so that a trembling thumb is one push
	repeatDelay       = 400 * time.Millisecond
	repeatEvery       = 70 * time.Millisecond
)

var raylibButtons = [app.Buttons]int32{
	app.PadUp: rl.GamepadButtonLeftFaceUp, app.PadRight: rl.GamepadButtonLeftFaceRight,
	app.PadDown: rl.GamepadButtonLeftFaceDown, app.PadLeft: rl.GamepadButtonLeftFaceLeft,
	app.PadA: rl.GamepadButtonRightFaceDown, app.PadB: rl.GamepadButtonRightFaceRight,
	app.PadX: rl.GamepadButtonRightFaceLeft, app.PadY: rl.GamepadButtonRightFaceUp,
	app.PadLB: rl.GamepadButtonLeftTrigger1, app.PadRB: rl.GamepadButtonRightTrigger1,
	app.PadLT: rl.GamepadButtonLeftTrigger2, app.PadRT: rl.GamepadButtonRightTrigger2,
	app.PadLS: rl.GamepadButtonLeftThumb, app.PadRS: rl.GamepadButtonRightThumb,
	app.PadBack: rl.GamepadButtonMiddleLeft, app.PadStart: rl.GamepadButtonMiddleRight,
}

// gamepads holds each of raylib's. One takes the first free seat when it is first used, so a
// device that only claims to be a gamepad takes none.
type gamepads [4]gamepad

type gamepad struct {
	seated   bool
	seat     match.Seat
	down     [app.Buttons]bool
	stick    app.Button
	repeatAt time.Time
}

func (pads *gamepads) read(events []app.Event, now time.Time) []app.Event {
	for i := range pads {
		pad, id := &pads[i], int32(i)
		if !rl.IsGamepadAvailable(id) {
			if pad.seated {
				events = append(events, app.Event{Kind: app.PadLost})
			}
			*pad = gamepad{}
			continue
		}
		pad.tilt(rl.GetGamepadAxisMovement(id, rl.GamepadAxisLeftX), rl.GetGamepadAxisMovement(id, rl.GamepadAxisLeftY))
		for button := app.PadUp; button < app.Buttons; button++ {
			was := pad.down[button]
			pad.down[button] = button == pad.stick || rl.IsGamepadButtonDown(id, raylibButtons[button])
			switch {
			case !pad.down[button]:
				continue
			case !was:
				pads.seat(pad)
				pad.repeatAt = now.Add(repeatDelay)
			case button <= app.PadLeft && now.After(pad.repeatAt):
				pad.repeatAt = now.Add(repeatEvery)
			default:
				continue
			}
			events = append(events, app.Event{Kind: app.PadPressed, Pad: pad.seat, Button: button, Repeat: was})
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
	push := [...]float32{app.PadUp: -y, app.PadRight: x, app.PadDown: y, app.PadLeft: -x}
	if push[pad.stick] < stickOff {
		pad.stick = app.NoButton
	}
	for button, amount := range push {
		if amount > stickOn && amount > push[pad.stick]+(stickOn-stickOff) {
			pad.stick = app.Button(button)
		}
	}
}
