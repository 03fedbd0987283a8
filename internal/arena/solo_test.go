package arena

import (
	"context"
	"math"
	"testing"

	"snakeduel/ai"
	"snakeduel/ai/autopilot"
	"snakeduel/match"
)

func smallSolo(games int) SoloConfig {
	rules := match.Classic.Rules()
	rules.Size = match.Size{W: 8, H: 8}
	return SoloConfig{Rules: rules, Seed: 1, Games: games, New: autopilot.New}
}

func TestTwoSoloGamesGiveTheirMeanAndSpread(t *testing.T) {
	got, err := RunSolo(t.Context(), smallSolo(2))
	low, high := float64(got.MinTicks), float64(got.MaxTicks)
	if err != nil || got.Wins != 2 || got.MeanFilled() != 1 || low >= high ||
		got.MeanTicks() != (low+high)/2 || math.Abs(got.TicksDeviation()-(high-low)/math.Sqrt2) > 1e-6 {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestALostSoloGameIsNoWin(t *testing.T) {
	config := smallSolo(3)
	config.New = ai.Greedy
	if got, err := RunSolo(t.Context(), config); err != nil || got.Games != 3 || got.Wins != 0 || got.MeanFilled() > 0.8 {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestAStoppedSoloRunCountsOnlyWholeGames(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	config := smallSolo(1_000_000_000)
	config.Counted, config.Workers = stop, 3
	if got, err := RunSolo(ctx, config); err != nil || got.Games == 0 || got.Wins != got.Games {
		t.Errorf("%+v, %v", got, err)
	}
}
