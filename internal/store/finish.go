package store

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"snakeduel/internal/replay"
)

// A finished game is counted exactly once, wherever the program is killed:
//
//  1. Its replay is written.
//  2. Its result is written to a file of its own. From here on it is part of the records,
//     and its save is no longer offered.
//  3. Under a lock, the waiting results are added to records.json, which lists them as counted.
//  4. Their saves are removed, and then the results.

var (
	recordsFormat = replay.FileFormat{Name: "records", Version: 2, MaxBytes: 64 << 20}
	resultFormat  = replay.FileFormat{Name: "result", Version: 2, MaxBytes: 1 << 20}
)

type recordsFile struct {
	replay.Header
	Records
	Counted []GameID `json:"counted"` // the results in these records whose files may still be there
}

type resultFile struct {
	replay.Header
	Match Match `json:"match"`
}

// Records is the records now, with every game given to Finish. It does not allocate.
func (s *Store) Records() Records {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.records
}

// Finish records a game's result, keeps its replay and removes its save. A game that was
// practice or watched is listed among the recent ones but not counted.
func (s *Store) Finish(game Game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed[game.ID] {
		return
	}
	game.Recording = game.Recording.Clone()
	if !game.ID.valid() {
		game.ID = NewGameID()
	}
	result := matchOf(game, time.Now())
	s.records = s.records.with(s.located(result))
	s.unwritten = append(s.unwritten, finished{s.located(result), game.Recording})
	s.takeOpen(game.ID)
	if game.Mode != Watch {
		s.closed[game.ID] = true
		s.queue.put(string(game.ID), func() error { return s.writePlayed(result, game.Recording) })
		return
	}
	// Watched games can end faster than a disk takes them, so only the last few wait.
	s.watched++
	s.unwritten = withoutOldWatched(s.unwritten)
	s.queue.put(fmt.Sprint("watched ", s.watched%recentWatched), func() error { return s.writeWatched(result, game.Recording) })
}

// finished is a result with its recording.
type finished struct {
	Match
	recording *replay.Recording
}

// ReadReplay is replay.ReadFile, which also finds a replay that the records list and the disk
// has yet to take. It may be slow.
func (s *Store) ReadReplay(path string) (*replay.Recording, error) {
	s.mu.Lock()
	waiting := slices.Clone(s.unwritten)
	s.mu.Unlock()
	for _, game := range waiting {
		if game.Replay == path {
			return game.recording.Clone(), nil
		}
	}
	return replay.ReadFile(path)
}

func withoutOldWatched(results []finished) []finished {
	watched := func(m finished) bool { return m.Mode == Watch }
	if len(results)-len(slices.DeleteFunc(slices.Clone(results), watched)) <= recentWatched {
		return results
	}
	oldest := slices.IndexFunc(results, watched)
	return slices.Delete(results, oldest, oldest+1)
}

func (s *Store) located(m Match) Match {
	m.Replay = s.places.replays(m.Mode).file(m.ID)
	return m
}

func (s *Store) writePlayed(result Match, recording *replay.Recording) (err error) {
	id := result.ID
	if result.ID, err = s.claim(id); err != nil {
		return err
	}
	if err := write(s.located(result).Replay, recording.Encode()); err != nil {
		return err
	}
	if err := write(s.places.results().file(result.ID), replay.Marshal(resultFile{resultFormat.Header(), result})); err != nil {
		return err
	}
	// The result is safe now, and trying again would count it twice.
	for _, err := range []error{s.removeUnfinished(id), s.countResults()} {
		if err != nil {
			s.report(err)
		}
	}
	s.refreshRecords(id)
	return nil
}

func (s *Store) writeWatched(result Match, recording *replay.Recording) error {
	replays := s.places.replays(Watch)
	if err := write(replays.file(result.ID), recording.Encode()); err != nil {
		return err
	}
	// Twice as many stay as are listed, since a screen may still show an older list.
	ids := replays.newestFirst()
	for _, id := range ids[min(2*recentWatched, len(ids)):] {
		if err := remove(replays.file(id)); err != nil {
			return err
		}
	}
	replays.sweep()
	if err := s.countResults(result); err != nil {
		return err
	}
	s.refreshRecords(result.ID)
	return nil
}

// countResults moves the waiting results into records.json, and lists watched games there.
func (s *Store) countResults(watched ...Match) error {
	return locked(s.places.lock("records"), func() error {
		file, err := s.readRecords()
		if err != nil {
			return err
		}
		for _, m := range watched {
			file.Records = file.with(m)
		}
		if err := write(s.places.records(), replay.Marshal(file)); err != nil {
			return err
		}
		for _, id := range file.Counted {
			if err := remove(s.places.unfinished().file(id)); err != nil {
				return err
			}
			if err := errors.Join(remove(s.places.results().file(id)), remove(s.places.lock(string(id)))); err != nil {
				return err
			}
		}
		s.places.results().sweep()
		return nil
	})
}

// readRecords gives records.json with the waiting results added. If that file cannot be read,
// it gives those results alone, and an error.
func (s *Store) readRecords() (file recordsFile, err error) {
	// The results come first: one that another copy counts meanwhile is then in the records.
	waiting := s.readResults()
	if err = readJSON(recordsFormat, s.places.records(), &file); missing(err) {
		err = nil
	} else if err != nil {
		file = recordsFile{Records: Records{Partial: true}}
		err = notice(fmt.Sprintf("%v. The file is left as it is; new results are kept beside it until it is put right or moved away.", err))
	}
	counted := file.Counted
	file.Header, file.Counted = recordsFormat.Header(), []GameID{}
	for _, m := range waiting {
		if !slices.Contains(counted, m.ID) && !slices.ContainsFunc(file.Recent, func(r Match) bool { return r.ID == m.ID }) {
			file.Records = file.with(m)
		}
		file.Counted = append(file.Counted, m.ID)
	}
	for i := range file.Levels {
		file.Levels[i].Level = i + 1
	}
	return file, err
}

// readResults gives the results that wait in files of their own, oldest first.
func (s *Store) readResults() (waiting []Match) {
	results := s.places.results()
	for _, id := range results.newestFirst() {
		var file resultFile
		if err := readJSON(resultFormat, results.file(id), &file); err == nil {
			file.Match.ID = id
			waiting = append(waiting, file.Match)
		} else if !missing(err) {
			s.say(fmt.Sprintf("%v. That result is not counted, and its file is left as it is.", err))
		}
	}
	slices.Reverse(waiting)
	slices.SortStableFunc(waiting, func(a, b Match) int { return a.Time.Compare(b.Time) })
	return waiting
}

// refreshRecords makes a snapshot from the disk, which now has the game with that ID.
func (s *Store) refreshRecords(written GameID) {
	file, err := s.readRecords()
	if err != nil {
		s.report(err)
	}
	records := file.Records
	records.Recent, records.Bests = append([]Match{}, records.Recent...), append([]SoloBest{}, records.Bests...)
	for i, m := range records.Recent {
		records.Recent[i] = s.located(m)
	}
	for i, best := range records.Bests {
		records.Bests[i].Replay = s.places.replays(Solo).file(best.ID)
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	s.unwritten = slices.DeleteFunc(s.unwritten, func(m finished) bool { return m.ID == written })
	for _, m := range s.unwritten {
		records = records.with(m.Match)
	}
	s.records = records
}
