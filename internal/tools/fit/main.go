// Fit improves one of package ai's nets by self-play, and writes it where the game embeds it.
//
//	go run ./internal/tools/fit hunger
package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"

	"github.com/alecthomas/kong"

	"snakeduel/ai"
	"snakeduel/internal/disk"
)

type options struct {
	Net         string  `arg:"" enum:"hunger,plain,growth,overtime" help:"Which net: hunger, plain, growth or overtime."`
	File        string  `default:"ai/nets.bin" type:"existingfile" help:"Where the nets are."`
	Fresh       bool    `help:"Start from random weights, not from the net in that file."`
	Generations int     `default:"40" help:"Cycles of playing and fitting. The net is written after each."`
	Samples     int     `default:"50000" help:"New positions in a generation."`
	Window      int     `default:"40" help:"Generations whose positions are kept."`
	Nodes       int     `default:"200" help:"Nodes a move in self-play."`
	Lambda      float64 `default:"0.92" help:"From 0 to 1: how far a position's target looks towards the result."`
	Rate        float64 `default:"0.002" help:"The learning rate, which falls to a tenth by the end."`
	Seed        uint64  `default:"1" help:"Decides the rounds and the order of fitting."`
}

// drawsPerSample is how often a position is fitted to, on average, while it is in the window.
const drawsPerSample = 8

func main() {
	var o options
	command := kong.Parse(&o, kong.Name("fit"), kong.Description("Fit a net of the engine by self-play."))
	command.FatalIfErrorf(o.run())
}

func (o *options) run() error {
	if min(o.Generations, o.Samples, o.Window, o.Nodes) < 1 || o.Lambda < 0 || o.Lambda > 1 {
		return fmt.Errorf("the counts must be at least 1, and --lambda from 0 to 1")
	}
	nets, err := read(o.File)
	if err != nil {
		return err
	}
	random, net := rand.New(rand.NewPCG(o.Seed, 0)), &nets[phases[o.Net]]
	if o.Fresh {
		net.Set(randomWeights(net.Width, random))
	}
	m := modelOf(&net.Weights)
	games := newSelfPlay(nets, o, random)
	var window []sample
	for generation := range o.Generations {
		fresh, rounds := games.samples(o.Samples)
		loss := m.loss(fresh)
		window = append(window[max(0, len(window)-(o.Window-1)*o.Samples):], fresh...)
		rate := o.Rate * math.Pow(0.1, float64(generation)/float64(o.Generations))
		m.fit(window, drawsPerSample*o.Samples, rate, random)
		net.Set(m.rounded())
		if err := disk.Write(o.File, nets.Encode()); err != nil {
			return err
		}
		fmt.Fprintf(os.Stderr, "generation %d: %d rounds, error %.4f before fitting and %.4f after\n", generation+1, rounds, loss, m.loss(fresh))
	}
	return nil
}

func read(path string) (*ai.Nets, error) {
	stored, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return ai.DecodeNets(stored)
}
