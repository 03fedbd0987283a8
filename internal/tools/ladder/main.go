// Ladder measures the levels against each other and against models of people, and so the rules too.
//
//	go run ./internal/tools/ladder                                the pairs that the levels are tuned on
//	go run ./internal/tools/ladder 4:4 2:circler                  or any others
//	go run ./internal/tools/ladder 5:5 --rules clash --set growth=2
//	go run ./internal/tools/ladder 5:5 --rules clash --maps       a row for each wide map
//	go run ./internal/tools/ladder 5:5 --rules party --prizes     what each prize is worth
//	go run ./internal/tools/ladder --rules clash --styles         how each level plays
//	go run ./internal/tools/ladder --sweep 40 --games 40          the levels' order under random rules
//	go run ./internal/tools/ladder --rules clash --odds           how true the win chance is
package main

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"snakeduel/ai"
	"snakeduel/internal/arena"
	"snakeduel/internal/rulebook"
	"snakeduel/match"
)

type options struct {
	Pairs    []string          `arg:"" optional:"" help:"PLAYER:PLAYER, each a level, greedy, beginner, laggard or circler."`
	Rules    match.Preset      `default:"versus" help:"The preset."`
	Set      map[string]string `placeholder:"KEY=VALUE" help:"Changes a rule, as a settings file would."`
	Games    int               `default:"400" help:"Rounds for each pair."`
	Seed     match.Seed        `default:"1" help:"Decides the rounds."`
	MoveTime time.Duration     `default:"10ms" help:"For level 8."`
	Maps     bool              `xor:"report" help:"Play each pair on each of the wide maps."`
	Prizes   bool              `xor:"report" help:"Report what taking each prize, or a portal, does for a snake."`
	Styles   bool              `xor:"report" help:"Report the habits of each pair's first player."`
	Odds     bool              `xor:"report" help:"Set the win chance that a spectator sees against the results."`
	Sweep    int               `xor:"report" placeholder:"N" help:"Play each pair under this many random rules, and list where the first player is behind."`
}

// The pairs of each report, unless others are given.
var (
	rungs      = strings.Fields("2:1 3:2 4:3 5:4 6:5 7:6")
	tunedOn    = slices.Concat(strings.Fields("beginner:1 beginner:2 beginner:3 laggard:1 laggard:2 laggard:3 2:circler"), rungs, []string{"8:7"})
	againstOne = strings.Fields("1:4 2:4 3:4 4:4 5:4 6:4 7:4")
)

func main() {
	var o options
	command := kong.Parse(&o, kong.Name("ladder"), kong.Description("Measure the computer's levels, and the rules."))
	command.FatalIfErrorf(o.run())
}

func (o *options) run() error {
	rules, err := o.rules()
	if err != nil {
		return err
	}
	switch {
	case o.Prizes:
		return o.reportPrizes(rules)
	case o.Styles:
		return o.reportStyles(rules)
	case o.Odds:
		return o.reportOdds(rules)
	case o.Sweep > 0:
		return o.reportSweep()
	}
	return o.reportRounds(rules)
}

func (o *options) pairsOr(usual []string) []string {
	if len(o.Pairs) == 0 {
		return usual
	}
	return o.Pairs
}

func (o *options) reportRounds(rules match.Rules) error {
	layouts := []match.Map{rules.Map}
	if o.Maps {
		layouts = match.WideMaps
	}
	fmt.Printf("%-11s %-9s %s\n", "pair", "map", roundsHeading)
	for _, pair := range o.pairsOr(tunedOn) {
		for _, layout := range layouts {
			rules.SetMap(layout)
			seen, err := o.measure(pair, rules)
			if err != nil {
				return err
			}
			fmt.Printf("%-11s %-9v %v\n", pair, layout, seen)
		}
	}
	return nil
}

func (o *options) rules() (match.Rules, error) {
	rules, left := o.Rules.Rules(), maps.Clone(o.Set)
	for _, rule := range rulebook.Rules {
		if text, given := left[rule.Key]; given {
			if err := rule.Set(&rules, text); err != nil {
				return rules, fmt.Errorf("%s: %w", rule.Key, err)
			}
			delete(left, rule.Key)
		}
	}
	if len(left) > 0 {
		return rules, fmt.Errorf("there is no rule %q", slices.Sorted(maps.Keys(left)))
	}
	return rules, nil
}

// play shows each round of a pair to counted.
func (o *options) play(pair string, rules match.Rules, counted func(*arena.Round) error) error {
	names := sides(pair)
	config := arena.Config{Rules: rules, Seed: o.Seed, Games: max(o.Games, 1), Counted: counted, Unpaired: names[arena.First] == names[arena.Second]}
	for side, name := range names {
		config.Entrants[side] = arena.Entrant{MoveTime: o.MoveTime, New: func(context.Context) (ai.Player, error) { return newPlayer(name) }}
	}
	_, err := arena.Run(context.Background(), config)
	return err
}

func sides(pair string) (names [2]string) {
	names[arena.First], names[arena.Second], _ = strings.Cut(pair, ":")
	return names
}
