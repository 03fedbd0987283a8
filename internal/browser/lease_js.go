package main

import (
	"math/rand/v2"
	"strconv"
	"time"

	"snakeduel/internal/disk"
)

// Browsers have no locks on plain http, so a tab writes its mark, waits for any other tab's to
// arrive, and has the lock if its own is still there. A mark that is not renewed lapses.
const (
	settling = 150 * time.Millisecond
	renewal  = 2 * time.Second
	lapse    = 3 * renewal
)

func (s *storage) Lock(path string, wait time.Duration) (unlock func(), err error) {
	mark := strconv.FormatUint(rand.Uint64(), 36)
	ours := func() bool {
		found, _, _ := s.get(path)
		return found == mark
	}
	for deadline := time.Now().Add(wait); !ours(); {
		pause := time.After(settling)
		switch {
		case !s.IsLocked(path):
			if err := s.Write(path, []byte(mark)); err != nil {
				return nil, err
			}
			select {
			case <-pause:
			case <-s.haste:
			}
		case time.Now().Before(deadline):
			<-pause
		default:
			return nil, disk.ErrBusy
		}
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

// inHaste does work without waiting for marks to settle, since a page that is closing gets no
// more time.
func (s *storage) inHaste(work func()) {
	close(s.haste)
	work()
	s.haste = make(chan struct{})
}
