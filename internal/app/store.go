package app

import (
	"snakeduel/internal/puzzle"
	"snakeduel/internal/records"
	"snakeduel/internal/replay"
	"snakeduel/internal/settings"
	"snakeduel/match"
)

// Store keeps what outlasts a run. The methods marked slow are called off the frame loop; the
// others do not wait for a write.
type Store interface {
	Settings() settings.Settings
	SaveSettings(settings.Settings)
	Records() records.Records
	Puzzles() puzzle.Progress
	AddPuzzles(puzzle.Progress)

	// Save keeps a game to be continued, and Finish records one that has ended for good.
	Save(records.Game)
	Finish(records.Game)
	Unfinished() []records.Game
	Replays() []records.Kept

	ReadReplay(path string) (*replay.Recording, error)            // slow
	DeleteReplay(path string) error                               // slow
	Maps() []match.Map                                            // slow: the person's own
	ReadMap(path string) (match.Map, error)                       // slow
	SavePicture(name string, gif []byte) (path string, err error) // slow

	// Problem is the next thing that has gone wrong, in words for a player.
	Problem() (string, bool)
	Close() error
}

// change sets something in this run's settings and in the saved ones, which lack the flags.
func (a *App) change(set func(*settings.Settings)) {
	saved := a.config.Store.Settings()
	set(&a.settings)
	set(&saved)
	a.config.Store.SaveSettings(saved)
	a.stale = true
}
