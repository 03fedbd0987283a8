package web

import (
	"slices"
	"time"

	"snakeduel/internal/input"
	"snakeduel/render"
	"snakeduel/render/canvas"
)

// buttons is the browsers' standard mapping.
var buttons = [...]input.Button{
	input.PadA, input.PadB, input.PadX, input.PadY, input.PadLB, input.PadRB, input.PadLT, input.PadRT,
	input.PadBack, input.PadStart, input.PadLS, input.PadRS, input.PadUp, input.PadDown, input.PadLeft, input.PadRight,
}

// lookEvery spares the frames of a game without gamepads.
const lookEvery = 200 * time.Millisecond

type gamepads struct{ looked time.Time }

func (g *gamepads) read(pads []render.Pad) {
	if !slices.ContainsFunc(pads, func(pad render.Pad) bool { return pad.Connected }) && time.Since(g.looked) < lookEvery {
		return
	}
	g.looked = time.Now()
	clear(pads)
	found, err := Try(navigator, "getGamepads") // Firefox hides it on plain http, and a frame may forbid it
	if err != nil {
		return
	}
	for i := range min(found.Length(), len(pads)) {
		device, pad := found.Index(i), &pads[i]
		if pad.Connected = device.Truthy() && device.Get("connected").Truthy(); !pad.Connected {
			continue
		}
		if axes := device.Get("axes"); axes.Length() >= 2 {
			pad.Stick = canvas.V(float32(axes.Index(0).Float()), float32(axes.Index(1).Float()))
		}
		states := device.Get("buttons")
		for at, button := range buttons[:min(states.Length(), len(buttons))] {
			pad.Down[button] = states.Index(at).Get("pressed").Truthy()
		}
	}
}
