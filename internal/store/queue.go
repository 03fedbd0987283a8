package store

import (
	"slices"
	"sync"
	"time"
)

// retryEvery is how often a write that failed is tried again.
const retryEvery = 5 * time.Second

type job struct {
	key string
	run func() error
}

// queue runs jobs in order on a goroutine of its own. A job replaces the one with its key that
// is waiting or has failed, so a slow or full disk builds no backlog.
type queue struct {
	mu      sync.Mutex
	waiting []job

	wake, stop, stopped chan struct{}
	stopOnce            sync.Once
}

func startQueue(report func(error)) *queue {
	q := &queue{waiting: make([]job, 0, 16), wake: make(chan struct{}, 1), stop: make(chan struct{}), stopped: make(chan struct{})}
	go q.work(report)
	return q
}

func without(jobs []job, key string) []job {
	return slices.DeleteFunc(jobs, func(j job) bool { return j.key == key })
}

func (q *queue) put(key string, run func() error) {
	q.mu.Lock()
	q.waiting = append(without(q.waiting, key), job{key, run})
	q.mu.Unlock()
	select {
	case q.wake <- struct{}{}:
	default:
	}
}

// take empties the queue but keeps its room, so that put need not allocate.
func (q *queue) take() []job {
	q.mu.Lock()
	defer q.mu.Unlock()
	jobs := slices.Clone(q.waiting)
	q.waiting = slices.Delete(q.waiting, 0, len(jobs))
	return jobs
}

func (q *queue) work(report func(error)) {
	defer close(q.stopped)
	ticker := time.NewTicker(retryEvery)
	defer ticker.Stop()
	var failed []job
	for last := false; !last; {
		retry := true
		select {
		case <-q.wake:
			retry = false
		case <-ticker.C:
		case <-q.stop:
			last = true
		}
		jobs := q.take()
		for _, j := range jobs {
			failed = without(failed, j.key)
		}
		if retry {
			jobs, failed = append(failed, jobs...), nil
		}
		for _, j := range jobs {
			if err := j.run(); err != nil {
				report(err)
				failed = append(failed, j)
			}
		}
	}
}

// close runs what is waiting, tries what has failed once more, and returns when that is done.
func (q *queue) close() {
	q.stopOnce.Do(func() { close(q.stop) })
	<-q.stopped
}
