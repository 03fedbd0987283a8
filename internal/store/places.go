package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"snakeduel/internal/disk"
	"snakeduel/internal/records"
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
	return allIn(dir)
}

func allIn(dir string) places { return places{dir, dir, dir, filepath.Join(dir, "gifs")} }

func (p places) settings() string        { return filepath.Join(p.config, "settings.toml") }
func (p places) window() string          { return filepath.Join(p.state, "window.json") }
func (p places) records() string         { return filepath.Join(p.data, "records.json") }
func (p places) puzzles() string         { return filepath.Join(p.data, "puzzles.json") }
func (p places) puzzleNews() folder      { return folder{filepath.Join(p.data, "puzzles"), ".json"} }
func (p places) lock(name string) string { return filepath.Join(p.data, "locks", name+".lock") }
func (p places) unfinished() folder      { return folder{filepath.Join(p.data, "unfinished"), ".json"} }
func (p places) results() folder         { return folder{filepath.Join(p.data, "results"), ".json"} }

// replays is the folder for the replays of a mode.
func (p places) replays(mode records.Mode) folder {
	dir := "replays"
	if mode == records.Watch {
		dir = filepath.Join(dir, "watched")
	}
	return folder{filepath.Join(p.data, dir), replay.Extension}
}

// Reads reports whether a path leads to one of the files that the game reads when it starts,
// or would if it were there.
func (s *Store) Reads(path string) bool {
	return slices.ContainsFunc([]string{s.places.settings(), s.places.window(), s.places.records(), s.places.puzzles()}, func(ours string) bool {
		return disk.Same(path, ours)
	})
}

// SavePicture saves a picture under a name such as "round-2.gif", with a number added so that no
// earlier one is replaced. It is slow.
func (s *Store) SavePicture(name string, gif []byte) (path string, err error) {
	name = strings.Map(func(c rune) rune {
		if c < ' ' || strings.ContainsRune(`/\:*?"<>|`, c) {
			return '-'
		}
		return c
	}, name)
	if path, err = s.medium.Deliver(filepath.Join(s.places.pictures, name), gif); err != nil {
		return "", fmt.Errorf("cannot save %s in %s: %w", name, s.places.pictures, disk.Cause(err))
	}
	return path, nil
}
