package main

import (
	"testing"
	"time"

	"snakeduel/internal/arena"
	"snakeduel/match"
)

// The players are deterministic, so these few rounds always give the same scores.
func TestTheLadderIsInOrder(t *testing.T) {
	for pair, games := range map[string]int{"greedy:1": 40, "beginner:1": 200, "2:1": 40, "3:2": 40, "4:3": 40, "5:4": 40, "6:5": 40, "7:6": 20} {
		if score := measured(t, match.Versus, pair, games).score.value(); score <= 0.5 {
			t.Errorf("%s scores only %.2f", pair, score)
		}
	}
}

func TestTheLadderIsInOrderWithFastGrowth(t *testing.T) {
	for _, preset := range []match.Preset{match.Clash, match.Party} {
		for pair, games := range map[string]int{"2:1": 40, "3:2": 40, "4:3": 40, "5:4": 60, "6:5": 50, "7:6": 12} {
			if score := measured(t, preset, pair, games).score.value(); score <= 0.5 {
				t.Errorf("%s scores only %.2f on %v", pair, score, preset)
			}
		}
	}
}

func TestTheLadderIsInOrderOnTightBoards(t *testing.T) {
	for _, o := range []options{
		{Rules: match.Trails, Set: map[string]string{"size": "7x7"}, Pairs: rungs, Games: 60},
		{Rules: match.Trails, Set: map[string]string{"size": "15x7", "wrap": "true", "growth": "6"}, Pairs: rungs[:2], Games: 200},
		{Rules: match.Versus, Set: map[string]string{"size": "13x13", "map": "rooms", "wrap": "true"}, Pairs: rungs[:4], Games: 40},
		{Rules: match.Clash, Set: map[string]string{"size": "9x7"}, Pairs: rungs[4:], Games: 20},
	} {
		rules, err := o.rules()
		if err != nil {
			t.Fatal(err)
		}
		for _, pair := range o.Pairs {
			if score, err := o.order(pair, rules); err != nil || score.value() < 0.5 {
				t.Errorf("%s scores %.2f under %v (%v)", pair, score.value(), o.Set, err)
			}
		}
	}
}

func TestCirclingLosesFromLevelTwoUp(t *testing.T) {
	for _, preset := range []match.Preset{match.Clash, match.Versus} {
		for pair, games := range map[string]int{"2:circler": 100, "3:circler": 20, "4:circler": 20, "5:circler": 20} {
			if score := measured(t, preset, pair, games).score.value(); score < 0.6 {
				t.Errorf("%s scores only %.2f on %v", pair, score, preset)
			}
		}
	}
}

func TestNewcomersGetAFootOnTheLadder(t *testing.T) {
	for level, least := range map[string]float64{"1": 0.65, "2": 0.45, "3": 0.25} {
		for _, newcomer := range []string{"beginner", "laggard"} {
			seen := measured(t, match.Clash, newcomer+":"+level, 400)
			if gifts := seen.gifts[arena.Second].value(); seen.score.value() < least || level == "3" && gifts >= 0.2 {
				t.Errorf("the %s scores %.2f at level %s, and %.2f of its wins are gifts", newcomer, seen.score.value(), level, gifts)
			}
		}
	}
}

func TestClashSuitsABeginner(t *testing.T) {
	if seen := measured(t, match.Clash, "beginner:1", 400); seen.wins.value() <= 0.5 || seen.median() < 15*time.Second {
		t.Errorf("it wins %.1f%% of rounds, whose median is %v", seen.wins.percent(), seen.median())
	}
}

func TestEachStyleStandsOut(t *testing.T) {
	o := options{Games: 30, Seed: 1}
	var styles []*style
	for _, pair := range againstOne[:6] { // enough rounds of level 7 would take too long
		seen, err := o.observe(pair, match.Clash.Rules())
		if err != nil {
			t.Fatal(err)
		}
		styles = append(styles, seen)
	}
	for level, mark := range map[int]struct {
		habit
		sign float64
	}{1: {chasing, -1}, 2: {byAWall, 1}, 3: {straight, 1}, 4: {hungry, 1}, 5: {chasing, 1}, 6: {coiled, 1}} {
		for other, seen := range styles {
			if own := styles[level-1][mark.habit].value(); mark.sign*own < mark.sign*seen[mark.habit].value() {
				t.Errorf("level %d has %.2f of its own habit, and level %d has %.2f", level, own, other+1, seen[mark.habit].value())
			}
		}
	}
}

func TestIceIsWorthMoreThanAnApple(t *testing.T) {
	o := options{Rules: match.Clash, Set: map[string]string{"pickups": "ice"}, Games: 200, Seed: 1}
	rules, err := o.rules()
	if err != nil {
		t.Fatal(err)
	}
	a, err := o.appraise("5:5", rules)
	if err != nil {
		t.Fatal(err)
	}
	if ice := a.worths[match.Ice]; ice.taken.value() <= max(ice.without.value(), ice.asApple.value()) || a.worths[match.Stone].taken.count != 0 {
		t.Errorf("got %+v", a.worths)
	}
}

func measured(t *testing.T, preset match.Preset, pair string, games int) *rounds {
	t.Helper()
	o := options{Games: games, Seed: 1}
	seen, err := o.measure(pair, preset.Rules())
	if err != nil {
		t.Fatal(err)
	}
	return seen
}
