package app

import (
	"log/slog"
	"time"

	"snakeduel/internal/view"
)

const frameBucket = 100 * time.Microsecond

// timing is how evenly frames and ticks have come.
type timing struct {
	view.Timing

	buckets [longestFrame/frameBucket + 1]int // all frames, by duration
	frames  int
	total   time.Duration
	worst   time.Duration
	keys    int
}

func (t *timing) addFrame(took time.Duration) {
	if took == 0 {
		return
	}
	t.Frames.Add(took)
	t.buckets[min(took, longestFrame)/frameBucket]++
	t.frames++
	t.total += took
	t.worst = max(t.worst, took)
}

// percentile is the time that this many frames in a hundred did not exceed.
func (t *timing) percentile(percent int) time.Duration {
	seen := 0
	for i, count := range t.buckets[:len(t.buckets)-1] {
		if seen += count; seen*100 >= t.frames*percent {
			return min(time.Duration(i+1)*frameBucket, t.worst)
		}
	}
	return t.worst
}

func (t *timing) log(log *slog.Logger) {
	ms := func(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
	log.Info("frames", "count", t.frames, "mean_ms", ms(t.total/time.Duration(max(t.frames, 1))),
		"median_ms", ms(t.percentile(50)), "p99_ms", ms(t.percentile(99)), "worst_ms", ms(t.worst), "keys", t.keys)
}

func (a *App) toggleDebug() {
	if a.view.Debug == nil {
		a.view.Debug = &a.timing.Timing
	} else {
		a.view.Debug = nil
	}
}
