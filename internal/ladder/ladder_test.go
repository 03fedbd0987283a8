package main

import (
	"testing"

	"snakeduel/match"
)

// The players are deterministic, so these few rounds always give the same scores.
func TestTheLadderIsInOrder(t *testing.T) {
	o := options{Rules: match.Versus, Games: 30, Seed: 1}
	for _, pair := range []string{"greedy:1", "beginner:1", "2:circler", "2:1", "3:2", "4:3", "5:4"} {
		seen, err := o.play(pair)
		if err != nil {
			t.Fatal(err)
		}
		if seen.score() <= 0.5 {
			t.Errorf("%s scores only %.2f", pair, seen.score())
		}
	}
}
