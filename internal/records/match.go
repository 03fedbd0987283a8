package records

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/player"
	"snakeduel/internal/replay"
	"snakeduel/match"
)

// Match is how one game ended.
type Match struct {
	ID        GameID       `json:"id"`
	Time      time.Time    `json:"time"`
	Mode      Mode         `json:"mode"`
	Practice  bool         `json:"practice"`
	Abandoned bool         `json:"abandoned"`
	Unranked  bool         `json:"unranked"` // it was against a level, under rules that were not Ranked
	Rules     match.Rules  `json:"rules"`
	Names     [2]string    `json:"names"`
	Level     ai.Level     `json:"level"` // that the person played against; else 0
	Seat      match.Seat   `json:"seat"`  // the person's, in Play
	Wins      [2]int       `json:"wins"`  // rounds
	Result    match.Result `json:"-"`
	Score     int          `json:"score"`            // of one snake
	Replay    string       `json:"replay,omitempty"` // the file's path, while it is kept
}

// Ranked reports whether a match under these rules counts against a level: they are an unchanged
// preset at a named pace.
func Ranked(rules match.Rules) bool {
	_, named := rules.Tempo()
	preset := rules.Preset.Rules()
	preset.Pace = rules.Pace
	return named && rules == preset
}

// End is the game's result if it ends now. A person who abandons a match against a computer loses
// it; between two people, the one who is behind does, or online the one who left after a round.
func (g Game) End(now time.Time) Match {
	end := g.Recording.End()
	m := Match{
		ID: g.ID, Time: now.Truncate(time.Microsecond), Mode: g.Mode, Practice: g.Practice, Abandoned: end.Result == match.Undecided,
		Rules: end.Rules, Names: replay.SafeNames(g.Recording.Names), Wins: end.Wins, Result: end.Result,
	}
	if end.Rules.Solo {
		m.Score = end.Eaten()
	}
	switch g.Mode {
	case Play:
		if g.Players[match.One].Kind != player.Person {
			m.Seat = match.Two
		}
		if rival := g.Players[m.Seat.Rival()]; rival.Kind == player.Level {
			m.Level, m.Unranked = rival.Level, !Ranked(m.Rules)
		}
		if m.Abandoned {
			m.Result = match.Won(m.Seat.Rival())
		}
	case Duel:
		for _, seat := range end.Board.Seats() {
			if m.Abandoned && m.Wins[seat] > m.Wins[seat.Rival()] {
				m.Result = match.Won(seat)
			}
		}
		if g.Online && m.Abandoned && roundEnded(&end) {
			m.Result = g.Awarded
		}
	case Solo, Watch:
	}
	return m
}

// Counts reports whether the match is among Records.Matches.
func (m Match) Counts() bool {
	return !m.Practice && m.Mode != Watch && (m.Result != match.Undecided || m.Mode == Solo)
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
	if result < 0 || read.Seat > match.Two || match.InRange("the level", read.Level, 0, ai.MaxLevel) != nil || !read.ID.Valid() {
		return fmt.Errorf("match %.40q has an unknown id, level, seat or result", read.ID)
	}
	*m = Match(read.plainMatch)
	m.Result, m.Names = match.Result(result), replay.SafeNames(m.Names)
	return nil
}
