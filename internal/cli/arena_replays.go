package cli

import (
	"fmt"
	"path/filepath"

	"snakeduel/internal/arena"
	"snakeduel/internal/disk"
	"snakeduel/internal/replay"
)

// saveReplay names the file by the run's seed and the round's number. It replaces nothing: where
// 7-01.snakeduel is taken it writes 7-01-2.snakeduel, and so on.
func saveReplay(folder string, config *arena.Config, round *arena.Round) error {
	name := fmt.Sprintf("%d-%0*d%s", config.Seed, len(fmt.Sprint(config.Games)), round.Number, replay.Extension)
	if _, err := disk.WriteNew(filepath.Join(folder, name), round.Recording(config.Rules).Encode()); err != nil {
		return fmt.Errorf("cannot save a replay: %w", err)
	}
	return nil
}
