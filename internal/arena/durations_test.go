package arena

import (
	"testing"
	"time"
)

func TestTheMedianIsCloseAtEveryScale(t *testing.T) {
	var none Durations
	if got := none.Median(); got != 0 {
		t.Errorf("the median of none is %v", got)
	}
	for middle := 20 * time.Millisecond; middle < 7*24*time.Hour; middle += middle / 7 {
		var d Durations
		for _, duration := range []time.Duration{1000 * time.Hour, middle * 3 / 2, 0, middle / 2} {
			d.add(duration)
		}
		if got := d.Median(); (got - middle).Abs() > durationUnit/2+middle/1000 {
			t.Errorf("got %v, want %v", got, middle)
		}
	}
}
