package render

import "time"

// These methods are Run, taken apart for a back end that is told when to draw, as a page is.

// Advance does all that is due, short of drawing.
func (d *Driver) Advance() {
	d.advance()
	d.sounder.play(d.app.View(), d.now())
}

// WantsFrame reports whether there is anything for Frame to do.
func (d *Driver) WantsFrame() bool {
	return !d.devices.frame.Minimised && (d.dirty || d.pacer.moving() || d.devices.keyboard.shining || d.shoot != nil)
}

// Frame is Advance, and then the picture if it has changed.
func (d *Driver) Frame() {
	if !d.devices.frame.Minimised {
		d.film()
	}
	if d.advance(); d.dirty {
		began := d.now()
		d.layOut()
		d.backend.Draw(&d.scene.Canvas)
		d.backend.Show()
		d.frameTime, d.dirty = d.pacer.shown(began), false
	}
	if !d.app.View().Moving {
		d.pacer.rest()
	}
	d.sounder.play(d.app.View(), d.now())
}

// Patience is how long the next Advance can wait, unless the app wakes it.
func (d *Driver) Patience() time.Duration {
	if tick, ok := d.app.NextTick(); ok {
		return tick // the frames on the way there look for input
	}
	return restingPoll
}

// Relabel asks the back end for the keys' names again.
func (d *Driver) Relabel() {
	clear(d.devices.keyboard.labels)
	d.dirty = true
}
