package main

import (
	"math/rand/v2"
	"testing"

	"snakeduel/ai"
)

func TestFittingLearnsWhatTheShippedNetPlays(t *testing.T) {
	for name := range phases {
		random := rand.New(rand.NewPCG(1, 0))
		samples, _ := newSelfPlay(ai.Fitted, &options{Net: name, Nodes: 10}, random).samples(4000)
		pupil := modelOf(randomWeights(ai.Narrow, random))
		before := pupil.loss(samples)
		pupil.fit(samples, 50_000, 0.01, random)
		if after := pupil.loss(samples); after > before/2 {
			t.Errorf("%s: the error went only from %.3f to %.3f", name, before, after)
		}
	}
}

func TestTheModelIsTheNet(t *testing.T) {
	nets, err := ai.DecodeNets(ai.Fitted.Encode())
	if err != nil {
		t.Fatal(err)
	}
	for phase := range nets {
		if want := &ai.Fitted[phase].Weights; *modelOf(&nets[phase].Weights).rounded() != *want {
			t.Errorf("the net of phase %d has changed on its way through a file and a model", phase)
		}
	}
	if _, err := ai.DecodeNets(nets.Encode()[:100]); err == nil {
		t.Error("a short file was read as nets")
	}
}
