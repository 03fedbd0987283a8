//go:build !headless

package raylib

import (
	rl "github.com/gen2brain/raylib-go/raylib"

	"snakeduel/internal/input"
	"snakeduel/render"
	"snakeduel/render/canvas"
)

var buttons = [input.Buttons]int32{
	input.PadUp: rl.GamepadButtonLeftFaceUp, input.PadRight: rl.GamepadButtonLeftFaceRight,
	input.PadDown: rl.GamepadButtonLeftFaceDown, input.PadLeft: rl.GamepadButtonLeftFaceLeft,
	input.PadA: rl.GamepadButtonRightFaceDown, input.PadB: rl.GamepadButtonRightFaceRight,
	input.PadX: rl.GamepadButtonRightFaceLeft, input.PadY: rl.GamepadButtonRightFaceUp,
	input.PadLB: rl.GamepadButtonLeftTrigger1, input.PadRB: rl.GamepadButtonRightTrigger1,
	input.PadLT: rl.GamepadButtonLeftTrigger2, input.PadRT: rl.GamepadButtonRightTrigger2,
	input.PadLS: rl.GamepadButtonLeftThumb, input.PadRS: rl.GamepadButtonRightThumb,
	input.PadBack: rl.GamepadButtonMiddleLeft, input.PadStart: rl.GamepadButtonMiddleRight,
}

func readGamepads(pads []render.Pad) {
	for i := range pads {
		pad, id := &pads[i], int32(i)
		if *pad = (render.Pad{Connected: rl.IsGamepadAvailable(id)}); !pad.Connected {
			continue
		}
		pad.Stick = canvas.V(rl.GetGamepadAxisMovement(id, rl.GamepadAxisLeftX), rl.GetGamepadAxisMovement(id, rl.GamepadAxisLeftY))
		for button := input.PadUp; button < input.Buttons; button++ {
			pad.Down[button] = rl.IsGamepadButtonDown(id, buttons[button])
		}
	}
}
