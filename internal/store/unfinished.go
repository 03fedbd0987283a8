package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"snakeduel/internal/replay"
	"snakeduel/match"
)

// keptUnfinished is how many games wait to be continued. Older ones become replays.
const keptUnfinished = 10

var unfinishedFormat = replay.FileFormat{Name: "unfinished match", Version: 1, MaxBytes: replay.Format.MaxBytes}

type unfinishedFile struct {
	replay.Header
	Mode     Mode            `json:"mode"`
	Players  [2]string       `json:"players"`
	Practice bool            `json:"practice"`
	Replay   json.RawMessage `json:"replay"`
}

// openGame is the last save of a game, in memory that the next one reuses. Store.mu guards it.
type openGame struct {
	game      Game
	recording replay.Recording
	write     func() error
}

// clone is the game with a recording of its own.
func (o *openGame) clone() Game {
	game := o.game
	game.Recording = o.recording.Clone()
	return game
}

// SaveUnfinished keeps a person's game for Unfinished. The recording may be added to afterwards.
// Only a game's first save allocates on the caller's goroutine.
func (s *Store) SaveUnfinished(game Game) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if game.Mode == Watch || s.closed[game.ID] {
		return
	}
	slot := s.takeOpen(game.ID)
	if slot == nil {
		slot = s.newOpen()
	}
	game.Recording.CloneInto(&slot.recording)
	slot.game, slot.game.Recording = game, nil
	s.open = append(slices.Delete(s.open, 0, max(0, len(s.open)+1-keptUnfinished)), slot)
	s.queue.put(string(game.ID), slot.write)
}

func (s *Store) newOpen() *openGame {
	slot := new(openGame)
	slot.write = func() error {
		s.mu.Lock()
		game := slot.clone()
		s.mu.Unlock()
		return s.writeUnfinished(game)
	}
	return slot
}

// Discard removes an unfinished game, unless another copy of the game has taken it up.
func (s *Store) Discard(id GameID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closed[id] {
		s.closed[id] = true
		s.takeOpen(id)
		s.queue.put(string(id), func() error { return s.removeUnfinished(id) })
	}
}

// takeOpen removes a game from the open ones, and gives it if it was there.
func (s *Store) takeOpen(id GameID) *openGame {
	i := slices.IndexFunc(s.open, func(o *openGame) bool { return o.game.ID == id })
	if i < 0 {
		return nil
	}
	slot := s.open[i]
	s.open = slices.Delete(s.open, i, i+1)
	return slot
}

// Unfinished is the newest game that no other running copy of the game is playing. It may read
// a file, so call it when a screen opens rather than in each frame.
func (s *Store) Unfinished() (Game, bool) {
	if game, ok := s.newestOpen(); ok {
		return game, true
	}
	for _, id := range s.places.unfinished().newestFirst() {
		game, ok := s.readIdle(id)
		switch {
		case !ok:
		case game.Recording.End().Result != match.Undecided:
			s.Finish(game) // the game was killed between its last save and its result
		default:
			return game, true
		}
	}
	return Game{}, false
}

func (s *Store) newestOpen() (Game, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.open) == 0 {
		return Game{}, false
	}
	return s.open[len(s.open)-1].clone(), true
}

// readIdle reads a saved game, unless it is being played or has ended.
func (s *Store) readIdle(id GameID) (Game, bool) {
	s.mu.Lock()
	closed := s.closed[id]
	s.mu.Unlock()
	if closed || isHeld(s.places.lock(string(id))) || exists(s.places.results().file(id)) {
		return Game{}, false
	}
	game, err := readUnfinished(s.places.unfinished(), id)
	if err != nil && !missing(err) {
		s.say(fmt.Sprintf("%v. That match cannot be continued, and its file is left as it is.", err))
	}
	return game, err == nil
}

func readUnfinished(saves folder, id GameID) (Game, error) {
	var file unfinishedFile
	if err := readJSON(unfinishedFormat, saves.file(id), &file); err != nil {
		return Game{}, err
	}
	recording, err := replay.Decode(file.Replay)
	if err == nil && (file.Mode == Watch || (file.Mode == Solo) != recording.Rules.Solo) {
		err = errors.New("the file was edited or damaged: its mode does not fit its rules")
	}
	return Game{id, file.Mode, file.Players, file.Practice, recording}, under(saves.file(id), err)
}

func (s *Store) writeUnfinished(game Game) error {
	_, again := s.claims[game.ID]
	id, err := s.claim(game.ID)
	if err != nil {
		return err
	}
	file := unfinishedFile{unfinishedFormat.Header(), game.Mode, game.Players, game.Practice, game.Recording.Encode()}
	if err := write(s.places.unfinished().file(id), replay.Marshal(file)); err != nil || again {
		return err
	}
	return s.retireOld()
}

func (s *Store) removeUnfinished(id GameID) error {
	defer s.release(id)
	if held, ok := s.claims[id]; ok {
		return remove(s.places.unfinished().file(held.id))
	}
	if isHeld(s.places.lock(string(id))) {
		return nil
	}
	return errors.Join(remove(s.places.unfinished().file(id)), remove(s.places.lock(string(id))))
}

// retireOld turns the oldest saves into replays, so that they neither pile up nor get lost.
func (s *Store) retireOld() error {
	saves := s.places.unfinished()
	saves.sweep()
	ids := saves.newestFirst()
	for _, id := range ids[min(keptUnfinished, len(ids)):] {
		s.release(id)
		if game, ok := s.readIdle(id); ok {
			if err := write(s.places.replays(game.Mode).file(id), game.Recording.Encode()); err != nil {
				return err
			}
			if err := s.removeUnfinished(id); err != nil {
				return err
			}
		}
	}
	return nil
}

// A claim shows other copies of the game that this one is playing a game.
type claim struct {
	id   GameID // under which the game's files are written
	lock *flock.Flock
}

// probeWait outlasts another copy's look at a lock.
const probeWait = 250 * time.Millisecond

// claim gives the ID under which to write a game. That is a new one if another copy of the game
// has continued the same save, so that neither writes over the other's play.
func (s *Store) claim(id GameID) (GameID, error) {
	if held, ok := s.claims[id]; ok {
		return held.id, nil
	}
	own := id
	finishedElsewhere := exists(s.places.results().file(id)) ||
		exists(s.places.replays(Play).file(id)) && !exists(s.places.unfinished().file(id))
	if finishedElsewhere || !id.valid() {
		own = NewGameID()
	}
	lock, err := acquire(s.places.lock(string(own)), probeWait)
	if errors.Is(err, errBusy) {
		own = NewGameID()
		lock, err = acquire(s.places.lock(string(own)), probeWait)
	}
	if err == nil {
		s.claims[id] = claim{own, lock}
	}
	return own, err
}

func (s *Store) release(id GameID) {
	if held, ok := s.claims[id]; ok {
		// An unlocked file that stays behind claims nothing.
		_ = held.lock.Close()
		_ = os.Remove(held.lock.Path())
		delete(s.claims, id)
	}
}
