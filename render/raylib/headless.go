//go:build headless

package raylib

import (
	"context"
	"errors"

	"snakeduel/internal/view"
	"snakeduel/render"
)

var errHeadless = errors.New("this is a headless build, which has no window\nUse serve, arena, bench or replay --check, or install the full game.")

// Run reports that there is no window.
func (Display) Run(context.Context, *view.Window, func(view.Camera) (render.App, error)) error {
	return errHeadless
}

// Export reports that there is no window.
func (Display) Export(context.Context, view.Film, func(float32)) ([]byte, error) {
	return nil, errHeadless
}
