package battlesnake

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// ReadDuels reads JSON values, one a line or indented, and keeps up to most /move bodies that our
// engine can play in full. It counts the others, such as the first and last lines of a game that
// "battlesnake play --output" wrote.
func ReadDuels(text io.Reader, most int) (duels []Duel, skipped int, err error) {
	var lines lineCounter
	limited := &io.LimitedReader{R: io.TeeReader(text, &lines)}
	values := json.NewDecoder(limited)
	for {
		limited.N = maxBody + 1
		values.More() // passes over blank lines, so that an error names the value's first line
		var body json.RawMessage
		err := values.Decode(&body)
		_, malformed := errors.AsType[*json.SyntaxError](err)
		switch {
		case err != nil && !malformed && limited.N == 0:
			return nil, 0, fmt.Errorf("line %d: a value is over 1 MiB", lines.before(values.Buffered()))
		case malformed || errors.Is(err, io.ErrUnexpectedEOF):
			return nil, 0, fmt.Errorf("line %d: malformed JSON: %w", lines.before(values.Buffered()), err)
		case errors.Is(err, io.EOF):
			return duels, skipped, nil
		case err != nil:
			return nil, 0, err
		}
		duel, ok := duelIn(body)
		switch {
		case !ok:
			skipped++
		case len(duels) == most:
			return nil, 0, fmt.Errorf("line %d: more than %d duels", lines.before(values.Buffered()), most)
		default:
			duels = append(duels, duel)
		}
	}
}

func duelIn(body []byte) (Duel, bool) {
	p, err := decode(body)
	if err != nil || !p.isDuel() {
		return Duel{}, false
	}
	return p.project()
}

// lineCounter counts the line ends that are written to it.
type lineCounter int

func (c *lineCounter) Write(text []byte) (int, error) {
	*c += lineCounter(bytes.Count(text, []byte("\n")))
	return len(text), nil
}

// before is the number of the line on which unread begins, if that is the end of the text so far.
func (c *lineCounter) before(unread io.Reader) int {
	var after lineCounter
	_, _ = io.Copy(&after, unread) // it is in memory
	return int(*c-after) + 1
}
