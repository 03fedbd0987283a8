package store

import (
	"fmt"
	"slices"

	"snakeduel/internal/disk"
	"snakeduel/internal/puzzle"
	"snakeduel/internal/records"
)

// Progress in puzzles takes the way of a result: first into a file of its own, where it is safe,
// and then, under a lock, into puzzles.json. To add it twice changes nothing, so a kill does no harm.

// Puzzles is the progress now, with all that was given to AddPuzzles.
func (s *Store) Puzzles() puzzle.Progress {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.puzzles
}

// AddPuzzles adds to the progress.
func (s *Store) AddPuzzles(more puzzle.Progress) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.puzzles, s.puzzleNews = s.puzzles.With(more), append(s.puzzleNews, more)
	s.changed()
}

// loadPuzzles takes over the disk's progress, and gives the files that puzzles.json has yet to take in.
// If that cannot be read, it gives an error and the progress of those files alone.
func (s *Store) loadPuzzles() (progress puzzle.Progress, waiting []string, err error) {
	// The waiting files come first: one that another copy takes in meanwhile is then in the main one.
	var news puzzle.Progress
	for _, id := range s.games(s.places.puzzleNews()) {
		path := s.places.puzzleNews().file(id)
		if more, err := read(s.medium, path, puzzle.ProgressFormat, puzzle.DecodeProgress); err == nil {
			news, waiting = news.With(more), append(waiting, path)
		} else if !disk.Missing(err) {
			s.say(fmt.Sprintf("%v. That progress is not counted, and its file is left as it is.", err))
		}
	}
	if progress, err = read(s.medium, s.places.puzzles(), puzzle.ProgressFormat, puzzle.DecodeProgress); disk.Missing(err) {
		err = nil
	} else if err != nil {
		err = leftAlone(fmt.Sprintf("%v. The file is left as it is; new progress is kept beside it until it is put right or moved away.", err))
		s.say(err.Error())
	}
	progress = progress.With(news)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.puzzles = progress.With(s.puzzles)
	return progress, waiting, err
}

func (s *Store) writePuzzles() []failure {
	s.mu.Lock()
	due := slices.Clone(s.puzzleNews)
	s.mu.Unlock()
	if len(due) == 0 {
		return nil
	}
	var news puzzle.Progress
	for _, more := range due {
		news = news.With(more)
	}
	if err := s.medium.Write(s.places.puzzleNews().file(records.NewGameID()), news.Encode()); err != nil {
		return failed(err, s.places.data, "the latest progress in puzzles")
	}
	s.mu.Lock()
	s.puzzleNews = s.puzzleNews[len(due):]
	s.mu.Unlock()
	return failed(s.locked("puzzles", s.gatherPuzzles), s.places.data, "")
}

// gatherPuzzles moves the waiting files into puzzles.json. It needs the lock.
func (s *Store) gatherPuzzles() error {
	progress, waiting, err := s.loadPuzzles()
	if err == nil {
		err = s.rewrite(s.places.puzzles(), progress.Encode())
	}
	for i := 0; i < len(waiting) && err == nil; i++ {
		err = s.medium.Remove(waiting[i])
	}
	s.sweep(s.places.puzzleNews())
	return err
}
