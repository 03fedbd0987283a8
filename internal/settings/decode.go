package settings

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"snakeduel/internal/fileformat"
	"snakeduel/internal/rulebook"
)

// Format is the kind of file that holds the settings.
var Format = fileformat.Format{Name: "settings", Version: 1, MaxBytes: 32 << 10}

//go:embed settings.toml
var firstText []byte

// File is a text of settings.toml and what it means.
type File struct {
	Text     string
	Settings Settings // always valid
	BadLines []error  // why each line that is ignored is, from the top

	ignored map[key]bool // the keys whose first line is ignored
}

// NewFile stands in for a file that is not there yet: the defaults, with comments.
func NewFile() File {
	file, _ := Decode(firstText) // a test reads it
	return file
}

// Decode ignores as few lines as it can, and fails only for a file that is not ours to read at all.
func Decode(text []byte) (File, error) {
	if bytes.IndexByte(text, 0) >= 0 {
		return File{}, errors.New("this is not text: save it as UTF-8")
	}
	if err := Format.CheckSize(int64(len(text))); err != nil {
		return File{}, err
	}
	if !bytes.Contains(text, []byte("\n")) { // or a comment would run on to the end, unnoticed
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	doc := parse(string(text))
	if e := doc.find(versionKey); e != nil {
		version, err := rulebook.ParseNumber(e.value, 1, math.MaxInt32)
		if err != nil {
			e.err = fmt.Errorf("must be the number %d", Format.Version)
		} else if err := Format.CheckVersion(version); err != nil {
			return File{}, err
		}
	}
	for _, e := range doc.entries {
		if e.err == nil {
			e.err = checkKey(doc, e)
		}
	}
	file := File{Text: doc.text, Settings: Default(), ignored: map[key]bool{}}
	for _, g := range groups {
		file.Settings = g.read(doc, file.Settings)
	}
	for _, e := range doc.entries {
		if e.err != nil {
			file.BadLines = append(file.BadLines, doc.blame(e))
			file.ignored[e.key] = doc.find(e.key).err != nil
		}
	}
	return file, nil
}

var versionKey = key{"", "version"}

// checkKey refuses a second use of a key, and says what an unknown one could have meant.
func checkKey(doc document, e *entry) error {
	var neighbours []string
	for _, f := range append(slices.Concat(groups...), field{key: versionKey}) {
		switch {
		case f.key == e.key && doc.find(e.key) != e:
			return errors.New("is set twice: remove one")
		case f.key == e.key:
			return nil
		case f.key == key{"", e.name}:
			return errors.New("belongs at the top of the file, above the first [table]")
		case f.table == e.table:
			neighbours = append(neighbours, f.name)
		}
	}
	if neighbours == nil {
		return errors.New("is in no known table: use [player1], [player2], [duel] or [solo]")
	}
	return fmt.Errorf("is not a setting: choose from %s", strings.Join(neighbours, ", "))
}
