package arena

import (
	"math/bits"
	"time"
)

const (
	durationUnit = 10 * time.Millisecond
	octaveBits   = 10 // each doubling of time has 1024 bins
	octaves      = 18 // enough for two weeks
)

// Durations counts lengths of time in fixed memory: to 10 ms up to 20 s, and to 0.1% past that.
type Durations struct {
	count int
	bins  [octaves << octaveBits]uint32
}

func (d *Durations) add(duration time.Duration) {
	units := uint64((duration + durationUnit/2) / durationUnit)
	coarseness := max(bits.Len64(units)-octaveBits-1, 0)
	d.bins[min(coarseness<<octaveBits+int(units>>coarseness), len(d.bins)-1)]++
	d.count++
}

// Median is the middle duration, or the mean of the middle two. It is 0 if there are none.
func (d *Durations) Median() time.Duration { return (d.nth((d.count+1)/2) + d.nth(d.count/2+1)) / 2 }

// nth counts from 1 and from the shortest.
func (d *Durations) nth(n int) time.Duration {
	for bin, count := range &d.bins {
		if n -= int(count); n <= 0 {
			coarseness := max(bin>>octaveBits-1, 0)
			return time.Duration(bin-coarseness<<octaveBits) << coarseness * durationUnit
		}
	}
	return 0
}
