package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"time"

	"snakeduel/internal/disk"
	"snakeduel/internal/store"
	"snakeduel/match"
)

// ruleFlags are the flags that shape the rules, in every sub-command that plays.
type ruleFlags struct {
	Rules    *match.Preset  `placeholder:"NAME" help:"Preset: clash, party, versus, wrap, trails, battlesnake, or classic for solo."`
	Size     *match.Size    `placeholder:"WxH" help:"Board size, from 7x7 to 32x32."`
	Wrap     *bool          `negatable:"" help:"Leave by one edge and come back by the other."`
	Map      *mapFlag       `placeholder:"NAME|FILE" help:"Obstacles: a map's name, such as open, pillars or tour, or a text file that draws one."`
	Length   []int          `placeholder:"N" help:"Start length; give two, as in 4,8, for a handicap."`
	Apples   *int           `placeholder:"N" help:"Apples on the board."`
	Growth   *int           `placeholder:"N" help:"The cells that an apple adds."`
	Golden   *bool          `negatable:"" help:"Golden apples, which are announced and worth three."`
	Pickups  *match.Pickups `placeholder:"LIST" help:"Any of ice, stone and crown, with commas between; or none."`
	Rounds   *int           `placeholder:"N" help:"The first to win N rounds takes the match."`
	Overtime *match.Tick    `placeholder:"N" help:"The tick from which the snakes never stop growing; 0 is off."`
	Pace     *match.Tempo   `placeholder:"NAME" xor:"pace" help:"relaxed, preset or frantic."`
	Tick     *time.Duration `placeholder:"120ms" xor:"pace" help:"A fixed pace."`
	Seed     *match.Seed    `placeholder:"N" help:"Decides the start and the apples (default: random)."`
}

// mapFlag is a map by its name, or else from the file of that name, here or in the maps folder.
type mapFlag struct{ match.Map }

// UnmarshalText implements encoding.TextUnmarshaler.
func (f *mapFlag) UnmarshalText(text []byte) error {
	path := string(text)
	named, unknown := match.ByName("map", path, match.Maps)
	if f.Map = named; unknown == nil {
		return nil
	}
	var err error
	if f.Map, err = store.ReadMap(path); disk.Missing(err) {
		f.Map, err = store.ReadMap(filepath.Join(store.MapFolder(), path+store.MapExtension))
	}
	if disk.Missing(err) {
		return fmt.Errorf("%w; or give a file that exists", unknown)
	}
	return err
}

// apply lays the flags over rules. Naming a preset starts again from that preset.
func (f ruleFlags) apply(rules match.Rules) (match.Rules, error) {
	if f.Rules != nil {
		rules = f.Rules.Rules()
	}
	if f.Map != nil {
		rules.SetMap(f.Map.Map)
	}
	override(&rules.Size, f.Size)
	override(&rules.Wrap, f.Wrap)
	override(&rules.Apples, f.Apples)
	override(&rules.Growth, f.Growth)
	override(&rules.Golden, f.Golden)
	override(&rules.Pickups, f.Pickups)
	override(&rules.Rounds, f.Rounds)
	override(&rules.Overtime, f.Overtime)
	if f.Pace != nil {
		rules.Pace = f.Pace.Of(rules.Preset)
	}
	if f.Tick != nil {
		rules.Pace = match.Steady(*f.Tick)
	}
	if len(f.Length) > len(rules.Lengths) {
		return rules, errors.New("--length takes one number, or one for each player, as in 4,8")
	}
	if len(f.Length) > 0 {
		rules.Lengths = [2]int{f.Length[0], f.Length[len(f.Length)-1]}
	}
	return rules, rules.Validate()
}

// seed is the one asked for, or else a random one that is short enough to type.
func (f ruleFlags) seed() match.Seed {
	seed := match.Seed(rand.Uint32())
	override(&seed, f.Seed)
	return seed
}

func override[T any](value, flag *T) {
	if flag != nil {
		*value = *flag
	}
}
