package store

import (
	"os"
	"path/filepath"
	"time"

	"snakeduel/internal/disk"
	"snakeduel/internal/fileformat"
)

// Medium is where a store's files are: a disk, or a browser's storage. Other copies of the game
// may be using it too. Its errors are those of package disk.
type Medium interface {
	Text(path string, format fileformat.Format) ([]byte, error)
	// Write makes or replaces a file, whole or not at all.
	Write(path string, data []byte) error
	// Deliver leaves a file for the user, at path or as near as replaces nothing, and says where.
	Deliver(path string, data []byte) (string, error)
	Remove(path string) error
	// List names what is in a folder, in order. What cannot be listed has nothing.
	List(dir string) []string
	Modified(path string) (at time.Time, exists bool)

	// Lock takes a lock that does not outlast this copy of the game.
	Lock(path string, wait time.Duration) (unlock func(), err error)
	IsLocked(path string) bool
}

func read[T any](from Medium, path string, format fileformat.Format, decode func([]byte) (T, error)) (T, error) {
	return disk.Decode(from.Text, path, format, decode)
}

func (s *Store) exists(path string) bool {
	_, exists := s.medium.Modified(path)
	return exists
}

// onDisk is the Medium of the system's own files.
type onDisk struct{}

func (onDisk) Text(path string, format fileformat.Format) ([]byte, error) {
	return disk.Text(path, format)
}

func (onDisk) Write(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return disk.Write(path, data)
}

func (onDisk) Deliver(path string, data []byte) (string, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return "", err
	}
	return disk.WriteNew(path, data)
}

func (onDisk) List(dir string) (names []string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func (onDisk) Modified(path string) (time.Time, bool) {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}, false
	}
	return info.ModTime(), true
}

func (onDisk) Remove(path string) error                             { return disk.Remove(path) }
func (onDisk) Lock(path string, wait time.Duration) (func(), error) { return disk.Lock(path, wait) }
func (onDisk) IsLocked(path string) bool                            { return disk.IsLocked(path) }
