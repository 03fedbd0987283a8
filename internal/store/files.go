package store

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"snakeduel/internal/disk"
	"snakeduel/internal/records"
)

// lockWait bounds the wait for another copy of the game, which may have been suspended.
const lockWait = 3 * time.Second

// write is disk.Write, which also makes the folder.
func write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return disk.Write(path, data)
}

// rewrite is write for a file that people may protect from the game.
func rewrite(path string, data []byte) error {
	err := write(path, data)
	if errors.Is(err, disk.ErrReadOnly) {
		return leftAlone(path + " is read-only, so it is left as it is. Play goes on.")
	}
	return err
}

// locked does something while no other copy of the game does.
func (s *Store) locked(name string, do func() error) error {
	unlock, err := disk.Lock(s.places.lock(name), lockWait)
	if err != nil {
		return err
	}
	defer unlock()
	return do()
}

// folder holds one file for each game.
type folder struct{ dir, extension string }

func (f folder) file(id records.GameID) string { return filepath.Join(f.dir, string(id)+f.extension) }

// games lists the files that are named after one, in the order in which they began.
func (f folder) games() (ids []records.GameID) {
	entries, _ := os.ReadDir(f.dir) // what cannot be listed is left alone
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), f.extension); ok && records.GameID(name).Valid() {
			ids = append(ids, records.GameID(name))
		}
	}
	return ids
}

// sweep removes the temporary files that a killed game left long ago: a game's file name
// with digits after it.
func (f folder) sweep() {
	entries, _ := os.ReadDir(f.dir)
	for _, entry := range entries {
		name, digits, _ := strings.Cut(entry.Name(), f.extension)
		if !records.GameID(name).Valid() || digits == "" || strings.Trim(digits, "0123456789") != "" {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(f.dir, entry.Name()))
		}
	}
}
