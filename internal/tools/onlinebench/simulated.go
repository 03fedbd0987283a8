package main

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/online"
	"snakeduel/internal/testkit/netsim"
	"snakeduel/internal/view"
	"snakeduel/match"
)

const (
	level  = ai.Level(3)
	oneWay = 75 * time.Millisecond
	jitter = 30 * time.Millisecond
)

// hosted is a duel whose room is on the host's computer.
func hosted(rules match.Rules, seed uint64) *netsim.Duel {
	d := netsim.NewDuel(rules, level, seed)
	d.Players[match.Two].Delay, d.Players[match.Two].Jitter = oneWay, jitter
	return d
}

type paceCommand struct {
	Rounds int `default:"300" help:"For each row."`
}

func (c paceCommand) Run() error {
	rules := match.Clash.Rules()
	rules.Pace = match.Steady(85 * time.Millisecond)
	for _, row := range []struct {
		name          string
		delay, jitter [2]time.Duration
	}{
		{"150 ms to the host", [2]time.Duration{0, oneWay}, [2]time.Duration{0, jitter}},
		{"150 ms through a server", [2]time.Duration{oneWay / 2, oneWay / 2}, [2]time.Duration{jitter / 2, jitter / 2}},
		{"150 ms each to a server", [2]time.Duration{oneWay, oneWay}, [2]time.Duration{jitter, jitter}},
	} {
		d := netsim.NewDuel(rules, level, 1)
		for at, p := range d.Players {
			p.Delay, p.Jitter = row.delay[at], row.jitter[at]
		}
		if err := d.Play(c.Rounds, netsim.Calm); err != nil {
			return err
		}
		f := d.Figures
		fmt.Printf("%-24s %d rounds: %+.2f%% on the set pace; longest tick %+d ms; %d of %d turns later than the next tick\n",
			row.name, f.Rounds, 100*f.Slowness(), f.LongestTick.Milliseconds(), f.LateTurns, f.Turns)
	}
	return nil
}

type roundsCommand struct {
	Rounds int            `default:"10000" help:"Of each preset."`
	Rules  []match.Preset `help:"Only these presets."`
	Seed   uint64         `default:"1" help:"Of the first match and the weather."`
}

func (c roundsCommand) Run() (err error) {
	if c.Rules == nil {
		c.Rules = slices.DeleteFunc(slices.Clone(match.Presets), func(p match.Preset) bool { return p.Rules().Solo })
	}
	for _, preset := range c.Rules {
		d := hosted(preset.Rules(), c.Seed)
		if err := d.Play(c.Rounds, netsim.Storm(10*time.Second)); err != nil {
			return fmt.Errorf("%v, after %d rounds: %w", preset, d.Figures.Rounds, err)
		}
		f := d.Figures
		decided := float64(f.Wins[match.One] + f.Wins[match.Two])
		fmt.Printf("%-12v %d rounds, %d restarts: %d desyncs, %d taken back, %d of %d turns late; the host won %.1f%% ± %.1f\n",
			preset, f.Rounds, f.Runs/2-f.Rounds, f.Desyncs, f.TakenBack, f.LateTurns, f.Turns, 100*float64(f.Wins[match.One])/decided, 98/math.Sqrt(decided))
		if f.Desyncs+f.TakenBack > 0 {
			err = errors.New("play was not sound")
		}
	}
	return err
}

type outageCommand struct{}

func (outageCommand) Run() error {
	d := hosted(match.Versus.Rules(), 1)
	host, guest := d.Players[match.One], d.Players[match.Two]
	var lost time.Duration
	until := func(what string, holds func() bool) {
		for began := d.Now; !holds() && d.Now-began < time.Hour; {
			_ = d.Step() // the guest's stay is meant to end
		}
		fmt.Printf("%6.1f s  %s: %t; the host shows %v on tick %d, the guest %v on tick %d\n", (d.Now - lost).Seconds(), what, holds(),
			host.Stage.Phase, host.Stage.Match.Board.Tick, guest.Stage.Phase, guest.Stage.Match.Board.Tick)
	}
	both := func(phase view.Phase) func() bool {
		return func() bool { return host.Game.Phase == phase && guest.Game.Phase == phase }
	}
	for _, outage := range []time.Duration{30 * time.Second, time.Hour} {
		for host.Game == nil || host.Game.Phase != view.Playing || host.Game.PhaseTime < time.Second {
			if err := d.Step(); err != nil {
				return err
			}
		}
		fmt.Println("The guest's line goes silent for", outage)
		lost = d.Now
		guest.Drop(outage, false)
		until("both wait", both(view.Waiting))
		until("both know why", func() bool { return host.Session.Room.Seats[match.Two].Away && !guest.Session.Connected() })
		if outage < time.Hour {
			until("both count down", both(view.Countdown))
		}
	}
	until("both are told that it is over", func() bool { return host.Session.Match.Ending == online.Deserted && guest.Session.Err != nil })
	fmt.Printf("The host has a recording of %d ticks. The guest reads: %v\n", host.Game.Recorded(), guest.Session.Err)
	return nil
}
