// Package player says who may fill a seat, and lends computers a thread to think on.
package player

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"snakeduel/ai"
)

// Kind is a sort of player.
type Kind uint8

// The kinds.
const (
	Person    Kind = iota // at this computer
	Level                 // one of the engine's
	Greedy                // the baseline
	Bot                   // behind the Battlesnake API
	Autopilot             // of the solo game
)

// Spec is who fills a seat. The zero value is a person. It can be compared with ==.
type Spec struct {
	Kind  Kind
	Level ai.Level // of a Level
	URL   string   // of a Bot
}

// AtLevel is the engine at that level.
func AtLevel(level ai.Level) Spec { return Spec{Kind: Level, Level: level} }

// Parse reads a PLAYER of the command line: a level, "greedy" or a bot's URL.
func Parse(text string) (Spec, error) {
	for level := ai.MinLevel; level <= ai.MaxLevel; level++ {
		if spec := AtLevel(level); text == spec.String() {
			return spec, nil
		}
	}
	if spec := (Spec{Kind: Greedy}); text == spec.String() {
		return spec, nil
	}
	if text == (Spec{Kind: Autopilot}).String() {
		return Spec{}, errors.New(`the autopilot plays alone: use "snakeduel solo --autopilot" or "snakeduel arena autopilot"`)
	}
	if !strings.Contains(text, "://") {
		return Spec{}, fmt.Errorf("unknown player %q: use a level from %d to %d, greedy, or a bot's URL such as http://127.0.0.1:8000",
			text, ai.MinLevel, ai.MaxLevel)
	}
	if address, err := url.Parse(text); err != nil || address.Scheme != "http" && address.Scheme != "https" || address.Hostname() == "" {
		return Spec{}, fmt.Errorf("%q is not a bot's URL: write one such as http://127.0.0.1:8000", text)
	}
	return Spec{Kind: Bot, URL: text}, nil
}

// String is what the command line calls it, or empty for a person.
func (s Spec) String() string {
	return [...]string{Person: "", Level: strconv.Itoa(int(s.Level)), Greedy: "greedy", Bot: s.URL, Autopilot: "autopilot"}[s.Kind]
}

// MarshalText implements encoding.TextMarshaler.
func (s Spec) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *Spec) UnmarshalText(text []byte) (err error) {
	for _, *s = range []Spec{{Kind: Person}, {Kind: Autopilot}} {
		if string(text) == s.String() {
			return nil
		}
	}
	*s, err = Parse(string(text))
	return err
}
