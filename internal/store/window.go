package store

import (
	"fmt"

	"snakeduel/internal/disk"
	"snakeduel/internal/settings"
	"snakeduel/internal/view"
)

// Window is how the window last stood.
func (s *Store) Window() view.Window {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.window
}

// SaveWindow remembers that for the next run.
func (s *Store) SaveWindow(window view.Window) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.window = window
	s.changed()
}

func (s *Store) readWindow() (view.Window, error) {
	window, err := read(s.medium, s.places.window(), settings.WindowFormat, settings.DecodeWindow)
	if err != nil && !disk.Missing(err) {
		return view.Window{}, leftAlone(fmt.Sprintf("%v. The window's size is not remembered while that file is there.", err))
	}
	return window, nil
}

func (s *Store) loadWindow() {
	window, err := s.readWindow()
	if err != nil {
		s.say(err.Error())
	}
	s.window, s.writtenWindow = window, window
}

func (s *Store) writeWindow() []failure {
	window := s.Window()
	if window == s.writtenWindow {
		return nil
	}
	_, err := s.readWindow()
	if err == nil {
		err = s.rewrite(s.places.window(), settings.EncodeWindow(window))
	}
	if err == nil {
		s.writtenWindow = window
	}
	return failed(err, s.places.state, "")
}
