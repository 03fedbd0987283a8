package store

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"snakeduel/internal/disk"
	"snakeduel/internal/records"
	"snakeduel/internal/replay"
	"snakeduel/internal/yield"
)

// keptWatched is twice as many as are listed, since a screen may still show an older list.
const keptWatched = 2 * records.RecentWatched

// Replays is every kept replay, newest first, with those that are yet to be written. It is slow.
func (s *Store) Replays() []records.Kept {
	s.writing.Lock()
	defer s.writing.Unlock()
	ended := map[string]time.Time{}
	var kept []records.Kept
	s.mu.Lock()
	for _, e := range s.endings {
		if e.result.Replay != "" {
			kept = append(kept, records.Kept{Path: e.result.Replay, Time: e.result.Time, Watched: e.game.Mode == records.Watch})
		}
	}
	for _, m := range s.records.Recent {
		ended[m.Replay] = m.Time
	}
	s.mu.Unlock()
	unwritten := kept
	for _, mode := range []records.Mode{records.Play, records.Watch} {
		dir := s.places.replays(mode).dir
		for _, name := range s.medium.List(dir) {
			path := filepath.Join(dir, name)
			if filepath.Ext(path) != replay.Extension || slices.ContainsFunc(unwritten, func(k records.Kept) bool { return k.Path == path }) {
				continue
			}
			at, known := ended[path]
			if !known {
				at = s.timeOf(path)
			}
			kept = append(kept, records.Kept{Path: path, Time: at, Watched: mode == records.Watch})
		}
	}
	slices.SortFunc(kept, func(a, b records.Kept) int { return cmp.Or(b.Time.Compare(a.Time), cmp.Compare(b.Path, a.Path)) })
	return kept
}

// timeOf prefers the time in a file's name, which costs nothing to read and survives a copy.
func (s *Store) timeOf(path string) time.Time {
	began, ours := records.GameID(strings.TrimSuffix(filepath.Base(path), replay.Extension)).Began()
	if ours {
		return began
	}
	modified, _ := s.medium.Modified(path)
	return modified
}

// ReadReplay reads and verifies any replay file, or a kept one that is yet to be written. Its
// errors name the file. It is slow.
func (s *Store) ReadReplay(path string) (*replay.Recording, error) {
	yield.Point()
	if e := s.endingAt(path); e != nil {
		return e.game.Recording.Clone(), nil
	}
	return read(s.medium, path, replay.Format, replay.Decode)
}

func (s *Store) endingAt(path string) *ending {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, e := range s.endings {
		if e.result.Replay == path && path != "" {
			return e
		}
	}
	return nil
}

// DeleteReplay deletes one of Replays. Its match stays in the records, without a replay. It is slow.
func (s *Store) DeleteReplay(path string) error {
	dir := filepath.Dir(path)
	if filepath.Ext(path) != replay.Extension || dir != s.places.replays(records.Play).dir && dir != s.places.replays(records.Watch).dir {
		return fmt.Errorf("%s is not one of the game's own replays, so it is left as it is", path)
	}
	s.writing.Lock()
	defer s.writing.Unlock()
	if err := s.medium.Remove(path); err != nil {
		return fmt.Errorf("cannot delete %s: %w", path, disk.Cause(err))
	}
	if e := s.endingAt(path); e != nil {
		s.mu.Lock()
		e.result.Replay = ""
		s.mu.Unlock()
	}
	s.loadRecords()
	return nil
}

// pruneWatched removes the oldest watched matches, but never a listed one, whatever the clock
// said when the others were saved.
func (s *Store) pruneWatched() {
	watched, listed := s.places.replays(records.Watch), s.Records()
	ids := s.games(watched)
	surplus := len(ids) - keptWatched
	for _, id := range ids {
		if surplus > 0 && !listed.Lists(id) {
			// What stays is tried again next time. A result is there if records.json cannot be read.
			_, _ = s.medium.Remove(watched.file(id)), s.medium.Remove(s.places.results().file(id))
			surplus--
		}
	}
}
