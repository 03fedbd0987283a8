package store

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"time"

	"snakeduel/internal/replay"
	"snakeduel/match"
)

// Match is how one game ended.
type Match struct {
	ID       GameID       `json:"id"`
	Time     time.Time    `json:"time"`
	Mode     Mode         `json:"mode"`
	Practice bool         `json:"practice"`
	Rules    match.Rules  `json:"rules"`
	Names    [2]string    `json:"names"`
	Level    int          `json:"level"` // that the person played against; else 0
	Seat     match.Seat   `json:"seat"`  // the person's, in Play
	Wins     [2]int       `json:"wins"`  // rounds
	Result   match.Result `json:"-"`
	Score    int          `json:"score"`            // in Solo
	Replay   string       `json:"replay,omitempty"` // the file's path
}

func matchOf(game Game, now time.Time) Match {
	end := game.Recording.End()
	m := Match{
		ID: game.ID, Time: now.Truncate(time.Millisecond), Mode: game.Mode, Practice: game.Practice,
		Rules: end.Rules, Names: game.Recording.Names, Wins: end.Wins, Result: end.Result,
	}
	switch game.Mode {
	case Solo:
		m.Score = end.Eaten()
	case Play:
		if game.Players[match.One] != "" {
			m.Seat = match.Two
		}
		if level, err := strconv.Atoi(game.Players[m.Seat.Rival()]); err == nil && between(level, 1, MaxLevel) == nil {
			m.Level = level
		}
	case Duel, Watch:
	}
	return m
}

var resultNames = []string{match.Undecided: "unfinished", match.OneWon: "one-won", match.TwoWon: "two-won", match.NobodyWon: "nobody-won"}

// matchJSON is a Match with its result in words.
type matchJSON struct {
	plainMatch
	Outcome string `json:"result"`
}

type plainMatch Match

// MarshalJSON implements json.Marshaler.
func (m Match) MarshalJSON() ([]byte, error) {
	return json.Marshal(matchJSON{plainMatch(m), resultNames[m.Result]})
}

// UnmarshalJSON implements json.Unmarshaler. It lets in nothing that a screen could not show.
func (m *Match) UnmarshalJSON(data []byte) error {
	var read matchJSON
	if err := json.Unmarshal(data, &read); err != nil {
		return err
	}
	result := slices.Index(resultNames, read.Outcome)
	if result < 0 || read.Seat > match.Two || between(read.Level, 0, MaxLevel) != nil || !read.ID.valid() {
		return fmt.Errorf("match %.40q has an unknown id, level, seat or result", read.ID)
	}
	*m = Match(read.plainMatch)
	m.Result, m.Names = match.Result(result), replay.SafeNames(m.Names)
	return nil
}
