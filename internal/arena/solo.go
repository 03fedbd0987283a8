package arena

import (
	"cmp"
	"context"
	"errors"
	"math"
	"runtime"
	"sync"

	"snakeduel/ai"
	"snakeduel/match"
)

// SoloConfig describes a run of solo games, by a player that always ends them.
type SoloConfig struct {
	Rules   match.Rules
	Seed    match.Seed // each game's seed is drawn from it
	Games   int
	Workers int // the games played at once, or 0 for one a core
	New     func() ai.Player
	Counted func() // if set, it is called after each game, on RunSolo's goroutine
}

// SoloTally is how solo games went.
type SoloTally struct {
	Games, Wins        int
	MinTicks, MaxTicks int

	ticks, squares, filled float64 // sums
}

// RunSolo plays the games. They are counted in order, so the tally does not depend on the number of
// workers. When ctx ends, it returns the games finished so far.
func RunSolo(ctx context.Context, config SoloConfig) (tally SoloTally, err error) {
	if !config.Rules.Solo {
		return tally, errors.New("these rules are for two snakes: choose classic")
	}
	if err := config.Rules.Validate(); err != nil {
		return tally, err
	}
	workers := min(cmp.Or(config.Workers, runtime.GOMAXPROCS(0)), config.Games)
	toPlay, toCount := make(chan *soloGame, backlog*workers), make(chan *soloGame, backlog*workers)
	var running sync.WaitGroup
	defer running.Wait()
	running.Go(func() { dealSolo(ctx, config, toPlay, toCount) })
	for range workers {
		running.Go(func() {
			player := config.New()
			for game := range toPlay {
				game.play(ctx, player)
			}
		})
	}
	for game := range toCount {
		if !<-game.finished {
			continue
		}
		if tally.add(&game.Board); config.Counted != nil {
			config.Counted()
		}
	}
	return tally, nil
}

type soloGame struct {
	match.Match
	finished chan bool // false if the run was stopped first
}

func dealSolo(ctx context.Context, config SoloConfig, toPlay, toCount chan<- *soloGame) {
	defer close(toPlay)
	defer close(toCount)
	seeds := match.NewRandom(config.Seed, 0, match.One)
	for dealt := 0; dealt < config.Games && ctx.Err() == nil; dealt++ {
		game := &soloGame{finished: make(chan bool, 1)}
		game.Match, _ = match.New(config.Rules, drawSeed(&seeds)) // the rules are valid
		toCount <- game
		toPlay <- game
	}
}

func (g *soloGame) play(ctx context.Context, player ai.Player) {
	if ctx.Err() == nil {
		player.Start(ctx, ai.RoundOf(&g.Match, match.One))
		for g.Result == match.Undecided && ctx.Err() == nil {
			g.Step(match.Moves{player.Move(ctx, &g.Board, 0).Move})
		}
		player.End(ctx, &g.Board)
	}
	g.finished <- g.Result != match.Undecided
}

func (t *SoloTally) add(end *match.State) {
	ticks := int(end.Tick)
	if t.Games++; end.Result() == match.OneWon {
		t.Wins++
	}
	t.MinTicks, t.MaxTicks = min(cmp.Or(t.MinTicks, ticks), ticks), max(t.MaxTicks, ticks)
	t.ticks += float64(ticks)
	t.squares += float64(ticks) * float64(ticks)
	t.filled += min(float64(end.Snakes[match.One].Length)/float64(end.Size.Area()-end.Walls.Count()), 1)
}

// MeanTicks is the mean length of a game, won or lost.
func (t *SoloTally) MeanTicks() float64 { return t.ticks / float64(max(t.Games, 1)) }

// TicksDeviation is the standard deviation of a game's length, or 0 before the second game.
func (t *SoloTally) TicksDeviation() float64 {
	return math.Sqrt(max(t.squares-t.ticks*t.MeanTicks(), 0) / float64(max(t.Games-1, 1)))
}

// MeanFilled is the mean share of the board that the snake's length came to.
func (t *SoloTally) MeanFilled() float64 { return t.filled / float64(max(t.Games, 1)) }
