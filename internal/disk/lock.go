package disk

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
)

// ErrBusy is the failure to get a lock in time.
var ErrBusy = errors.New("another copy of the game is using the files")

// Lock takes a lock that the system lets go when this process ends, however it ends. It makes the
// lock's file and folder.
func Lock(path string, wait time.Duration) (unlock func(), err error) {
	if err := checkLockable(path); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), wait)
	defer cancel()
	lock := flock.New(path)
	if _, err = lock.TryLockContext(ctx, 2*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		err = ErrBusy
	}
	return func() { _ = lock.Close() }, err // at worst it is let go at exit
}

// IsLocked reports whether a lock is taken, and creates nothing.
func IsLocked(path string) bool {
	if checkLockable(path) != nil {
		return false
	}
	probe := flock.New(path, flock.SetFlag(os.O_RDONLY))
	free, err := probe.TryRLock()
	_ = probe.Close()
	return err == nil && !free
}

func checkLockable(path string) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return &fs.PathError{Op: "lock", Path: path, Err: errors.New(path + " is not a file")}
	}
	return nil
}
