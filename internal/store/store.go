// Package store keeps settings, records, replays, unfinished matches and progress in puzzles in files.
// The game changes them in memory, and a writer in the background brings the disk up to date. Several
// copies of the game can share the files, and a file that cannot be read is never replaced.
package store

import (
	"slices"
	"sync"
	"time"

	"snakeduel/internal/puzzle"
	"snakeduel/internal/records"
	"snakeduel/internal/settings"
	"snakeduel/internal/view"
)

// catchUpEvery is how often a write that failed is tried again, and the unfinished games of other
// copies are looked for.
const catchUpEvery = 5 * time.Second

// Store is one running game's access to the files. It is safe for concurrent use. Only Close and
// the methods that are called slow wait for the disk.
type Store struct {
	medium   Medium
	places   places
	problems chan string
	said     sync.Map // what there has been a problem about

	wake, stop chan struct{}
	writer     sync.WaitGroup
	close      func() error

	mu       sync.Mutex
	settings settings.Settings
	window   view.Window
	records  records.Records // with the endings in it
	saves    map[records.GameID]*save
	endings  []*ending               // oldest first
	ended    map[records.GameID]bool // the games of people that were finished in this run

	puzzles    puzzle.Progress   // with the news in it
	puzzleNews []puzzle.Progress // that the disk has yet to take

	writing         sync.Mutex // is taken before mu
	writtenSettings settings.Settings
	writtenWindow   view.Window
	claims          map[records.GameID]claim
}

// Open reads the files in SNAKEDUEL_HOME, or else in the system's usual folders. It creates
// nothing and cannot fail: what is wrong comes from Problem.
func Open() *Store { return open(onDisk{}, usualPlaces()) }

// OpenAt is Open with every file in one folder.
func OpenAt(dir string) *Store { return open(onDisk{}, placesIn(dir)) }

// OpenOn is OpenAt on another medium.
func OpenOn(medium Medium, dir string) *Store { return open(medium, allIn(dir)) }

func open(medium Medium, p places) *Store {
	s := &Store{
		medium: medium, places: p, problems: make(chan string, 64), wake: make(chan struct{}, 1), stop: make(chan struct{}),
		saves: map[records.GameID]*save{}, ended: map[records.GameID]bool{}, claims: map[records.GameID]claim{},
	}
	s.loadSettings()
	s.loadWindow()
	s.loadRecords()
	s.loadSaves()
	_, _, _ = s.loadPuzzles() // it says what is wrong
	s.close = sync.OnceValue(s.writeLast)
	s.writer.Go(s.keepWriting)
	return s
}

// Close writes what is left. Its error says what could not be saved and is therefore lost; closing
// again gives the same one. Problem still answers afterwards.
func (s *Store) Close() error { return s.close() }

// Rest writes what is left, and lets other copies take up this one's games until it saves them
// again. It is for a copy that may be ended without warning, as a hidden page may. It is slow.
func (s *Store) Rest() {
	s.flush()
	s.writing.Lock()
	defer s.writing.Unlock()
	for game, held := range s.claims {
		s.release(game)
		s.claims[game] = claim{id: held.id}
	}
}

// changed wakes the writer.
func (s *Store) changed() {
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

func (s *Store) keepWriting() {
	ticker := time.NewTicker(catchUpEvery)
	defer ticker.Stop()
	for {
		select {
		case <-s.stop:
			return
		case <-s.wake:
		case <-ticker.C:
			s.loadSaves()
		}
		s.flush()
	}
}

// flush writes what the disk lacks, and tells of what fails.
func (s *Store) flush() {
	for _, f := range s.writeAll() {
		s.report(f)
	}
}

// writeAll leaves what fails as it was, so that the next call tries it again.
func (s *Store) writeAll() []failure {
	s.writing.Lock()
	defer s.writing.Unlock()
	return slices.Concat(s.writeEndings(), s.writeSaves(), s.writePuzzles(), s.writeSettings(), s.writeWindow())
}

func (s *Store) writeLast() error {
	close(s.stop)
	s.writer.Wait()
	failures := s.writeAll()
	s.writing.Lock()
	defer s.writing.Unlock()
	for id := range s.claims {
		s.release(id)
	}
	return s.losses(failures)
}
