// Package records is what is remembered of games: one that is under way, how one ended, and the
// totals. It has their encodings too, and touches no disk.
package records

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"snakeduel/internal/player"
	"snakeduel/internal/replay"
	"snakeduel/match"
)

// Game is a match and who plays it.
type Game struct {
	ID        GameID
	Mode      Mode
	Players   [2]player.Spec
	Practice  bool         // it does not count in the records
	Online    bool         // it cannot be continued, so whatever was played of it is kept
	Awarded   match.Result // Online, if it is abandoned: a win for the one who stayed, where that is known
	Recording *replay.Recording
}

// WorthKeeping reports whether a game that ended now would leave a result and a replay: a round
// of it has ended, its one snake has eaten, or it has begun online.
func (g Game) WorthKeeping() bool {
	end := g.Recording.End()
	return roundEnded(&end) || end.Rules.Solo && end.Eaten() > 0 || g.Online && end.Board.Tick > 0
}

func roundEnded(m *match.Match) bool { return m.Round > 1 || m.Board.Result() != match.Undecided }

// GameID names a game's files, by when it began and at random. It serves one game, which only
// ever goes on: a rewind needs a new one.
type GameID string

const idTime = "2006-01-02-150405"

// NewGameID is an ID that no other game has.
func NewGameID() GameID {
	return GameID(fmt.Sprintf("%s-%08x", time.Now().Format(idTime), rand.Uint32()))
}

// Began is the time in an ID. It is false for other text, which tells the game's own files from
// what else may be in their folders.
func (id GameID) Began() (time.Time, bool) {
	if len(id) != len(idTime+"-01234567") {
		return time.Time{}, false
	}
	began, err := time.ParseInLocation(idTime+"-", string(id[:len(idTime)+1]), time.Local)
	return began, err == nil && strings.Trim(string(id[len(idTime)+1:]), "0123456789abcdef") == ""
}

// Valid reports whether NewGameID could have made the ID.
func (id GameID) Valid() bool {
	_, ok := id.Began()
	return ok
}

// Kept is a replay on the list of all that are kept.
type Kept struct {
	Path    string
	Time    time.Time // when its match ended, or for an older one when it began
	Watched bool
}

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
