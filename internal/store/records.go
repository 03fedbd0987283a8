package store

import (
	"slices"
	"time"

	"snakeduel/match"
)

// How many recent matches are listed. Watched ones are counted apart, so that endless
// spectating pushes out none of a person's.
const (
	recentPlayed  = 50
	recentWatched = 10
)

// Records is a snapshot that never changes. Its size does not grow with the number of matches.
type Records struct {
	Matches int                   `json:"matches"` // that count: neither practice nor watched
	Levels  [MaxLevel]LevelRecord `json:"levels"`  // level 1 first
	Duel    DuelTally             `json:"duel"`
	Bests   []SoloBest            `json:"solo"`   // the rules last played first
	Recent  []Match               `json:"recent"` // newest first
	Partial bool                  `json:"-"`      // records.json could not be read, so only newer results are here
}

// LevelRecord is a person's matches against one level.
type LevelRecord struct {
	Level      int `json:"level"`
	Wins       int `json:"wins"`
	Losses     int `json:"losses"`
	Draws      int `json:"draws"`
	Streak     int `json:"streak"` // wins in a row, up to now
	BestStreak int `json:"best_streak"`
}

// DuelTally is the matches between two people.
type DuelTally struct {
	Wins  [2]int `json:"wins"` // for each seat
	Draws int    `json:"draws"`
}

// SoloBest is the best solo game under one set of rules.
type SoloBest struct {
	Rules    match.Rules `json:"rules"`
	Score    int         `json:"score"`
	Attempts int         `json:"attempts"`
	ID       GameID      `json:"id"`
	Time     time.Time   `json:"time"`
	Replay   string      `json:"replay,omitempty"` // the file's path
}

// Best is the best solo score under those rules, or 0. It does not allocate.
func (r Records) Best(rules match.Rules) int {
	if i := r.indexOfBest(rules); i >= 0 {
		return r.Bests[i].Score
	}
	return 0
}

func (r Records) indexOfBest(rules match.Rules) int {
	return slices.IndexFunc(r.Bests, func(best SoloBest) bool {
		best.Rules.Lengths[match.Two] = rules.Lengths[match.Two] // that seat is empty
		return best.Rules == rules
	})
}

// NextLevel is the level above the highest that has been beaten, or else the top one.
func (r Records) NextLevel() int {
	next := 1
	for i, level := range r.Levels {
		if level.Wins > 0 {
			next = min(i+2, MaxLevel)
		}
	}
	return next
}

// with is the records after one more match. It leaves r's slices as they are.
func (r Records) with(m Match) Records {
	r.Recent = withRecent(r.Recent, m)
	if m.Practice || m.Mode == Watch {
		return r
	}
	r.Matches++
	winner, won := m.Result.Winner()
	switch {
	case m.Mode == Solo:
		r.Bests = r.withAttempt(m)
	case m.Result == match.Undecided:
	case m.Mode == Duel && won:
		r.Duel.Wins[winner]++
	case m.Mode == Duel:
		r.Duel.Draws++
	case m.Level != 0:
		r.Levels[m.Level-1].count(m)
	}
	return r
}

func (l *LevelRecord) count(m Match) {
	switch m.Result {
	case match.Won(m.Seat):
		l.Wins++
		l.Streak++
		l.BestStreak = max(l.BestStreak, l.Streak)
	case match.NobodyWon:
		l.Draws++
		l.Streak = 0
	default:
		l.Losses++
		l.Streak = 0
	}
}

func (r Records) withAttempt(m Match) []SoloBest {
	best := SoloBest{m.Rules, m.Score, 1, m.ID, m.Time, m.Replay}
	i := r.indexOfBest(m.Rules)
	if i < 0 {
		return slices.Concat([]SoloBest{best}, r.Bests)
	}
	if r.Bests[i].Score >= m.Score {
		best = r.Bests[i]
	}
	best.Attempts = r.Bests[i].Attempts + 1
	return slices.Concat([]SoloBest{best}, r.Bests[:i], r.Bests[i+1:])
}

func withRecent(recent []Match, m Match) []Match {
	room := map[bool]int{false: recentPlayed, true: recentWatched}
	return slices.DeleteFunc(slices.Concat([]Match{m}, recent), func(m Match) bool {
		room[m.Mode == Watch]--
		return room[m.Mode == Watch] < 0
	})
}
