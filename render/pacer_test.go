package render

import (
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

const ms = time.Millisecond

// frameTimes runs a pacer over drawings of those lengths. A swap returns when swapped says.
func frameTimes(p *pacer, costs []time.Duration, swapped func(asked time.Time) time.Time) (times []time.Duration) {
	now := time.Unix(1, 0)
	waitFor := func(then time.Time) { now = now.Add(max(then.Sub(now), 0)) }
	for _, cost := range costs {
		waitFor(p.drawAt())
		now, p.cost = now.Add(cost), cost
		waitFor(p.due)
		now = swapped(now)
		times = append(times, p.shown(now))
	}
	return times
}

func atOnce(asked time.Time) time.Time { return asked }

func TestFramesComeEvenlyThoughDrawingVaries(t *testing.T) {
	got := frameTimes(&pacer{period: 16 * ms}, []time.Duration{5 * ms, 5 * ms, 5 * ms, 14 * ms, 5 * ms, 12 * ms, 6 * ms}, atOnce)
	if diff := cmp.Diff(slices.Repeat([]time.Duration{16 * ms}, 4), got[3:]); diff != "" {
		t.Error(diff)
	}
}

func TestAStallIsNotFollowedByABurst(t *testing.T) {
	got := frameTimes(&pacer{period: 16 * ms}, []time.Duration{ms, ms, 200 * ms, ms, ms, ms}, atOnce)
	if diff := cmp.Diff([]time.Duration{ms, 15 * ms, 16 * ms}, got[3:]); diff != "" {
		t.Error(diff)
	}
}

func TestVsyncSetsThePaceWhereItWorks(t *testing.T) {
	for _, rate := range []int{60, 75, 144} {
		var p pacer
		p.follow(rate)
		refresh := time.Second / time.Duration(rate)
		unseen := refresh * 3 / 4 // what a slow GPU has left to do when the swap is asked for
		nextRefresh := func(asked time.Time) time.Time { return asked.Add(unseen).Truncate(refresh).Add(refresh) }
		got := frameTimes(&p, slices.Repeat([]time.Duration{ms}, 1000), nextRefresh)[1:]
		if slices.Min(got) != refresh || slices.Max(got) != refresh {
			t.Errorf("at %d Hz frames took from %v to %v, want %v", rate, slices.Min(got), slices.Max(got), refresh)
		}
	}
}

func TestAPictureAfterARestIsDrawnAndShownAtOnce(t *testing.T) {
	p, then := pacer{period: 16 * ms, cost: ms}, time.Unix(1, 0)
	p.shown(then)
	p.rest()
	now := then.Add(time.Second)
	if p.drawAt().After(now) || p.due.After(now) {
		t.Errorf("it waits until %v", p.due)
	}
	if took := p.shown(now); took != 0 {
		t.Errorf("the rest counts as a frame of %v", took)
	}
}
