package store

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"time"

	"snakeduel/internal/replay"
	"snakeduel/match"
)

// Game is a match and who plays it.
type Game struct {
	ID        GameID
	Mode      Mode
	Players   [2]string // PLAYER names, such as "3", "greedy" or a URL; "" is a person
	Practice  bool      // it does not count in the records
	Recording *replay.Recording
}

// GameID names a game's files, by when it began and at random. It serves one game: after
// Finish or Discard the store ignores it, so a rewind needs a new one.
type GameID string

// NewGameID is an ID that no other game has.
func NewGameID() GameID {
	return GameID(fmt.Sprintf("%s-%08x", time.Now().Format("2006-01-02-150405"), rand.Uint32()))
}

var gameIDPattern = regexp.MustCompile(`^\d{4}-\d\d-\d\d-\d{6}-[0-9a-f]{8}$`)

// valid tells the game's own files from what else may be in their folders.
func (id GameID) valid() bool { return gameIDPattern.MatchString(string(id)) }

// Mode is who sits where.
type Mode uint8

// The modes, named as their sub-commands are.
const (
	Play Mode = iota
	Duel
	Solo
	Watch
)

func (m Mode) String() string { return [...]string{"play", "duel", "solo", "watch"}[m] }

// MarshalText implements encoding.TextMarshaler.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (m *Mode) UnmarshalText(text []byte) (err error) {
	*m, err = match.ByName("mode", string(text), []Mode{Play, Duel, Solo, Watch})
	return err
}
