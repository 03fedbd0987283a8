package cli

import (
	"errors"
	"math/rand/v2"
	"time"

	"snakeduel/match"
)

// ruleFlags are the flags that shape the rules, in every sub-command that plays.
type ruleFlags struct {
	Rules    *match.Preset  `placeholder:"NAME" help:"Preset: versus, wrap, trails, battlesnake, or classic for solo."`
	Size     *match.Size    `placeholder:"WxH" help:"Board size, from 7x7 to 32x32."`
	Wrap     *bool          `negatable:"" help:"Leave by one edge and come back by the other."`
	Map      *match.Map     `placeholder:"NAME" help:"Obstacles: open, pillars, cross, corners, lanes, rooms or orchard."`
	Length   []int          `placeholder:"N" help:"Start length; give two, as in 4,8, for a handicap."`
	Apples   *int           `placeholder:"N" help:"Apples on the board."`
	Rounds   *int           `placeholder:"N" help:"The first to win N rounds takes the match."`
	Overtime *match.Tick    `placeholder:"N" help:"The tick from which the snakes never stop growing; 0 is off."`
	Pace     *match.Tempo   `placeholder:"NAME" xor:"pace" help:"relaxed, preset or frantic."`
	Tick     *time.Duration `placeholder:"120ms" xor:"pace" help:"A fixed pace."`
	Seed     *match.Seed    `placeholder:"N" help:"Decides the start and the apples (default: random)."`
}

// apply lays the flags over rules. Naming a preset starts again from that preset.
func (f ruleFlags) apply(rules match.Rules) (match.Rules, error) {
	if f.Rules != nil {
		rules = f.Rules.Rules()
	}
	override(&rules.Size, f.Size)
	override(&rules.Wrap, f.Wrap)
	override(&rules.Map, f.Map)
	override(&rules.Apples, f.Apples)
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
