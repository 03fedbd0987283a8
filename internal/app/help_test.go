package app_test

import (
	"testing"

	"snakeduel/internal/input"
	"snakeduel/internal/testkit/apptest"
	"snakeduel/match"
)

func TestHowToPlayTurnsItsPagesAndExplainsEveryPrize(t *testing.T) {
	p := apptest.New(t)
	p.Choose("How to play")
	for i, key := range []input.Key{input.KeyRight, input.KeyRight, input.KeyLeft} {
		if p.Press(key); p.View().Chapter != (i+1)%2 {
			t.Fatalf("turn %d led to page %d", i+1, p.View().Chapter)
		}
	}
	for _, item := range append([]match.Item{match.Golden}, match.PickupItems...) {
		if p.View().Explained[item] == "" {
			t.Errorf("%v is not explained", item)
		}
	}
	p.Press(input.KeyEscape)
	p.Expect("menu")
}
