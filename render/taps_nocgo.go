//go:build !cgo && !headless

package render

import (
	rl "github.com/gen2brain/raylib-go/raylib"

	"snakeduel/internal/input"
)

// Without cgo GLFW is out of reach, so raylib's queue of 16 keys a poll has to do.

func listen() {}

func takeKeys() (keys []input.Key) {
	for key := rl.GetKeyPressed(); key != 0; key = rl.GetKeyPressed() {
		keys = append(keys, input.Key(key))
	}
	return keys
}

func takeClick() bool { return rl.IsMouseButtonPressed(rl.MouseButtonLeft) }

// takeExposure is false because the desktops of these builds keep a window's picture.
func takeExposure() bool { return false }
