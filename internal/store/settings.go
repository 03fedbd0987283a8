package store

import (
	"fmt"

	"snakeduel/internal/disk"
	"snakeduel/internal/settings"
)

// mostBadLines is how many lines of settings.toml get a message of their own.
const mostBadLines = 8

// Settings is what the file held when the store was opened, or else what was last saved.
func (s *Store) Settings() settings.Settings {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.settings
}

// SaveSettings writes what differs from Settings, and leaves the rest of the file as a person
// or another copy of the game may have changed it.
func (s *Store) SaveSettings(chosen settings.Settings) {
	if err := chosen.Validate(); err != nil {
		s.say(fmt.Sprintf("The settings were not saved: %v.", err))
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.settings = chosen
	s.changed()
}

func (s *Store) readSettings() (settings.File, error) {
	file, err := read(s.medium, s.places.settings(), settings.Format, settings.Decode)
	if disk.Missing(err) {
		return settings.NewFile(), nil
	}
	return file, err
}

func (s *Store) loadSettings() {
	file, err := s.readSettings()
	if err != nil {
		file = settings.NewFile()
		s.say(fmt.Sprintf("%v. The game uses its default settings, and leaves the file as it is.", err))
	}
	for i, bad := range file.BadLines {
		if i == mostBadLines {
			s.say(fmt.Sprintf("%s: more lines are ignored, %d in all.", s.places.settings(), len(file.BadLines)))
			break
		}
		s.say(fmt.Sprintf("%s: %v. That line is ignored.", s.places.settings(), bad))
	}
	s.settings, s.writtenSettings = file.Settings, file.Settings
}

func (s *Store) writeSettings() []failure {
	chosen := s.Settings()
	if chosen == s.writtenSettings {
		return nil
	}
	err := s.locked("settings", func() error {
		file, err := s.readSettings()
		if err == nil {
			file, err = file.Change(s.writtenSettings, chosen)
		}
		if err != nil {
			return leftAlone(fmt.Sprintf("Changes to the settings are not saved until this is put right: %v.", err))
		}
		return s.rewrite(s.places.settings(), []byte(file.Text))
	})
	if err == nil {
		s.writtenSettings = chosen
	}
	return failed(err, s.places.config, "the changes to the settings")
}
