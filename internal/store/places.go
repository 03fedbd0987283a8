package store

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/natefinch/atomic"

	"snakeduel/internal/replay"
)

// places knows where each file is kept.
type places struct{ config, data, state, pictures string }

func usualPlaces() places {
	if home := os.Getenv("SNAKEDUEL_HOME"); home != "" {
		return placesIn(home)
	}
	ours := func(dir string) string { return filepath.Join(dir, "snakeduel") }
	return places{ours(xdg.ConfigHome), ours(xdg.DataHome), ours(xdg.StateHome), filepath.Join(xdg.UserDirs.Pictures, "Snake Duel")}
}

func placesIn(dir string) places {
	if whole, err := filepath.Abs(dir); err == nil {
		dir = whole
	}
	return places{dir, dir, dir, filepath.Join(dir, "gifs")}
}

func (p places) settings() string        { return filepath.Join(p.config, "settings.toml") }
func (p places) window() string          { return filepath.Join(p.state, "window.json") }
func (p places) records() string         { return filepath.Join(p.data, "records.json") }
func (p places) lock(name string) string { return filepath.Join(p.data, "locks", name+".lock") }
func (p places) unfinished() folder      { return folder{filepath.Join(p.data, "unfinished"), ".json"} }
func (p places) results() folder         { return folder{filepath.Join(p.data, "results"), ".json"} }

// replays is the folder for the replays of a mode.
func (p places) replays(mode Mode) folder {
	dir := "replays"
	if mode == Watch {
		dir = filepath.Join(dir, "watched")
	}
	return folder{filepath.Join(p.data, dir), replay.Extension}
}

// ExportPath is where to write a picture with that name, such as "round-2.gif". Its folder
// exists if it could be made, and a number is added so that no earlier picture is replaced.
func (s *Store) ExportPath(name string) string {
	_ = os.MkdirAll(s.places.pictures, 0o755) // writing the picture reports a failure
	extension := filepath.Ext(name)
	stem := strings.Map(func(c rune) rune {
		if c < ' ' || strings.ContainsRune(`/\:*?"<>|`, c) {
			return '-'
		}
		return c
	}, strings.TrimSuffix(name, extension))
	file := filepath.Join(s.places.pictures, stem+extension)
	for n := 2; exists(file); n++ {
		file = filepath.Join(s.places.pictures, fmt.Sprintf("%s-%d%s", stem, n, extension))
	}
	return file
}

// WritePicture saves a picture, whole or not at all.
func WritePicture(path string, data []byte) error {
	if err := atomic.WriteFile(path, bytes.NewReader(data)); err != nil {
		return fmt.Errorf("cannot save %s: %w", path, err)
	}
	return os.Chmod(path, 0o644) // a picture is for sharing, unlike the private file that an atomic write makes
}
