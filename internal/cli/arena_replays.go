package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"snakeduel/internal/arena"
	"snakeduel/internal/replay"
)

// saveReplay names the file by the run's seed and the round's number. It replaces nothing: where
// 7-01.snakeduel is taken it writes 7-01-2.snakeduel, and so on.
func saveReplay(folder string, config *arena.Config, round *arena.Round) error {
	stem := filepath.Join(folder, fmt.Sprintf("%d-%0*d", config.Seed, len(fmt.Sprint(config.Games)), round.Number))
	data := round.Recording(config.Rules).Encode()
	err := writeNew(stem+replay.Extension, data)
	for n := 2; errors.Is(err, fs.ErrExist); n++ {
		err = writeNew(fmt.Sprintf("%s-%d%s", stem, n, replay.Extension), data)
	}
	if err != nil {
		return fmt.Errorf("cannot save a replay: %w", err)
	}
	return nil
}

// writeNew creates a file that must not exist, and leaves none if it cannot write it whole.
func writeNew(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = cmp.Or(err, file.Close()); err != nil {
		_ = os.Remove(path) // the write's error says more
	}
	return err
}
