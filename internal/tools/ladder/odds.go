package main

import (
	"context"
	"fmt"
	"math"

	"snakeduel/ai"
	"snakeduel/internal/arena"
	"snakeduel/internal/present"
	"snakeduel/match"
)

// glanceEvery is in ticks, and long since the positions of one round share its result.
const glanceEvery = 40

// odds sets a spectator's win chance against what came of it, for each tenth of its range from a half up.
// The tenths below mirror those.
type odds struct {
	rules   match.Rules
	analyst *ai.Analyst
	random  match.Random
	tenths  [5]struct{ said, scored mean }
}

func (o *options) reportOdds(rules match.Rules) error {
	fmt.Println("pair  positions   said  scored  95% margin")
	for _, pair := range o.pairsOr([]string{"7:7"}) {
		seen := odds{rules: rules, analyst: ai.NewAnalyst(), random: match.NewRandom(o.Seed, 0, match.One)}
		if err := o.play(pair, rules, seen.add); err != nil {
			return err
		}
		for _, tenth := range seen.tenths {
			said := tenth.said.value()
			fmt.Printf("%-5s %9d %5.1f%% %6.1f%% %11.1f\n",
				pair, tenth.said.count, tenth.said.percent(), tenth.scored.percent(), 196*math.Sqrt(said*(1-said)/float64(tenth.said.count)))
		}
	}
	return nil
}

func (o *odds) add(round *arena.Round) error {
	m, err := match.New(o.rules, round.Seed)
	for _, moves := range round.Moves {
		if o.random.IntN(glanceEvery) == 0 {
			said, favourite := o.analyst.Analyse(context.Background(), &m.Board, match.One, present.GlanceNodes).WinChance, match.One
			if said < 0.5 {
				said, favourite = 1-said, match.Two
			}
			tenth := &o.tenths[min(int(10*said), 9)-5]
			tenth.said.add(said)
			tenth.scored.add(points(round.Result, favourite))
		}
		m.Step(moves)
	}
	return err
}
