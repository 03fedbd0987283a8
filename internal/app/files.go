package app

import (
	"path/filepath"
	"slices"
	"strings"
)

// openFile takes a file that was dropped on the window: a map if it is text, or else a replay.
func (a *App) openFile(path string) {
	if !slices.Contains([]string{".txt", ".map"}, strings.ToLower(filepath.Ext(path))) {
		a.openReplay(path)
		return
	}
	a.withFile(func() (func(), error) {
		drawn, err := a.config.Store.ReadMap(path)
		return func() { a.useMap(drawn) }, err
	})
}

func (a *App) openReplay(path string) {
	a.withFile(func() (func(), error) {
		recording, err := a.config.Store.ReadReplay(path)
		return func() { a.ViewReplay(recording) }, err
	})
}

// withFile does one such job at a time, in the background, and goes on or says why not.
func (a *App) withFile(job func() (then func(), err error)) {
	if a.fileBusy {
		return
	}
	a.fileBusy = true
	a.background(func() func() {
		then, err := job()
		return func() {
			if a.fileBusy = false; err != nil {
				a.complain(err.Error())
			} else {
				then()
			}
		}
	})
}
