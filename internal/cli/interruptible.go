package cli

import (
	"context"
	"errors"
)

var errInterrupted = errors.New("interrupted")

// interruptible waits for read, unless ctx ends first. Opening or reading a pipe can block for
// ever and cannot be cancelled, so read is then left to end with the process: it must change nothing.
func interruptible[T any](ctx context.Context, read func() (T, error)) (T, error) {
	var value T
	finished := make(chan error, 1)
	go func() {
		var err error
		value, err = read()
		finished <- err
	}()
	select {
	case err := <-finished:
		return value, err
	case <-ctx.Done():
		return *new(T), errInterrupted
	}
}
