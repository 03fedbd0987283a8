package render

import (
	"slices"
	"testing"
	"time"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
)

func TestAStillPictureIsDrawnOnlyWhenItIsLost(t *testing.T) {
	r := newRig(t, "a")
	if r.run(time.Second); len(r.shown) != 1 || r.polls > 25 {
		t.Errorf("%d frames and %d polls in a second", len(r.shown), r.polls)
	}
	r.Exposed = true
	if r.run(time.Second); len(r.shown) != 2 {
		t.Errorf("%d frames after it was exposed", len(r.shown))
	}
}

func TestTicksKeepTimeBetweenEvenFrames(t *testing.T) {
	r := newRig(t, "a")
	r.app.view.Moving, r.app.tick = true, 45*ms
	r.run(10 * time.Second)
	if len(r.shown) < 600 || len(r.shown) > 610 || r.app.late > r.drawTime {
		t.Errorf("%d frames, and a tick was %v late", len(r.shown), r.app.late)
	}
	for i := 3; i < len(r.shown); i++ {
		if took := r.shown[i].Sub(r.shown[i-1]); took != r.driver.pacer.period {
			t.Fatalf("frame %d took %v", i, took)
		}
	}
}

func TestSlowFramesStillPollAndShowAndLoseNoTime(t *testing.T) {
	r := newRig(t, "a")
	r.app.view.Moving, r.drawTime = true, 250*ms
	r.run(10 * time.Second)
	r.KeyDown('W', false)
	r.hears(input.Press('W'))
	if len(r.shown) < 40 || r.polls < 40 || r.app.elapsed < 10*time.Second || r.app.frame.FrameTime != r.drawTime {
		t.Errorf("%d frames of %v and %d polls in %v", len(r.shown), r.app.frame.FrameTime, r.polls, r.app.elapsed)
	}
}

// A browser calls Step at its own beat, and never asks how long to wait.
func TestEveryStepAtTheMonitorsBeatShowsAFrame(t *testing.T) {
	r := newRig(t, "a")
	r.app.view.Moving = true
	for beat, i := r.now, 0; i < 600; i++ {
		beat = beat.Add(time.Second / 60)
		r.now = beat
		r.driver.Step()
	}
	if len(r.shown) != 601 {
		t.Errorf("%d frames in 601 steps", len(r.shown))
	}
}

func TestAMinimisedWindowIsNotDrawnUntilItIsBack(t *testing.T) {
	r := newRig(t, "a")
	r.Minimised, r.app.view.Moving = true, true
	if r.run(time.Second); len(r.shown) != 1 || r.polls > 25 || !r.app.frame.Minimised {
		t.Errorf("%d frames and %d polls", len(r.shown), r.polls)
	}
	r.Minimised, r.app.view.Moving = false, false
	if r.run(time.Second); len(r.shown) != 2 {
		t.Errorf("%d frames once it is back", len(r.shown))
	}
}

func TestFullscreenAndQuittingFollowTheView(t *testing.T) {
	r := newRig(t, "a")
	for _, on := range []bool{true, true, false} {
		if r.app.view.Fullscreen = on; !r.driver.Step() {
			t.Error("it stopped by itself")
		}
	}
	if !slices.Equal(r.fullscreen, []bool{true, false}) {
		t.Errorf("the back end was asked for %v", r.fullscreen)
	}
	r.Closed = true
	closed := !r.driver.Step()
	r.Closed, r.app.view.Quit = false, true
	if quit := !r.driver.Step(); !closed || !quit {
		t.Errorf("closing stops it: %v; quitting stops it: %v", closed, quit)
	}
}

func TestTheSpeakerIsOpenOnlyWhileItIsNeeded(t *testing.T) {
	r := newRig(t, "a")
	r.app.handle = func(input.Event) { r.app.view.Cues = append(r.app.view.Cues, view.Cue{}, view.Cue{Silent: true}) }
	press := func() {
		r.KeyDown('W', false)
		r.run(time.Second)
	}
	if press(); r.opened != 0 {
		t.Error("it was opened with the sound off")
	}
	r.app.view.Look.Volume = 0.5
	if press(); !r.sounding || r.loaded != int(view.CueKinds) || !slices.Equal(r.played, []float32{0.25}) {
		t.Errorf("it loaded %d sounds, and played at %v", r.loaded, r.played)
	}
	if r.run(restAfter); r.sounding {
		t.Error("it stays open in silence")
	}
	r.noSpeaker = true
	press()
	if press(); r.opened != 2 || len(r.played) != 1 {
		t.Errorf("with no device it was opened %d times in all, and played %v", r.opened, r.played)
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	r := newRig(t, "a", "b")
	r.app.view.Moving = true
	item := r.place(input.Clicked, 1)
	if allocations := testing.AllocsPerRun(100, func() {
		r.shown, r.app.events = r.shown[:0], r.app.events[:0]
		r.KeyDown('W', false)
		r.Type('w')
		r.KeyUp('W')
		r.click(item)
		r.run(17 * ms)
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
