package store

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"snakeduel/internal/replay"
)

var settingsFormat = replay.FileFormat{Name: "settings", Version: 1, MaxBytes: 32 << 10}

// firstSettings stands in for a file that is not there yet, and gives it its comments.
//
//go:embed settings.toml
var firstSettings []byte

// Settings is what the file held when the store was opened, or else what was last saved.
func (s *Store) Settings() Settings {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.settings
}

// SaveSettings writes what differs from Settings, and leaves the rest of the file as a person
// or another copy of the game may have changed it. A file that cannot be read is left alone.
func (s *Store) SaveSettings(settings Settings) {
	if err := settings.Validate(); err != nil {
		s.say(fmt.Sprintf("The settings were not saved: %v.", err))
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if settings != s.settings {
		s.settings = settings
		s.queue.put("settings", func() error { return s.writeSettings(settings) })
	}
}

func (s *Store) loadSettings() {
	settings, _, err := readSettings(s.places.settings())
	if err != nil {
		settings = DefaultSettings()
		s.say(fmt.Sprintf("%v. The game uses its default settings, and leaves the file as it is.", err))
	}
	s.settings, s.writtenSettings = settings, settings
}

func (s *Store) writeSettings(settings Settings) error {
	path := s.places.settings()
	// People link this file into their dotfiles, and a rename would replace the link.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return locked(s.places.lock("settings"), func() error {
		theirs, doc, err := readSettings(path)
		if err != nil {
			return notice(fmt.Sprintf("Changes to the settings are not saved until this is put right: %v.", err))
		}
		if err := write(path, encodeSettings(merge(s.writtenSettings, settings, theirs), doc.notes)); err != nil {
			return err
		}
		s.writtenSettings = settings
		return nil
	})
}

func readSettings(path string) (Settings, document, error) {
	text, err := settingsFormat.Read(path)
	if missing(err) {
		text = firstSettings
	} else if err != nil {
		return Settings{}, document{}, under(path, err)
	}
	settings, doc, err := decodeSettings(text)
	return settings, doc, under(path, err)
}

func decodeSettings(text []byte) (Settings, document, error) {
	settings := DefaultSettings()
	doc, err := parseDocument(text)
	if err != nil {
		return settings, doc, err
	}
	if value, ok := doc.values["version"]; ok {
		var version int
		if err := number(&version, 1, 1<<30).set(value); err != nil {
			return settings, doc, doc.blame("version", fmt.Errorf("must be the number %d, without quotes", settingsFormat.Version))
		}
		if err := settingsFormat.CheckVersion(version); err != nil {
			return settings, doc, err
		}
		delete(doc.values, "version")
	}
	fields := settings.fields()
	for _, f := range fields {
		if value, ok := doc.values[f.key]; ok {
			if err := f.set(value); err != nil {
				return settings, doc, doc.blame(f.key, err)
			}
			delete(doc.values, f.key)
		}
	}
	if len(doc.values) > 0 {
		key := slices.Min(slices.Collect(maps.Keys(doc.values)))
		return settings, doc, doc.blame(key, unknownKey(key, fields))
	}
	return settings, doc, settings.Validate()
}

func splitKey(key string) (table, name string) {
	if table, name, ok := strings.Cut(key, "."); ok {
		return table, name
	}
	return "", key
}

// unknownKey says what could have been meant.
func unknownKey(key string, fields []field) error {
	table, name := splitKey(key)
	var neighbours []string
	for _, f := range fields {
		switch itsTable, itsName := splitKey(f.key); {
		case f.key == name:
			return errors.New("belongs at the top of the file, above the first [table]")
		case itsTable == table:
			neighbours = append(neighbours, itsName)
		}
	}
	if neighbours == nil {
		return errors.New("is in no known table: use [player1], [player2], [duel] or [solo]")
	}
	return fmt.Errorf("is not a setting: choose from %s", strings.Join(neighbours, ", "))
}

// catchUp takes from through the fields until it equals to. It tells visit the value of each
// field, and whether that had to be set.
func catchUp(from, to Settings, visit func(index int, value any, set bool)) {
	behind := from.fields()
	for i, f := range to.fields() {
		value := f.get()
		set := !reflect.DeepEqual(value, behind[i].get())
		if set {
			_ = behind[i].set(value) // it comes from valid settings
		}
		visit(i, value, set)
	}
}

// merge lays the changes from base to ours over theirs.
func merge(base, ours, theirs Settings) Settings {
	fields := theirs.fields()
	catchUp(base, ours, func(i int, value any, changed bool) {
		if changed {
			_ = fields[i].set(value) // it comes from valid settings
		}
	})
	// Changes that are each valid can clash. The later one then wins, with what it depends on.
	if theirs.Duel.Validate() != nil {
		theirs.Duel = ours.Duel
	}
	if theirs.Solo.Validate() != nil {
		theirs.Solo = ours.Solo
	}
	if theirs.Validate() != nil {
		theirs.Players = ours.Players
	}
	return theirs
}

// encodeSettings writes every setting, but of the rules only a preset and what differs from it.
func encodeSettings(settings Settings, notes map[string]note) []byte {
	var file strings.Builder
	notes = maps.Clone(notes)
	put := func(key, line string) {
		file.WriteString(notes[key].above)
		if line = strings.TrimSpace(line + notes[key].beside); line != "" {
			file.WriteString(line + "\n")
		}
		delete(notes, key)
	}
	put("version", assignment("version", settingsFormat.Version))
	fields, current := settings.fields(), ""
	catchUp(DefaultSettings(), settings, func(i int, value any, differs bool) {
		table, name := splitKey(fields[i].key)
		if table != current {
			file.WriteString("\n")
			put(table, "["+table+"]")
			current = table
		}
		line := ""
		if rule := (table == "duel" || table == "solo") && name != "preset"; differs || !rule {
			line = assignment(name, value)
		}
		put(fields[i].key, line)
	})
	for _, key := range slices.Sorted(maps.Keys(notes)) {
		put(key, "")
	}
	return []byte(file.String())
}
