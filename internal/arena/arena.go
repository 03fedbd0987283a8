// Package arena plays many rounds between two players, or solo games, with no window, and
// measures the result.
package arena

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"sync"
	"time"

	"snakeduel/ai"
	"snakeduel/match"
)

// backlog is how many pairs a worker may finish ahead of the oldest unfinished one.
const backlog = 64

// Entrant is one of the two players, whichever seat it takes.
type Entrant struct {
	// New is called once for each worker, before the first round.
	New      func(ctx context.Context) (ai.Player, error)
	MoveTime time.Duration
}

// Config describes a run. Rounds come in pairs: one seed, played from both seats.
type Config struct {
	Rules    match.Rules
	Seed     match.Seed // each pair's seed is drawn from it
	Games    int        // the most rounds to play
	Entrants [2]Entrant
	// Unpaired plays each seed once, with the first entrant in the first seat: for equal players, whose
	// second round would be the first again.
	Unpaired bool
	// Workers is the number of rounds played at once, or 0 for one a core. A round's players
	// think in turn, so each has a whole core.
	Workers int
	SPRT    *SPRT // if set, the run stops at its verdict
	// Rename, if set, turns the names that the players give into those that the run shows.
	Rename func(names [2]string) [2]string
	// Ready, if set, is called once every player has been made, before the first round.
	Ready func()
	// Counted, if set, sees each round in order, on Run's goroutine. An error ends the run.
	Counted func(round *Round) error
}

// CheckRules refuses rules that are invalid, or under which a round might not end.
func CheckRules(rules match.Rules) error {
	switch {
	case rules.Solo:
		return errors.New("the arena needs two snakes, and the classic rules are solo: choose other rules")
	case !rules.Ends():
		return errors.New("with neither overtime nor hunger a round might never end: turn overtime on")
	}
	return rules.Validate()
}

// Run plays the rounds. They are counted in order, so with fixed-effort players the tally does
// not depend on the number of workers. When ctx ends, Run returns the pairs finished so far.
// It also stops at the tally's Failure, and returns that.
func Run(ctx context.Context, config Config) (Tally, error) {
	if err := CheckRules(config.Rules); err != nil {
		return Tally{}, err
	}
	tables := make([]*table, min(cmp.Or(config.Workers, runtime.GOMAXPROCS(0)), (config.Games+1)/2))
	var tally Tally
	for i := range tables {
		var err error
		if tables[i], err = newTable(ctx, config); err != nil {
			return tally, err
		}
		tally.Sides[First].Name, tally.Sides[Second].Name = tables[i].names[First], tables[i].names[Second]
	}
	if config.Ready != nil {
		config.Ready()
	}

	var running sync.WaitGroup
	defer running.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	toPlay, toCount := make(chan *pair, backlog*len(tables)), make(chan *pair, backlog*len(tables))
	running.Go(func() { deal(ctx, config, toPlay, toCount) })
	for _, t := range tables {
		running.Go(func() {
			for p := range toPlay {
				t.playPair(ctx, p)
			}
		})
	}
	err := tally.count(config, toCount)
	return tally, err
}

// pair is one seed's rounds: two, unless they are Unpaired or it is the last of an odd number.
type pair struct {
	rounds   []Round
	finished chan bool // false if the run was stopped first
}

// drawSeed has 53 bits, which any JSON reader keeps exact.
func drawSeed(seeds *match.Random) match.Seed { return match.Seed(seeds.Uint64() >> 11) }

func deal(ctx context.Context, config Config, toPlay, toCount chan<- *pair) {
	defer close(toPlay)
	defer close(toCount)
	seeds := match.NewRandom(config.Seed, 0, match.One)
	perSeed := 2
	if config.Unpaired {
		perSeed = 1
	}
	for dealt := 0; dealt < config.Games && ctx.Err() == nil; dealt += perSeed {
		seed := drawSeed(&seeds)
		p := &pair{rounds: make([]Round, min(perSeed, config.Games-dealt)), finished: make(chan bool, 1)}
		for i := range p.rounds {
			p.rounds[i] = Round{Number: dealt + i + 1, Seed: seed, FirstSeat: match.Seat(i)}
		}
		select {
		case toCount <- p:
			toPlay <- p
		case <-ctx.Done():
		}
	}
}

func (t *Tally) count(config Config, pairs <-chan *pair) error {
	for p := range pairs {
		if !<-p.finished {
			continue
		}
		t.addPair(p.rounds)
		for i := 0; i < len(p.rounds) && config.Counted != nil; i++ {
			if err := config.Counted(&p.rounds[i]); err != nil {
				return err
			}
		}
		if err := t.Failure(); err != nil {
			return err
		}
		if config.SPRT != nil && config.SPRT.Verdict(t) != Inconclusive {
			break
		}
	}
	return nil
}
