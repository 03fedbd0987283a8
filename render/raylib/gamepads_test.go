//go:build !headless

package raylib

import (
	"math"
	"testing"

	rl "github.com/gen2brain/raylib-go/raylib"

	"snakeduel/internal/input"
	"snakeduel/render"
	"snakeduel/render/canvas"
)

func TestGamepadsAreReadFromRaylib(t *testing.T) {
	// The kinds of raylib's automation events, which stand in for real gamepads.
	const connect, disconnect, press, move = 9, 10, 12, 13
	play := func(kind uint32, params ...int32) {
		e := rl.AutomationEvent{Type: kind}
		copy(e.Params[:], params)
		rl.PlayAutomationEvent(e)
	}
	var got [4]render.Pad
	play(connect, 2)
	play(press, 2, rl.GamepadButtonRightFaceDown)
	play(move, 2, rl.GamepadAxisLeftY, math.MinInt16)
	readGamepads(got[:])
	if want := [4]render.Pad{2: {Connected: true, Down: [input.Buttons]bool{input.PadA: true}, Stick: canvas.V(0, -1)}}; got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
	play(disconnect, 2)
	if readGamepads(got[:]); got != [4]render.Pad{} {
		t.Errorf("unplugged, it is %+v", got)
	}
}
