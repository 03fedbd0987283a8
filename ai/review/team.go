package review

import (
	"context"
	"sync"
	"sync/atomic"

	"snakeduel/ai"
)

// Helpers is how a review may spread its work. It starts no goroutine itself, so its caller
// decides at what priority it runs. With the zero value it works on the caller's goroutine alone.
type Helpers struct {
	Count int // how many may work beside the caller

	// Go has work run on another goroutine. It may be queued for any time: a review never waits
	// for a helper that has not begun.
	Go func(work func())

	// Thrift, if set, divides the effort, for a machine that is far slower. The verdict may then differ.
	Thrift int
}

// team is the caller and its helpers, and the analysts that they are not using.
type team struct {
	Helpers
	idle chan *ai.Analyst
}

func newTeam(helpers Helpers) *team { return &team{helpers, make(chan *ai.Analyst, helpers.Count+1)} }

// share has that many jobs done, and returns once they are. After ctx ends, they are skipped.
func (t *team) share(ctx context.Context, jobs int, do func(a *ai.Analyst, job int)) {
	var next atomic.Int64
	var left sync.WaitGroup
	left.Add(jobs)
	work := func() {
		for job := int(next.Add(1)) - 1; job < jobs; job = int(next.Add(1)) - 1 {
			if ctx.Err() == nil {
				a := t.analyst()
				do(a, job)
				t.idle <- a
			}
			left.Done()
		}
	}
	for range min(t.Count, jobs-1) {
		t.Go(work)
	}
	work()
	left.Wait()
}

func (t *team) analyst() *ai.Analyst {
	select {
	case a := <-t.idle:
		return a
	default:
		return ai.NewAnalyst()
	}
}
