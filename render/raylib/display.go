//go:build !headless

package raylib

import (
	"context"
	"runtime"
	"time"

	rl "github.com/gen2brain/raylib-go/raylib"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/render"
	"snakeduel/render/canvas"
)

// Run opens a window as it stood before, starts the app, and shows it until it quits, its window is
// closed, or ctx ends. It leaves in state how the window stood then.
func (Display) Run(ctx context.Context, state *view.Window, start func(view.Camera) (render.App, error)) error {
	// Thinkers must never hold every processor that Go has, or the frame would queue behind them.
	runtime.GOMAXPROCS(runtime.NumCPU() + 3)
	b := &backend{}
	if err := b.open(state, &b.report); err != nil {
		return err
	}
	defer rl.CloseWindow()
	b.gpu = newGPU()
	driver, err := render.NewDriver(b, time.Now, start)
	if err != nil {
		return err
	}
	defer driver.Close()
	driver.Run(ctx)
	return nil
}

// Export makes a film into a GIF, from a hidden window.
func (Display) Export(ctx context.Context, film view.Film, progress func(share float32)) ([]byte, error) {
	if err := openHidden(leastSize); err != nil {
		return nil, err
	}
	defer rl.CloseWindow()
	return render.Export(ctx, studio{}, film, progress)
}

// backend implements render.Backend.
type backend struct {
	window
	speaker
	studio
	gpu    *gpu
	report render.Report
}

func (b *backend) Poll() *render.Report {
	r := &b.report
	poll(r)
	r.Unfocused, r.Minimised, r.Closed = !rl.IsWindowFocused(), rl.IsWindowMinimized(), rl.WindowShouldClose()
	readGamepads(r.Pads[:])
	if rl.IsFileDropped() {
		r.Drop(rl.LoadDroppedFiles()[0])
	}
	r.Exposed = b.follow() || r.Exposed
	return r
}

func (*backend) KeyName(key input.Key) string { return rl.GetKeyName(int32(key)) }

func (*backend) Copy(text string) { rl.SetClipboardText(text) }
func (b *backend) Paste()         { b.report.Pasted(rl.GetClipboardText()) }

func (b *backend) Draw(picture *canvas.Canvas) {
	b.gpu.draw(picture)
	finishDrawing()
}

func (*backend) Show() { rl.SwapScreenBuffer() }
