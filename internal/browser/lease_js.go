package main

import (
	"errors"
	"math/rand/v2"
	"strconv"
	"time"

	"snakeduel/internal/disk"
)

// A lock is an item with its holder's mark. That of a tab which has crashed lapses.
const (
	renewal = 2 * time.Second
	lapse   = 3 * renewal
)

func (s *storage) Lock(path string, wait time.Duration) (unlock func(), err error) {
	mark := strconv.FormatUint(rand.Uint64(), 36)
	take := func() error {
		if s.IsLocked(path) {
			return disk.ErrBusy
		}
		return s.Write(path, []byte(mark))
	}
	for deadline := time.Now().Add(wait); ; time.Sleep(retry) {
		if err = s.inTurn(take); err == nil {
			break
		} else if !errors.Is(err, disk.ErrBusy) || time.Now().After(deadline) {
			return nil, err
		}
	}
	ours := func() bool {
		found, _, _ := s.get(path)
		return found == mark
	}
	var renew *time.Timer
	renew = time.AfterFunc(renewal, func() {
		if ours() {
			_ = s.Write(path, []byte(mark)) // it takes no more room than it had
			renew.Reset(renewal)
		}
	})
	return func() {
		if renew.Stop(); ours() {
			_ = s.Remove(path)
		}
	}, nil
}

func (s *storage) IsLocked(path string) bool {
	_, written, exists := s.get(path)
	return exists && time.Since(written).Abs() < lapse
}
