package store

import (
	"fmt"

	"snakeduel/internal/replay"
	"snakeduel/internal/view"
)

var windowFormat = replay.FileFormat{Name: "window", Version: 1, MaxBytes: 1 << 20}

// maxWindowSide is more than any screen has.
const maxWindowSide = 1 << 14

type windowSize struct {
	Width  int `json:"width"`
	Height int `json:"height"`
}

type windowFile struct {
	replay.Header
	windowSize
}

func (w windowSize) usable() bool {
	return min(w.Width, w.Height) > 0 && max(w.Width, w.Height) <= maxWindowSide
}

// WindowSize is the size that the window last had, if one was saved.
func (s *Store) WindowSize() (w, h int, ok bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.window.Width, s.window.Height, s.window.usable()
}

// SaveWindowSize remembers the window's size for the next run.
func (s *Store) SaveWindowSize(w, h int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	size := windowSize{w, h}
	if size == s.window || !size.usable() {
		return
	}
	s.window = size
	s.queue.put("window", func() error {
		if _, err := s.readWindow(); err != nil {
			return err
		}
		return write(s.places.window(), replay.Marshal(windowFile{windowFormat.Header(), size}))
	})
}

func (s *Store) loadWindow() {
	var err error
	if s.window, err = s.readWindow(); err != nil {
		s.report(err)
	}
}

func (s *Store) readWindow() (windowSize, error) {
	var file windowFile
	if err := readJSON(windowFormat, s.places.window(), &file); err != nil && !missing(err) {
		return windowSize{}, notice(fmt.Sprintf("%v. The window's size is not remembered while that file is there.", err))
	}
	return file.windowSize, nil
}

// Window is how the window last stood.
func (s *Store) Window() (window view.Window) {
	if w, h, ok := s.WindowSize(); ok {
		window.Width, window.Height = w, h
	}
	return window
}

// SaveWindow remembers that for the next run.
func (s *Store) SaveWindow(window view.Window) { s.SaveWindowSize(window.Width, window.Height) }
