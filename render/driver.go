package render

import (
	"context"
	"time"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/render/scene"
)

// restingPoll is how often a still picture looks for input. Waiting for events instead would
// miss gamepads.
const restingPoll = 45 * time.Millisecond

// Driver runs an App on a Backend. Each step updates the app, and draws only if a frame is due and
// the picture has changed. Run calls Step whenever a frame, a tick or an answer is due; a back end
// with a beat of its own calls Advance and Frame instead.
type Driver struct {
	app     App
	backend Backend
	now     func() time.Time
	scene   *scene.Scene
	devices devices
	sounder sounder
	pacer   pacer
	shoot   *shoot
	shot    func(gif []byte, err error) // gets what the shoot makes

	updated    time.Time
	frameTime  time.Duration // of a frame that the app has yet to hear of
	dirty      bool          // the view differs from the last picture drawn
	held       bool          // that picture waits to be shown
	fullscreen bool          // as the view last asked
}

// NewDriver starts an app, and lends it a camera. The driver reads no clock but now.
func NewDriver(backend Backend, now func() time.Time, start func(view.Camera) (App, error)) (*Driver, error) {
	d := &Driver{backend: backend, now: now, sounder: sounder{speaker: backend}, dirty: true}
	d.scene = scene.New(&d.devices.keyboard)
	d.devices = devices{
		keyboard: keyboard{name: backend.KeyName, labels: map[input.Key]string{}},
		pointer:  pointer{scene: d.scene},
		fingers:  fingers{scene: d.scene, touches: map[int]finger{}},
		scene:    d.scene,
	}
	var err error
	if d.app, err = start(d); err != nil {
		return nil, err
	}
	d.updated = now()
	return d, nil
}

// Run steps until the app quits, its window is closed, or ctx ends.
func (d *Driver) Run(ctx context.Context) {
	timer := time.NewTimer(0)
	for ctx.Err() == nil && d.Step() {
		if wait := d.Idle(); wait > 0 {
			timer.Reset(wait)
			select {
			case <-timer.C:
			case <-d.app.Wake():
			case <-ctx.Done():
			}
		}
	}
}

// Step does all that is due, and never waits. It reports whether the app goes on.
func (d *Driver) Step() bool {
	d.showIfDue()
	d.film()
	report := d.advance()
	if d.dirty && !d.held && !d.now().Before(d.pacer.drawAt()) {
		d.draw()
		d.showIfDue()
	}
	d.sounder.play(d.app.View(), d.updated) // last, since opening a speaker is slow
	return !report.Closed && !d.app.View().Quit
}

// advance gives the app its input and its time.
func (d *Driver) advance() *Report {
	report := d.backend.Poll()
	now := d.now()
	d.dirty = d.dirty || report.Exposed || d.devices.keyboard.shining || d.shoot != nil || report.Minimised != d.devices.frame.Minimised
	report.Exposed = false
	frame, more := d.devices.read(report, now)
	for ; more; frame, more = d.devices.read(report, now) {
		d.update(frame, 0)
		d.sounder.play(d.app.View(), now)
		d.layOut()
	}
	frame.FrameTime, d.frameTime = d.frameTime, 0
	d.update(frame, now.Sub(d.updated))
	if d.updated = now; report.Minimised {
		d.dirty = false
		d.pacer.rest()
	}
	return report
}

// Idle is how long the next step can wait, unless the app wakes it.
func (d *Driver) Idle() time.Duration {
	wait := restingPoll
	switch {
	case d.held:
		wait = d.pacer.due.Sub(d.now())
	case d.dirty || d.pacer.moving():
		wait = d.pacer.drawAt().Sub(d.now())
	}
	if d.shoot != nil {
		wait = min(wait, filmPoll)
	}
	if tick, ok := d.app.NextTick(); ok {
		wait = min(wait, tick)
	}
	return wait
}

// Close abandons a GIF that is being made, and falls silent.
func (d *Driver) Close() {
	if d.shoot != nil {
		d.shoot.close()
	}
	d.sounder.close()
}

func (d *Driver) update(frame input.Frame, elapsed time.Duration) {
	d.dirty = d.app.Update(frame, elapsed) || d.dirty
	v := d.app.View()
	d.scene.React(v)
	if v.Copy != "" {
		d.backend.Copy(v.Copy)
	}
	if v.Paste {
		d.backend.Paste()
	}
	if v.Fullscreen != d.fullscreen {
		d.fullscreen = v.Fullscreen
		d.backend.SetFullscreen(v.Fullscreen)
	}
}

// layOut makes the picture's triangles, and with them the pointer's targets.
func (d *Driver) layOut() {
	d.devices.outdated, d.devices.keyboard.shining = false, false
	width, height := d.backend.Size()
	d.scene.Draw(d.app.View(), width, height)
}

func (d *Driver) draw() {
	if !d.pacer.moving() {
		d.pacer.follow(d.backend.RefreshRate())
	}
	began := d.now()
	d.layOut()
	d.backend.Draw(&d.scene.Canvas)
	d.pacer.cost, d.dirty, d.held = d.now().Sub(began), false, true
}

func (d *Driver) showIfDue() {
	if !d.held || d.now().Before(d.pacer.due) {
		return
	}
	d.backend.Show()
	d.frameTime, d.held = d.pacer.shown(d.now()), false
	if !d.app.View().Moving {
		d.pacer.rest()
	}
}

// While a GIF is being made, a step comes every filmPoll and gives it about filmShare of its time,
// or restingFilmShare if no snake is on the move.
const (
	filmShare        = 4 * time.Millisecond
	restingFilmShare = 45 * time.Millisecond
	filmPoll         = 4 * time.Millisecond
)

// Shoot implements view.Camera.
func (d *Driver) Shoot(film view.Film, done func(gif []byte, err error)) {
	d.shoot, d.shot = newShoot(d.backend, film), done
}

// film makes a little of the GIF that the app has asked for, and hands it over when it is whole.
func (d *Driver) film() {
	s := d.shoot
	if s == nil {
		return
	}
	began, v := d.now(), d.app.View()
	if v.Moving && v.Stage != nil && (v.Stage.Phase == view.Playing || v.Stage.Phase == view.Countdown) {
		for s.ready() && d.now().Sub(began) < filmShare {
			s.drawFrame()
		}
	} else {
		for !s.ended && d.now().Sub(began) < restingFilmShare {
			s.drawFrame()
		}
	}
	if s.finished() {
		s.close()
		d.shoot, d.dirty = nil, true
		d.shot(s.gif, s.err)
	}
}
