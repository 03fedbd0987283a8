package puzzle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snakeduel/internal/fileformat"
	"snakeduel/match"
)

// ProgressFormat is the kind of file that holds a Progress.
var ProgressFormat = fileformat.Format{Name: "puzzle progress", Version: 1, MaxBytes: 1 << 20}

type progressFile struct {
	fileformat.Header
	Progress
}

// Encode is the progress as a file.
func (p Progress) Encode() []byte {
	return fileformat.Marshal(progressFile{ProgressFormat.Header(), p})
}

// DecodeProgress reads any version of what Encode wrote.
func DecodeProgress(data []byte) (Progress, error) {
	var file progressFile
	if err := ProgressFormat.Unmarshal(data, &file); err != nil {
		return Progress{}, err
	}
	for _, m := range file.Missed {
		if err := match.InRange("a seat", m.Seat, match.One, match.Two); err != nil {
			return Progress{}, fileformat.Damaged(err)
		}
	}
	for _, day := range file.Days {
		if _, err := day.MarshalText(); err != nil { // JSON reads zones that it cannot write
			return Progress{}, fileformat.Damaged(err)
		}
	}
	return Progress{}.With(file.Progress), nil
}

// outcome is a mark for how a Try has gone.
type outcome struct {
	mark            byte
	slipped, solved bool
}

var outcomes = []outcome{{'+', false, true}, {'~', true, true}, {'-', true, false}}

// MarshalText gives one word for each try, its ID and a mark: a browser writes that far quicker
// than a list of objects.
func (t Tries) MarshalText() (text []byte, _ error) {
	for _, try := range t {
		for _, o := range outcomes {
			if o.slipped == try.Slipped && o.solved == try.Solved {
				text = append(append(text, try.ID.String()...), o.mark, ' ')
			}
		}
	}
	return text[:max(len(text)-1, 0)], nil
}

// UnmarshalText is the reverse of MarshalText.
func (t *Tries) UnmarshalText(text []byte) error {
	*t = nil
	for word := range strings.FieldsSeq(string(text)) {
		id, err := strconv.ParseUint(word[:len(word)-1], 16, 32)
		at := slices.IndexFunc(outcomes, func(o outcome) bool { return o.mark == word[len(word)-1] })
		if err != nil || at < 0 {
			return fmt.Errorf("%q is not a puzzle's id with +, ~ or - after it", word)
		}
		*t = append(*t, Try{ID(id), outcomes[at].slipped, outcomes[at].solved})
	}
	return nil
}
