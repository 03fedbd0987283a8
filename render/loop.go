//go:build !headless

package render

import (
	"context"
	"runtime"
	"time"

	rl "github.com/gen2brain/raylib-go/raylib"

	"snakeduel/internal/view"
	"snakeduel/render/scene"
)

// restingPoll is how often a still picture looks for input. Waiting for events instead would
// miss gamepads.
const restingPoll = 45 * time.Millisecond

// loop runs an App in a window. It updates whenever a frame, a tick or an answer is due, and
// draws only when a frame is due and the picture has changed.
type loop struct {
	app     App
	scene   *scene.Scene
	gpu     *gpu
	devices *devices
	speaker speaker
	export  *export
	timer   *time.Timer

	pacer      pacer
	frameTime  time.Duration // of a frame that the app has yet to hear of
	dirty      bool          // the view differs from the last picture drawn
	held       bool          // that picture waits to be shown
	fullscreen bool
	windowed   size // the size to remember
}

// Run opens a window as it stood before, starts the app, and shows it until it quits, its window is
// closed, or ctx ends. It leaves in window how the window stood then.
func (Display) Run(ctx context.Context, window *view.Window, start func(view.Camera) (App, error)) error {
	// Thinkers must never hold every processor that Go has, or the frame would queue behind them.
	runtime.GOMAXPROCS(runtime.NumCPU() + 3)
	want := defaultSize
	if window.Width > 0 {
		want = size{window.Width, window.Height}
	}
	if err := openGameWindow(want); err != nil {
		return err
	}
	defer rl.CloseWindow()
	l := &loop{gpu: newGPU(), devices: newDevices(), timer: time.NewTimer(0), dirty: true, windowed: windowSize()}
	l.scene = scene.New(l.devices)
	defer l.speaker.close()
	a, err := start(l)
	if l.app = a; err != nil {
		return err
	}

	opened := l.windowed
	for last := time.Now(); ctx.Err() == nil && !rl.WindowShouldClose() && !a.View().Quit; l.wait(ctx) {
		now := time.Now()
		l.update(now.Sub(last))
		last = now
	}
	if l.export != nil {
		l.export.close()
	}
	if l.windowed != opened {
		window.Width, window.Height = l.windowed.w, l.windowed.h
	}
	return nil
}

func (l *loop) update(elapsed time.Duration) {
	frame, disturbed := l.devices.read(l.scene)
	frame.FrameTime, l.frameTime = l.frameTime, 0
	l.runExport()
	changed := l.app.Update(*frame, elapsed)
	v := l.app.View()
	l.scene.React(v)
	l.dirty = l.dirty || changed || disturbed || l.export != nil
	if v.Fullscreen != l.fullscreen {
		l.fullscreen = v.Fullscreen
		rl.ToggleBorderlessWindowed()
	} else if disturbed && !l.fullscreen && !frame.Minimised && !rl.IsWindowMaximized() {
		l.windowed = windowSize()
	}
	if frame.Minimised {
		l.dirty = false
		l.pacer.rest()
	} else if l.dirty && !l.held && !time.Now().Before(l.pacer.drawAt()) {
		l.draw(v)
		l.showIfDue()
	}
	l.speaker.play(v)
}

func (l *loop) draw(v *view.View) {
	if !l.pacer.moving() {
		l.pacer.follow(rl.GetMonitorRefreshRate(rl.GetCurrentMonitor()))
	}
	began := time.Now()
	l.scene.Draw(v, rl.GetRenderWidth(), rl.GetRenderHeight())
	l.gpu.draw(&l.scene.Canvas)
	finishDrawing()
	l.pacer.cost, l.dirty, l.held = time.Since(began), false, true
}

func (l *loop) showIfDue() {
	if !l.held || time.Now().Before(l.pacer.due) {
		return
	}
	rl.SwapScreenBuffer()
	l.frameTime, l.held = l.pacer.shown(time.Now()), false
	if !l.app.View().Moving {
		l.pacer.rest()
	}
}

func (l *loop) wait(ctx context.Context) {
	wait := restingPoll
	if l.held {
		wait = time.Until(l.pacer.due)
	} else if l.dirty || l.pacer.moving() || l.export != nil {
		wait = time.Until(l.pacer.drawAt())
	}
	if tick, ok := l.app.NextTick(); ok {
		wait = min(wait, tick)
	}
	if wait > 0 {
		l.timer.Reset(wait)
		select {
		case <-l.timer.C:
		case <-l.app.Wake():
		case <-ctx.Done():
		}
	}
	l.showIfDue()
	rl.PollInputEvents()
}

// Shoot implements view.Camera.
func (l *loop) Shoot(film view.Film, done func(gif []byte, err error)) {
	l.export = newExport(film)
	l.export.done = done
}

// runExport makes a little of the GIF that the app has asked for, and reports when it is made.
func (l *loop) runExport() {
	if e := l.export; e != nil {
		if finished, err := e.work(l.pacer.period / 3); finished {
			e.close()
			l.export = nil
			e.done(e.gif, err)
		}
	}
}
