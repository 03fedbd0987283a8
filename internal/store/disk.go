package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/gofrs/flock"
	"github.com/natefinch/atomic"

	"snakeduel/internal/replay"
)

// lockWait bounds the wait for another copy of the game, which may have been suspended.
const lockWait = 3 * time.Second

func missing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// readJSON reads a file that opens with a replay.Header. Its errors name the file.
func readJSON(format replay.FileFormat, path string, into any) error {
	data, err := format.Read(path)
	if err == nil {
		err = format.Unmarshal(data, into)
	}
	return under(path, err)
}

// write replaces a file whole or not at all, and makes its folder.
func write(path string, data []byte) error {
	// A rename would go over a read-only file.
	if info, err := os.Stat(path); err == nil && info.Mode().Perm()&0o200 == 0 {
		return notice(path + " is read-only, so it is left as it is. Play goes on.")
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}

func remove(path string) error {
	if err := os.Remove(path); !missing(err) {
		return err
	}
	return nil
}

var errBusy = errors.New("another copy of the game is using the files")

// acquire takes a lock that the system lets go when this process ends, however it ends.
func acquire(path string, wait time.Duration) (*flock.Flock, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), wait)
	defer cancel()
	lock := flock.New(path)
	_, err := lock.TryLockContext(ctx, 2*time.Millisecond)
	if errors.Is(err, context.DeadlineExceeded) {
		err = errBusy
	}
	return lock, err
}

// locked does something while no other copy of the game does.
func locked(path string, do func() error) error {
	lock, err := acquire(path, lockWait)
	if err != nil {
		return err
	}
	defer func() { _ = lock.Close() }() // at worst it is let go at exit
	return do()
}

// isHeld reports whether a lock is taken, and creates nothing.
func isHeld(path string) bool {
	probe := flock.New(path, flock.SetFlag(os.O_RDONLY))
	free, err := probe.TryRLock()
	_ = probe.Close()
	return err == nil && !free
}

// folder holds one file for each game.
type folder struct{ dir, extension string }

func (f folder) file(id GameID) string { return filepath.Join(f.dir, string(id)+f.extension) }

// newestFirst lists the games by when their files were written.
func (f folder) newestFirst() []GameID {
	entries, _ := os.ReadDir(f.dir) // what cannot be listed is left alone
	written := map[GameID]time.Time{}
	var ids []GameID
	for _, entry := range entries {
		name, ok := strings.CutSuffix(entry.Name(), f.extension)
		if info, err := entry.Info(); err == nil && ok && GameID(name).valid() {
			ids, written[GameID(name)] = append(ids, GameID(name)), info.ModTime()
		}
	}
	slices.SortFunc(ids, func(a, b GameID) int { return cmp.Or(written[b].Compare(written[a]), cmp.Compare(b, a)) })
	return ids
}

// sweep removes the temporary files that a killed game left long ago: a game's file name
// with digits after it.
func (f folder) sweep() {
	entries, _ := os.ReadDir(f.dir)
	for _, entry := range entries {
		name, digits, _ := strings.Cut(entry.Name(), f.extension)
		if !GameID(name).valid() || digits == "" || strings.Trim(digits, "0123456789") != "" {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(f.dir, entry.Name()))
		}
	}
}
