// Package store keeps settings, records, replays and unfinished matches on disk. Writes are
// atomic and happen in the background, several copies of the game can share the files, and a
// file that cannot be read is never replaced.
package store

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"snakeduel/internal/plain"
)

// Store is one running game's access to the files. It is safe for concurrent use, and no
// method but Close waits for a write.
type Store struct {
	places   places
	queue    *queue
	problems chan string
	said     sync.Map // the problems that have been queued

	mu        sync.Mutex
	settings  Settings
	window    windowSize
	records   Records         // with unwritten in it
	unwritten []finished      // finished, but not yet on disk
	watched   int             // games watched to their end
	open      []*openGame     // the unfinished games saved in this run, newest last
	closed    map[GameID]bool // finished or discarded in this run

	// Only the queue's goroutine uses these.
	writtenSettings Settings
	claims          map[GameID]claim
}

// Open reads the files in SNAKEDUEL_HOME, or else in the system's usual folders. It creates
// nothing and cannot fail: what is wrong comes from Problem.
func Open() *Store { return open(usualPlaces()) }

// OpenAt is Open with every file in one folder.
func OpenAt(dir string) *Store { return open(placesIn(dir)) }

func open(p places) *Store {
	s := &Store{places: p, problems: make(chan string, 64), closed: map[GameID]bool{}, claims: map[GameID]claim{}}
	s.loadSettings()
	s.loadWindow()
	s.refreshRecords("")
	s.queue = startQueue(s.report)
	return s
}

// Close finishes the writes that are queued. Problem still answers afterwards.
func (s *Store) Close() {
	s.queue.close()
	for id := range s.claims {
		s.release(id)
	}
}

// Problem is the next message to show, if there is one. Each is given once in a run.
// It neither blocks nor allocates.
func (s *Store) Problem() (string, bool) {
	select {
	case message := <-s.problems:
		return message, true
	default:
		return "", false
	}
}

// maxMessage bounds a problem that quotes a file.
const maxMessage = 600

func (s *Store) say(message string) {
	message = plain.Text(message, maxMessage)
	if _, again := s.said.LoadOrStore(message, true); again {
		return
	}
	select {
	case s.problems <- message:
	default: // nobody is listening
	}
}

// notice is an error that is already worded for a player.
type notice string

func (n notice) Error() string { return string(n) }

// report tells of a write that failed. A full disk fails many files under many names, so it
// gives only the cause, which ends the error's text, and the folder.
func (s *Store) report(err error) {
	if worded, ok := errors.AsType[notice](err); ok {
		s.say(string(worded))
		return
	}
	text, dir := err.Error(), s.places.data
	for _, other := range []string{s.places.config, s.places.state} {
		if strings.Contains(text, other) {
			dir = other
		}
	}
	parts := strings.Split(text, ": ")
	cause := strings.TrimSuffix(parts[len(parts)-1], ".")
	if _, again := s.said.LoadOrStore(cause, true); !again {
		s.say(fmt.Sprintf("Cannot save in %s: %s. Play goes on, and the game keeps trying.", dir, cause))
	}
}
