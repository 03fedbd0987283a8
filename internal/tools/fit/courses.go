package main

import (
	"math/rand/v2"

	"snakeduel/ai"
	"snakeduel/match"
)

// course is a kind of round, and its share of the samples.
type course struct {
	share int
	rules func(*rand.Rand) match.Rules
}

var phases = map[string]ai.Phase{"hunger": ai.Hunger, "plain": ai.Plain, "growth": ai.Growth, "overtime": ai.Overtime}

var courses = [len(ai.Nets{})][]course{
	ai.Hunger:   {{2, battlesnake(7)}, {11, battlesnake(11)}, {4, battlesnake(19)}, {1, battlesnake(25)}, {2, hungry}},
	ai.Plain:    {{4, preset(match.Versus)}, {1, preset(match.Wrap)}, {4, custom}},
	ai.Growth:   {{5, preset(match.Clash)}, {3, preset(match.Party)}, {2, growing}},
	ai.Overtime: {{1, preset(match.Trails)}, {1, early}},
}

func preset(p match.Preset) func(*rand.Rand) match.Rules {
	return func(*rand.Rand) match.Rules { return p.Rules() }
}

func battlesnake(side int8) func(*rand.Rand) match.Rules {
	rules := match.Battlesnake.Rules()
	rules.Size = match.Size{W: side, H: side}
	return func(*rand.Rand) match.Rules { return rules }
}

// custom draws rules from all that the settings allow, most often near the presets.
func custom(random *rand.Rand) match.Rules {
	between := func(low, high int) int { return low + random.IntN(high-low+1) }
	rules := match.Versus.Rules()
	rules.Size = match.Size{W: int8(between(match.MinSide, match.MaxSide)), H: int8(between(match.MinSide, match.MaxSide))}
	rules.Wrap = random.IntN(4) == 0
	rules.Apples = between(0, between(2, 8))
	rules.Overtime = match.Tick(between(1, between(1, 400)))
	rules.Lengths = [2]int{between(3, between(3, 12)), between(3, between(3, 12))}
	if rules.Map = match.ScalingMaps[random.IntN(len(match.ScalingMaps))]; random.IntN(2) == 0 || rules.Validate() != nil {
		rules.Map = match.Open
	}
	return rules
}

// growing is custom with more growth, and often with prizes.
func growing(random *rand.Rand) match.Rules {
	rules := custom(random)
	rules.Growth, rules.Golden = 2+random.IntN(1+random.IntN(match.MaxGrowth-1)), random.IntN(2) == 0
	if random.IntN(3) == 0 {
		rules.Pickups = match.AllPickups
	}
	return rules
}

// hungry is custom with hunger, and half the time with more growth.
func hungry(random *rand.Rand) match.Rules {
	rules := custom(random)
	rules.Health, rules.Growth = int16(20+random.IntN(150)), 1+random.IntN(2)*random.IntN(4)
	return rules
}

// early is custom with overtime almost from the start.
func early(random *rand.Rand) match.Rules {
	rules := custom(random)
	rules.Overtime = match.Tick(1 + random.IntN(1+random.IntN(30)))
	return rules
}
