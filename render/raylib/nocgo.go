//go:build !cgo && !headless

package raylib

import (
	"slices"

	rl "github.com/gen2brain/raylib-go/raylib"

	"snakeduel/internal/input"
	"snakeduel/render"
)

// The graphics driver is out of reach. These builds are for desktops with vsync, where the swap
// both finishes a picture and times it.

func finishDrawing()   {}
func releaseCompiler() {}

func setFullscreen(bool) { rl.ToggleBorderlessWindowed() }

// heldKeys have been reported as down.
var heldKeys []input.Key

// readKeys empties raylib's queues, which hold 16 each.
func readKeys(r *render.Report) {
	for char := rl.GetCharPressed(); char != 0; char = rl.GetCharPressed() {
		r.Type(char) // first, so that an Enter does not end a name without them
	}
	for key := input.Key(rl.GetKeyPressed()); key != 0; key = input.Key(rl.GetKeyPressed()) {
		r.KeyDown(key, rl.IsKeyDown(rl.KeyLeftAlt) || rl.IsKeyDown(rl.KeyRightAlt))
		if !slices.Contains(heldKeys, key) {
			heldKeys = append(heldKeys, key)
		}
	}
}

// followHeldKeys reports their repeats and releases, once a poll.
func followHeldKeys(r *render.Report) {
	heldKeys = slices.DeleteFunc(heldKeys, func(key input.Key) bool {
		if rl.IsKeyPressedRepeat(int32(key)) {
			r.KeyRepeat(key)
		}
		released := !rl.IsKeyDown(int32(key))
		if released {
			r.KeyUp(key)
		}
		return released
	})
}
