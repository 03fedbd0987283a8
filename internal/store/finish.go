package store

import (
	"fmt"
	"slices"
	"time"

	"snakeduel/internal/records"
	"snakeduel/match"
)

// A finished game is counted exactly once, wherever the program is killed:
//
//  1. Its replay is written.
//  2. Its result is written to a file of its own. From here on it is part of the records,
//     and its save is no longer offered.
//  3. Under a lock, the waiting results are added to records.json, which lists them as counted.
//  4. Their saves are removed, and then the results.

// An ending is a finished game that the disk has yet to take.
type ending struct {
	game     records.Game
	result   records.Match // if the game is worth keeping; without a Replay once that is deleted
	unplayed bool          // this run only found its save, and added nothing
}

// Finish ends a game for good, played out or abandoned. If it is worth keeping its result is
// recorded and its replay kept. Its save is removed, and its ID is ignored from then on.
func (s *Store) Finish(game records.Game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.ended[game.ID] && (game.Mode != records.Watch || !s.records.Lists(game.ID)) {
		game.Recording = game.Recording.Clone()
		s.finish(game)
	}
}

func (s *Store) finish(game records.Game) {
	if !game.ID.Valid() {
		game.ID = records.NewGameID()
	}
	e, end := &ending{game: game}, game.Recording.End()
	if v := s.saves[game.ID]; v == nil || !v.ours {
		e.unplayed = end.Result == match.Undecided || v != nil && v.recording.End() == end
	}
	delete(s.saves, game.ID)
	if game.WorthKeeping() {
		e.result = game.End(s.nextEndTime())
		e.result.Replay = s.places.replays(game.Mode).file(game.ID)
		s.records = s.records.With(e.result)
	}
	if game.Mode != records.Watch {
		s.ended[game.ID] = true
	}
	// Watched games can end faster than a disk takes them, so only those that are listed wait.
	s.endings = slices.DeleteFunc(append(s.endings, e), func(e *ending) bool {
		return e.game.Mode == records.Watch && !s.records.Lists(e.game.ID)
	})
	s.changed()
}

// nextEndTime is now, or later than the endings that wait: results are counted in the order of
// their times, and a clock may be coarse.
func (s *Store) nextEndTime() time.Time {
	now := time.Now()
	for _, e := range s.endings {
		if after := e.result.Time.Add(time.Microsecond); after.After(now) {
			now = after
		}
	}
	return now
}

func (s *Store) writeEndings() (failures []failure) {
	s.mu.Lock()
	due := slices.Clone(s.endings)
	s.mu.Unlock()
	var written []*ending
	for _, e := range due {
		if err := s.writeEnding(e); err != nil {
			failures = append(failures, failure{err, s.places.data, e.loss()})
		} else {
			written = append(written, e)
			s.release(e.game.ID)
		}
	}
	if written == nil {
		return failures
	}
	// These results are safe now, whether or not records.json takes them.
	if slices.ContainsFunc(written, func(e *ending) bool { return e.game.WorthKeeping() }) {
		failures = append(failures, failed(s.locked("records", s.countResults), s.places.data, "")...)
	}
	s.loadRecords(written...)
	s.pruneWatched()
	return failures
}

func (s *Store) writeEnding(e *ending) error {
	_, claimed := s.claims[e.game.ID]
	if !e.game.WorthKeeping() && !claimed && !s.exists(s.places.unfinished().file(e.game.ID)) {
		return nil
	}
	id, err := s.claim(e.game)
	switch {
	case err != nil:
		return err
	case id != e.game.ID && e.unplayed:
		return nil // another copy has taken the game up, and its end is the one that counts
	case !e.game.WorthKeeping():
		return s.medium.Remove(s.places.unfinished().file(id))
	}
	if e.result.Replay != "" {
		if err := s.medium.Write(s.places.replays(e.game.Mode).file(id), e.game.Recording.Encode()); err != nil {
			return err
		}
	}
	result := e.result
	result.ID = id
	return s.medium.Write(s.places.results().file(id), result.Encode())
}

func (e *ending) loss() string {
	if e.game.Mode == records.Watch || !e.game.WorthKeeping() {
		return ""
	}
	return "the result of " + describe(e.result)
}

func describe(m records.Match) string {
	if m.Mode == records.Solo {
		return fmt.Sprintf("a solo game with a score of %d", m.Score)
	}
	return fmt.Sprintf("%s %d-%d %s", m.Names[match.One], m.Wins[match.One], m.Wins[match.Two], m.Names[match.Two])
}
