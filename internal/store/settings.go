package store

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"snakeduel/match"
)

// The limits that Settings.Validate holds.
const (
	MaxVolume = 100
	MaxLevel  = 8
	MaxName   = 12 // characters
)

// Settings is everything that a person chooses in the menus. It can be compared with ==.
type Settings struct {
	Theme         Theme
	Volume        int
	Mute          bool
	ReducedMotion bool
	Level         int    // of the computer that a person plays
	Watch         [2]int // the levels that a person watches
	Players       [2]Player
	Duel, Solo    match.Rules
}

// Player is how one person appears and steers.
type Player struct {
	Name   string // empty: called after the colour
	Colour Colour
	Keys   [4]Key // indexed by match.Dir
}

// Theme is a look of the game.
type Theme uint8

// The themes.
const (
	Dark Theme = iota
	Light
	Contrast
	Mono
)

// Themes lists every theme.
var Themes = []Theme{Dark, Light, Contrast, Mono}

func (t Theme) String() string { return [...]string{"dark", "light", "contrast", "mono"}[t] }

// Colour is a snake's colour.
type Colour uint8

// The colours.
const (
	Blue Colour = iota
	Orange
	Green
	Pink
	Purple
	Yellow
	Red
	Teal
)

// Colours lists every colour.
var Colours = []Colour{Blue, Orange, Green, Pink, Purple, Yellow, Red, Teal}

func (c Colour) String() string {
	return [...]string{"blue", "orange", "green", "pink", "purple", "yellow", "red", "teal"}[c]
}

// DefaultSettings is how the game plays until something is changed.
func DefaultSettings() Settings {
	return Settings{
		Volume: 70, Level: 1, Watch: [2]int{MaxLevel, MaxLevel},
		Players: [2]Player{
			{Colour: Blue, Keys: [4]Key{match.Up: 'W', match.Left: 'A', match.Down: 'S', match.Right: 'D'}},
			{Colour: Orange, Keys: [4]Key{match.Up: KeyUp, match.Left: KeyLeft, match.Down: KeyDown, match.Right: KeyRight}},
		},
		Duel: match.Versus.Rules(), Solo: match.Classic.Rules(),
	}
}

// Validate gives the reason why the settings cannot be used, in words for a player, or nil.
func (s Settings) Validate() error {
	one, two := s.Players[match.One], s.Players[match.Two]
	switch {
	case int(s.Theme) >= len(Themes), int(max(one.Colour, two.Colour)) >= len(Colours):
		return errors.New("unknown theme or colour")
	case one.Colour == two.Colour:
		return fmt.Errorf("both players have the colour %v: choose another for one of them", one.Colour)
	case s.Duel.Solo():
		return errors.New("duel: the classic preset is for one player: choose another preset")
	case !s.Solo.Solo():
		return errors.New("solo: the preset must be classic")
	}
	return cmp.Or(
		under("volume", between(s.Volume, 0, MaxVolume)),
		under("level", between(s.Level, 1, MaxLevel)),
		under("watch", between(s.Watch[match.One], 1, MaxLevel)),
		under("watch", between(s.Watch[match.Two], 1, MaxLevel)),
		checkName(one.Name), checkName(two.Name), s.checkKeys(),
		under("duel", s.Duel.Validate()), under("solo", s.Solo.Validate()),
	)
}

func (s Settings) checkKeys() error {
	uses := map[Key]string{}
	for seat, player := range s.Players {
		for _, d := range match.Dirs {
			key, use := player.Keys[d], fmt.Sprintf("%v for player %d", d, seat+1)
			if err := key.canSteer(); err != nil {
				return err
			}
			if first, taken := uses[key]; taken {
				return fmt.Errorf("the %v key cannot be both %s and %s: choose another key", key, first, use)
			}
			uses[key] = use
		}
	}
	return nil
}

func checkName(name string) error {
	if utf8.RuneCountInString(name) > MaxName {
		return fmt.Errorf("a name has at most %d characters", MaxName)
	}
	if !utf8.ValidString(name) || strings.ContainsFunc(name, func(c rune) bool { return !unicode.IsPrint(c) }) {
		return errors.New("a name has only printable characters")
	}
	return nil
}

func between[N int | int64](value, low, high N) error {
	if value < low || value > high {
		return fmt.Errorf("must be from %d to %d, not %d", low, high, value)
	}
	return nil
}

// under says where an error belongs, if there is one.
func under(place string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", place, err)
}
