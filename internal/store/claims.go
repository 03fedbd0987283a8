package store

import (
	"cmp"
	"errors"
	"time"

	"snakeduel/internal/disk"
	"snakeduel/internal/records"
)

// A claim shows other copies of the game that this one is playing a game.
type claim struct {
	id     records.GameID // under which the game's files are written
	unlock func()         // nil since a Rest
}

// probeWait outlasts another copy's look at a lock.
const probeWait = 250 * time.Millisecond

// claim gives the ID under which to write a game. That is a new one if another copy has taken the
// same save further, so that neither writes over the other's play.
func (s *Store) claim(game records.Game) (records.GameID, error) {
	held := s.claims[game.ID]
	if held.unlock != nil {
		return held.id, nil
	}
	filed, err := game, disk.ErrBusy
	if filed.ID = cmp.Or(held.id, game.ID); filed.ID.Valid() {
		err = s.lockAs(game.ID, filed.ID)
	}
	if errors.Is(err, disk.ErrBusy) || err == nil && s.wentOnElsewhere(filed) {
		s.release(game.ID)
		err = s.lockAs(game.ID, records.NewGameID())
	}
	return s.claims[game.ID].id, err
}

func (s *Store) lockAs(game, id records.GameID) error {
	unlock, err := s.medium.Lock(s.places.lock(string(id)), probeWait)
	if err == nil {
		s.claims[game] = claim{id, unlock}
	}
	return err
}

// wentOnElsewhere reports whether the disk has a result of the game, or moves that it lacks.
func (s *Store) wentOnElsewhere(game records.Game) bool {
	if s.exists(s.places.results().file(game.ID)) {
		return true
	}
	saved, err := read(s.medium, s.places.unfinished().file(game.ID), records.GameFormat, records.DecodeGame)
	switch {
	case disk.Missing(err):
		return s.exists(s.places.replays(game.Mode).file(game.ID))
	case err != nil:
		return true
	}
	end := saved.Recording.End()
	return game.Recording.At(end.Round, end.Board.Tick) != end
}

func (s *Store) release(game records.GameID) {
	if held := s.claims[game]; held.unlock != nil {
		held.unlock()
		_ = s.medium.Remove(s.places.lock(string(held.id))) // one that stays behind claims nothing
	}
	delete(s.claims, game)
}
