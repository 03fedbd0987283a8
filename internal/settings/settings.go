// Package settings is what a person chooses in the menus, and the text that it is kept as. It
// touches no disk.
package settings

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"snakeduel/ai"
	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// The limits that Settings.Validate holds.
const (
	MaxVolume = 100
	MaxName   = 12 // characters
)

// Settings is everything that a person chooses in the menus. It can be compared with ==.
type Settings struct {
	Theme         view.Theme
	Volume        int
	Mute          bool
	ReducedMotion bool
	Level         ai.Level    // of the computer that a person plays
	Watch         [2]ai.Level // the levels that a person watches
	Players       [2]view.Player
	Duel, Solo    match.Rules
}

// Default is how the game plays until something is changed.
func Default() Settings {
	return Settings{
		Volume: 70, Level: ai.MinLevel, Watch: [2]ai.Level{ai.MaxLevel, ai.MaxLevel},
		Players: [2]view.Player{
			{Colour: view.Blue, Keys: [4]input.Key{match.Up: 'W', match.Left: 'A', match.Down: 'S', match.Right: 'D'}},
			{Colour: view.Orange, Keys: [4]input.Key{match.Up: input.KeyUp, match.Left: input.KeyLeft, match.Down: input.KeyDown, match.Right: input.KeyRight}},
		},
		Duel: match.Clash.Rules(), Solo: match.Classic.Rules(),
	}
}

// Validate gives the reason why the settings cannot be used, in words for a player, or nil.
func (s Settings) Validate() error {
	one, two := s.Players[match.One], s.Players[match.Two]
	switch {
	case int(s.Theme) >= len(view.Themes), int(max(one.Colour, two.Colour)) >= len(view.Colours):
		return errors.New("unknown theme or colour")
	case one.Colour == two.Colour:
		return fmt.Errorf("both players have the colour %v: choose another for one of them", one.Colour)
	case s.Duel.Solo:
		return errors.New("the classic preset is for one player: choose another")
	case !s.Solo.Solo:
		return errors.New("the solo game's preset must be classic")
	}
	return cmp.Or(
		match.InRange("the volume", s.Volume, 0, MaxVolume),
		match.InRange("a level", min(s.Level, s.Watch[match.One], s.Watch[match.Two]), ai.MinLevel, ai.MaxLevel),
		match.InRange("a level", max(s.Level, s.Watch[match.One], s.Watch[match.Two]), ai.MinLevel, ai.MaxLevel),
		checkName(one.Name), checkName(two.Name), s.checkKeys(), s.Duel.Validate(), s.Solo.Validate(),
	)
}

func (s Settings) checkKeys() error {
	uses := map[input.Key]string{}
	for seat, player := range s.Players {
		for _, d := range match.Dirs {
			key, use := player.Keys[d], fmt.Sprintf("%v for player %d", d, seat+1)
			if err := canSteer(key); err != nil {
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

// canSteer gives the reason why a key cannot be bound, or nil.
func canSteer(k input.Key) error {
	var use string
	switch {
	case !k.Known():
		return fmt.Errorf("%v is not a key that the game knows: choose another", k)
	case k == input.KeyEscape, k == 'P':
		use = "pauses the game"
	case k == input.KeyEnter, k == input.KeyKeypadEnter:
		use = "confirms"
	case k >= input.KeyF1 && k <= input.KeyF12:
		use = "is kept for the window"
	default:
		return nil
	}
	return fmt.Errorf("%v %s: choose another key", k, use)
}
