package records

import (
	"slices"
	"time"

	"snakeduel/ai"
	"snakeduel/match"
)

// How many recent matches are listed. Watched ones are counted apart, so that endless
// spectating pushes out none of a person's.
const (
	RecentPlayed  = 50
	RecentWatched = 10
)

// Records is a snapshot that never changes. Its size does not grow with the number of matches.
type Records struct {
	Matches int                      `json:"matches"` // that count
	Levels  [ai.MaxLevel]LevelRecord `json:"levels"`  // level 1 first
	Duel    DuelTally                `json:"duel"`
	Pairs   []PairTally              `json:"pairs"`  // last played first
	Bests   []SoloBest               `json:"solo"`   // the rules last played first
	Recent  []Match                  `json:"recent"` // newest first
	Partial bool                     `json:"-"`      // records.json could not be read, so only newer results are here
}

// LevelRecord is a person's matches against one level, under Ranked rules. One win beats the level.
type LevelRecord struct {
	Level      ai.Level `json:"level"`
	Wins       int      `json:"wins"`
	Losses     int      `json:"losses"`
	Draws      int      `json:"draws"`
	Streak     int      `json:"streak"` // wins in a row, up to now
	BestStreak int      `json:"best_streak"`
}

// DuelTally is all the matches between two people, whoever they were.
type DuelTally struct {
	Wins  [2]int `json:"wins"` // for each seat
	Draws int    `json:"draws"`
}

// PairTally is the matches between two names, whichever seats they had. The one without names has
// what is left from before names were kept, by seat.
type PairTally struct {
	Names [2]string `json:"names"` // as they last sat
	Wins  [2]int    `json:"wins"`  // for each name
	Draws int       `json:"draws"`
}

// SoloBest is the best solo game under one set of rules.
type SoloBest struct {
	Rules    match.Rules `json:"rules"`
	Score    int         `json:"score"`
	Attempts int         `json:"attempts"`
	ID       GameID      `json:"id"`
	Time     time.Time   `json:"time"`
	Replay   string      `json:"replay,omitempty"` // the file's path, while it is kept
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
func (r Records) NextLevel() ai.Level {
	next := ai.MinLevel
	for i, level := range r.Levels {
		if level.Wins > 0 {
			next = min(ai.Level(i+2), ai.MaxLevel)
		}
	}
	return next
}

// Lists reports whether a game is among the recent ones.
func (r Records) Lists(id GameID) bool {
	return slices.ContainsFunc(r.Recent, func(m Match) bool { return m.ID == id })
}

// With is the records after one more match. It leaves r's slices as they are.
func (r Records) With(m Match) Records {
	r.Recent = withRecent(r.Recent, m)
	if !m.Counts() {
		return r
	}
	r.Matches++
	switch {
	case m.Mode == Solo:
		r.Bests = r.withAttempt(m)
	case m.Mode == Duel:
		r.Duel.count(m.Result, 1)
		r.Pairs = withDuel(r.Pairs, m)
	case m.Level != 0 && !m.Unranked:
		r.Levels[m.Level-1].count(m)
	}
	return r
}

// WithReplays is the records with the path of each replay as locate gives it.
func (r Records) WithReplays(locate func(GameID, Mode) string) Records {
	r.Recent, r.Bests = slices.Clone(r.Recent), slices.Clone(r.Bests)
	for i, m := range r.Recent {
		r.Recent[i].Replay = locate(m.ID, m.Mode)
	}
	for i, best := range r.Bests {
		r.Bests[i].Replay = locate(best.ID, Solo)
	}
	return r
}

func (t *DuelTally) count(result match.Result, times int) {
	if winner, won := result.Winner(); won {
		t.Wins[winner] += times
	} else {
		t.Draws += times
	}
}

// Between is the tally of two names, in that order.
func (r Records) Between(names [2]string) PairTally {
	for _, pair := range r.Pairs {
		if pair.of(names) {
			return pair
		}
	}
	return PairTally{Names: names}
}

// of reports whether the tally is of two names, and if so puts it in their order.
func (p *PairTally) of(names [2]string) bool {
	if p.Names != names {
		slices.Reverse(p.Names[:])
		slices.Reverse(p.Wins[:])
	}
	return p.Names == names
}

func withDuel(pairs []PairTally, m Match) []PairTally {
	before := Records{Pairs: pairs}.Between(m.Names)
	tally := DuelTally{before.Wins, before.Draws}
	tally.count(m.Result, 1)
	others := slices.DeleteFunc(slices.Clone(pairs), func(pair PairTally) bool { return pair.of(m.Names) })
	return slices.Insert(others, 0, PairTally{m.Names, tally.Wins, tally.Draws})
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
	room := map[bool]int{false: RecentPlayed, true: RecentWatched}
	return slices.DeleteFunc(slices.Concat([]Match{m}, recent), func(m Match) bool {
		room[m.Mode == Watch]--
		return room[m.Mode == Watch] < 0
	})
}
