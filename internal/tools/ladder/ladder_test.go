package main

import (
	"testing"

	"snakeduel/match"
)

// The players are deterministic, so these few rounds always give the same scores.
func TestTheLadderIsInOrder(t *testing.T) {
	for pair, games := range map[string]int{"greedy:1": 40, "beginner:1": 200, "2:circler": 100, "2:1": 40, "3:2": 40, "4:3": 40, "5:4": 40, "6:5": 40, "7:6": 20} {
		if score := measured(t, match.Versus, pair, games).score.value(); score <= 0.5 {
			t.Errorf("%s scores only %.2f", pair, score)
		}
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
