package player

import (
	"context"
	"sync"
)

// Pool runs slow work beside a frame loop, and behind it: frames come first.
type Pool struct {
	ctx     context.Context
	cancel  context.CancelFunc
	working sync.WaitGroup
	wake    chan struct{}
}

// NewPool makes one with no work.
func NewPool() *Pool {
	ctx, cancel := context.WithCancel(context.Background())
	return &Pool{ctx: ctx, cancel: cancel, wake: make(chan struct{}, 1)}
}

// Context ends when the pool is closed.
func (p *Pool) Context() context.Context { return p.ctx }

// Go starts work on a thread of its own.
func (p *Pool) Go(work func()) {
	p.working.Go(func() {
		giveWay()
		work()
	})
}

// Rouse tells the frame loop that a result is ready.
func (p *Pool) Rouse() {
	select {
	case p.wake <- struct{}{}:
	default:
	}
}

// Wake receives after a Rouse.
func (p *Pool) Wake() <-chan struct{} { return p.wake }

// Close ends the Context, and waits for all work to return.
func (p *Pool) Close() {
	p.cancel()
	p.working.Wait()
}
