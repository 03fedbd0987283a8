package store

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"time"

	"snakeduel/internal/disk"
	"snakeduel/internal/records"
	"snakeduel/internal/replay"
	"snakeduel/match"
)

// A save is an unfinished game as it last stood. Store.mu guards it.
type save struct {
	game      records.Game // without its recording
	recording replay.Recording
	time      time.Time
	ours      bool // this run has played it; otherwise it is only what a file holds
	unwritten bool
}

func (v *save) hold(game records.Game, at time.Time) {
	game.Recording.CloneInto(&v.recording)
	v.game, v.game.Recording, v.time = game, nil, at
}

// clone is the game with a recording of its own.
func (v *save) clone() records.Game {
	game := v.game
	game.Recording = v.recording.Clone()
	return game
}

// Save keeps a person's game for Unfinished. The recording may be added to afterwards. Only a
// game's first save allocates on the caller's goroutine.
func (s *Store) Save(game records.Game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if game.Mode == records.Watch || s.ended[game.ID] {
		return
	}
	if s.saves[game.ID] == nil {
		s.saves[game.ID] = new(save)
	}
	v := s.saves[game.ID]
	v.hold(game, time.Now())
	v.ours, v.unwritten = true, true
	s.changed()
}

// Unfinished is every game that no other copy was playing a few seconds ago, the last played first.
func (s *Store) Unfinished() (games []records.Game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, v := range slices.SortedFunc(maps.Values(s.saves), func(a, b *save) int {
		return cmp.Or(b.time.Compare(a.time), cmp.Compare(b.game.ID, a.game.ID))
	}) {
		switch game := v.clone(); {
		case game.Recording.End().Result == match.Undecided:
			games = append(games, game)
		case !v.ours:
			s.finish(game) // its copy was killed between the last save and the result
		}
	}
	return games
}

func (s *Store) writeSaves() (failures []failure) {
	s.mu.Lock()
	due := map[*save]records.Game{}
	for _, v := range s.saves {
		if v.unwritten {
			due[v], v.unwritten = v.clone(), false
		}
	}
	s.mu.Unlock()
	for v, game := range due {
		id, err := s.claim(game)
		if err == nil {
			err = s.medium.Write(s.places.unfinished().file(id), game.Encode())
		}
		if err != nil {
			s.mu.Lock()
			v.unwritten = true
			s.mu.Unlock()
			failures = append(failures, failure{err, s.places.data, "the latest moves of " + describe(game.End(time.Time{}))})
		}
	}
	return failures
}

// loadSaves brings the saves that are not ours up to date with the disk.
func (s *Store) loadSaves() {
	idle := map[records.GameID]bool{}
	for _, id := range s.games(s.places.unfinished()) {
		if !s.medium.IsLocked(s.places.lock(string(id))) && !s.exists(s.places.results().file(id)) {
			idle[id] = s.loadSave(id)
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.saves, func(id records.GameID, v *save) bool { return !v.ours && !idle[id] })
}

// loadSave reports whether the file holds a game. It decodes it only if it has changed.
func (s *Store) loadSave(id records.GameID) bool {
	path := s.places.unfinished().file(id)
	modified, exists := s.medium.Modified(path)
	if !exists {
		return false
	}
	upToDate := func() bool {
		v := s.saves[id]
		return s.ended[id] || v != nil && (v.ours || v.time.Equal(modified))
	}
	s.mu.Lock()
	known := upToDate()
	s.mu.Unlock()
	if known {
		return true
	}
	game, err := read(s.medium, path, records.GameFormat, records.DecodeGame)
	if err != nil {
		if !disk.Missing(err) {
			s.say(fmt.Sprintf("%v. That match cannot be continued, and its file is left as it is.", err))
		}
		return false
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if game.ID = id; !upToDate() {
		s.saves[id] = new(save)
		s.saves[id].hold(game, modified)
	}
	return true
}
