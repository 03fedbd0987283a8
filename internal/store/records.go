package store

import (
	"fmt"
	"slices"

	"snakeduel/internal/disk"
	"snakeduel/internal/records"
)

// Records is the records now, with every game given to Finish. It does not allocate.
func (s *Store) Records() records.Records {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.records
}

// loadRecords makes a snapshot from the disk, which now has the endings that were written.
func (s *Store) loadRecords(written ...*ending) {
	ledger, err := s.readLedger()
	if err != nil {
		s.say(err.Error())
	}
	snapshot := ledger.WithReplays(func(id records.GameID, mode records.Mode) string {
		if path := s.places.replays(mode).file(id); s.exists(path) {
			return path
		}
		return ""
	})
	s.mu.Lock()
	defer s.mu.Unlock()
	s.endings = slices.DeleteFunc(s.endings, func(e *ending) bool { return slices.Contains(written, e) })
	for _, e := range s.endings {
		if e.game.WorthKeeping() {
			snapshot = snapshot.With(e.result)
		}
	}
	s.records = snapshot
}

// countResults moves the waiting results into records.json. It needs the lock.
func (s *Store) countResults() error {
	ledger, err := s.readLedger()
	if err != nil {
		return err
	}
	if err := s.rewrite(s.places.records(), ledger.Encode()); err != nil {
		return err
	}
	for _, id := range ledger.Counted {
		for _, from := range []folder{s.places.unfinished(), s.places.results()} {
			if err := s.medium.Remove(from.file(id)); err != nil {
				return err
			}
		}
		_ = s.medium.Remove(s.places.lock(string(id))) // of a copy that was killed
	}
	for _, f := range []folder{s.places.unfinished(), s.places.results(), s.places.replays(records.Watch)} {
		s.sweep(f)
	}
	return nil
}

// readLedger gives records.json with the waiting results added. If that file cannot be read, it
// gives those results alone, and an error.
func (s *Store) readLedger() (records.Ledger, error) {
	// The results come first: one that another copy counts meanwhile is then in the records.
	waiting := s.readResults()
	ledger, err := read(s.medium, s.places.records(), records.LedgerFormat, records.DecodeLedger)
	if disk.Missing(err) {
		ledger, err = records.NewLedger(), nil
	} else if err != nil {
		ledger = records.NewLedger()
		ledger.Partial = true
		err = leftAlone(fmt.Sprintf("%v. The file is left as it is; new results are kept beside it until it is put right or moved away.", err))
	}
	ledger.Count(waiting)
	return ledger, err
}

// readResults gives the results that wait in files of their own, oldest first.
func (s *Store) readResults() (waiting []records.Match) {
	results := s.places.results()
	for _, id := range s.games(results) {
		m, err := read(s.medium, results.file(id), records.ResultFormat, records.DecodeResult)
		if m.ID = id; err == nil {
			waiting = append(waiting, m)
		} else if !disk.Missing(err) {
			s.say(fmt.Sprintf("%v. That result is not counted, and its file is left as it is.", err))
		}
	}
	slices.SortStableFunc(waiting, func(a, b records.Match) int { return a.Time.Compare(b.Time) })
	return waiting
}
