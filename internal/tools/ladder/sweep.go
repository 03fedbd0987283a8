package main

import (
	"fmt"

	"snakeduel/internal/arena"
	"snakeduel/internal/rulebook"
	"snakeduel/match"
)

const (
	// A score below doubtful may hide one below a half, so it is measured again, on other seeds and
	// with secondLook times the rounds.
	doubtful   = 0.55
	secondLook = 5
)

// anyRules is a preset of two snakes on any board, and now and then with other edges or growth.
func anyRules(random *match.Random) match.Rules {
	side := func() int { return match.MinSide + random.IntN(1+random.IntN(match.MaxSide-match.MinSide+1)) } // small boards are the hard ones
	for rules := match.Presets[random.IntN(int(match.Classic))].Rules(); ; {
		rules.Size, _ = match.NewSize(side(), side())
		maps := [][]match.Map{{match.Open}, match.ScalingMaps, match.Maps}[random.IntN(3)]
		rules.SetMap(maps[random.IntN(len(maps))])
		if rules.Wrap = random.IntN(3) == 0; random.IntN(4) == 0 {
			rules.Growth = 1 + random.IntN(match.MaxGrowth)
		}
		if arena.CheckRules(rules) == nil {
			return rules
		}
		rules = rules.Preset.Rules()
	}
}

// order is the first player's score, looked at twice if it is doubtful.
func (o options) order(pair string, rules match.Rules) (mean, error) {
	seen, err := o.measure(pair, rules)
	if err == nil && seen.score.value() < doubtful {
		o.Games, o.Seed = secondLook*o.Games, ^o.Seed
		seen, err = o.measure(pair, rules)
	}
	return seen.score, err
}

func (o *options) reportSweep() error {
	for _, pair := range o.pairsOr(rungs) {
		var all, inOrder mean
		random := match.NewRandom(o.Seed, 0, match.One)
		for range o.Sweep {
			rules := anyRules(&random)
			score, err := o.order(pair, rules)
			if err != nil {
				return err
			}
			all.add(score.value())
			if inOrder.note(score.value() >= 0.5); score.value() < 0.5 {
				fmt.Printf("%s scores %.1f%% of %d under %s\n", pair, score.percent(), score.count, rulebook.Describe(rules))
			}
		}
		fmt.Printf("%s is in order under %.0f of %d rules, with a mean of %.1f%%\n", pair, inOrder.sum, inOrder.count, all.percent())
	}
	return nil
}
