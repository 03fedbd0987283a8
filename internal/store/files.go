package store

import (
	"errors"
	"path/filepath"
	"strings"
	"time"

	"snakeduel/internal/disk"
	"snakeduel/internal/records"
)

// lockWait bounds the wait for another copy of the game, which may have been suspended.
const lockWait = 3 * time.Second

// rewrite writes a file that people may protect from the game.
func (s *Store) rewrite(path string, data []byte) error {
	err := s.medium.Write(path, data)
	if errors.Is(err, disk.ErrReadOnly) {
		return leftAlone(path + " is read-only, so it is left as it is. Play goes on.")
	}
	return err
}

// locked does something while no other copy of the game does.
func (s *Store) locked(name string, do func() error) error {
	unlock, err := s.medium.Lock(s.places.lock(name), lockWait)
	if err != nil {
		return err
	}
	defer unlock()
	return do()
}

// folder holds one file for each game.
type folder struct{ dir, extension string }

func (f folder) file(id records.GameID) string { return filepath.Join(f.dir, string(id)+f.extension) }

// games lists a folder's files that are named after one, in the order in which they began.
func (s *Store) games(f folder) (ids []records.GameID) {
	for _, file := range s.medium.List(f.dir) {
		if name, ok := strings.CutSuffix(file, f.extension); ok && records.GameID(name).Valid() {
			ids = append(ids, records.GameID(name))
		}
	}
	return ids
}

// sweep removes the temporary files that a killed game left long ago: a game's file name
// with digits after it.
func (s *Store) sweep(f folder) {
	for _, file := range s.medium.List(f.dir) {
		name, digits, _ := strings.Cut(file, f.extension)
		if !records.GameID(name).Valid() || digits == "" || strings.Trim(digits, "0123456789") != "" {
			continue
		}
		path := filepath.Join(f.dir, file)
		if at, exists := s.medium.Modified(path); exists && time.Since(at) > time.Hour {
			_ = s.medium.Remove(path)
		}
	}
}
