package app

import (
	"path/filepath"

	"snakeduel/internal/input"
)

// Browser is what an app in a page has in place of folders. Such an app cannot quit.
type Browser interface {
	// ChooseFile asks for a file, which then comes as a dropped one.
	ChooseFile()
	Download(name string, data []byte)
	CanFillScreen() bool
}

func (a *App) canFillScreen() bool {
	return a.config.Browser == nil || a.config.Browser.CanFillScreen()
}

// fileKey opens a replay or a map, where there is no folder to put one in.
func (a *App) fileKey(label string) []binding {
	if a.config.Browser == nil {
		return nil
	}
	return a.clearOfSteering([]binding{bind('O', input.NoButton, label, a.config.Browser.ChooseFile)})
}

// downloadKey makes a file of a kept replay, where it is not one already.
func (a *App) downloadKey(path string) []binding {
	if a.config.Browser == nil {
		return nil
	}
	return a.clearOfSteering([]binding{bind('F', input.PadY, "Save as a file", func() {
		a.withFile(func() (func(), error) {
			recording, err := a.config.Store.ReadReplay(path)
			return func() {
				a.config.Browser.Download(filepath.Base(path), recording.Encode())
				a.Notify("Saved " + filepath.Base(path))
			}, err
		})
	})})
}
