package render

import "time"

// headroom is how many times its usual length a drawing may take without making its frame late.
const headroom = 3

// pacer spaces frames evenly where there is no vsync to do it: a picture is drawn a little ahead,
// and held until it is due. It reads no clock.
type pacer struct {
	period time.Duration
	cost   time.Duration // of the last drawing
	due    time.Time     // when the next picture may be shown
	last   time.Time     // when one was shown; zero while the picture is still
}

// follow sets a pace just over the monitor's, so that vsync rules where it works.
func (p *pacer) follow(refreshRate int) {
	p.period = time.Second / time.Duration(max(refreshRate, 60)) * 99 / 100
}

// drawAt is as late as is safe, so that a quick machine shows the newest input.
func (p *pacer) drawAt() time.Time { return p.due.Add(-headroom * p.cost) }

func (p *pacer) moving() bool { return !p.last.IsZero() }
func (p *pacer) rest()        { p.last = time.Time{} }

// shown notes a frame, and gives the time since the one before it: 0 after a rest.
func (p *pacer) shown(now time.Time) (frameTime time.Duration) {
	if p.moving() {
		frameTime = now.Sub(p.last)
	}
	// Time lost beyond one frame is not made up. Under vsync that leaves the next frame always due.
	if p.last, p.due = now, p.due.Add(p.period); p.due.Before(now) {
		p.due = now
	}
	return frameTime
}
