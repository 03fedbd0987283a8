package main

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"snakeduel/ai"
	"snakeduel/match"
)

func TestFittingLearnsWhatTheShippedNetPlays(t *testing.T) {
	for name, preset := range map[string]match.Preset{"hunger": match.Battlesnake, "overtime": match.Versus, "growth": match.Clash} {
		m, err := match.New(preset.Rules(), 1)
		if err != nil {
			t.Fatal(err)
		}
		random := rand.New(rand.NewPCG(1, 0))
		samples, _ := newSelfPlay(ai.Fitted(&m.Board), &options{Net: name, Nodes: 10}, random).samples(8000)
		pupil := randomModel(random)
		before := pupil.loss(samples)
		pupil.fit(samples, 50_000, 0.01, random)
		if after := pupil.loss(samples); after > before/2 {
			t.Errorf("%s: the error went only from %.3f to %.3f", name, before, after)
		}
	}
}

func TestAStoredNetIsTheModel(t *testing.T) {
	want, got, net := randomModel(rand.New(rand.NewPCG(1, 0))), &model{}, &ai.Net{}
	path := filepath.Join(t.TempDir(), "net.bin")
	want.store(net)
	if err := write(path, net); err != nil {
		t.Fatal(err)
	}
	net = &ai.Net{}
	if err := read(path, net); err != nil {
		t.Fatal(err)
	}
	got.load(net)
	for j, row := range want.weights {
		for i, weight := range row {
			if math.Abs(float64(got.weights[j][i]-weight)) > 1.0/ai.OutUnit {
				t.Fatalf("weight %d of unit %d is %v, want %v", i, j, got.weights[j][i], weight)
			}
		}
	}
	if err := os.Truncate(path, 100); err != nil || read(path, net) == nil {
		t.Errorf("a short file was read as a net (%v)", err)
	}
}
