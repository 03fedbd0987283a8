package store

import (
	"errors"
	"fmt"
	"strings"

	"snakeduel/internal/disk"
	"snakeduel/internal/plain"
)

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

func (s *Store) say(message string) { s.sayOnce(message, message) }

func (s *Store) sayOnce(topic, message string) {
	if _, again := s.said.LoadOrStore(topic, true); again {
		return
	}
	select {
	case s.problems <- plain.Text(message, maxMessage):
	default: // nobody is listening
	}
}

// leftAlone is the refusal to write over a file, worded for a player.
type leftAlone string

func (l leftAlone) Error() string { return string(l) }

// A failure is a write that did not happen.
type failure struct {
	err  error
	dir  string // that it was meant for
	loss string // what quitting would lose, if that matters
}

// failed is the failure of a write, or none if there was no error.
func failed(err error, dir, loss string) []failure {
	if err == nil {
		return nil
	}
	return []failure{{err, dir, loss}}
}

// cause leaves out the file's name, since a full disk fails many files under many names.
func (f failure) cause() string {
	return strings.TrimSuffix(disk.Cause(f.err).Error(), ".") // Windows ends its errors with one
}

func (s *Store) report(f failure) {
	if refusal, ok := errors.AsType[leftAlone](f.err); ok {
		s.say(string(refusal))
	} else {
		s.sayOnce(f.cause(), fmt.Sprintf("Cannot save in %s: %s. Play goes on, and the game keeps trying.", f.dir, f.cause()))
	}
}

// losses is the error for the last writes of a run. A setting that a file's owner keeps us from
// saving is only a problem, as it was all along.
func (s *Store) losses(failures []failure) error {
	var lost []string
	var last failure
	for _, f := range failures {
		if refusal, ok := errors.AsType[leftAlone](f.err); ok {
			s.say(string(refusal))
		} else if f.loss != "" {
			lost, last = append(lost, f.loss), f
		}
	}
	if lost == nil {
		return nil
	}
	return fmt.Errorf("cannot save in %s: %s. Lost: %s", last.dir, last.cause(), strings.Join(lost, "; "))
}
