package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/arena"
	"snakeduel/internal/battlesnake"
	"snakeduel/internal/player"
	"snakeduel/match"
)

const (
	arenaMoveTime = 10 * time.Millisecond
	defaultGames  = 100
	sprtGames     = 100_000 // the default limit when a sequential test will stop the run
	maxGames      = 1_000_000_000
	maxWorkers    = 256
)

type arenaCommand struct {
	First  string `arg:"" name:"player" help:"A level from 1 to 8, greedy, or a Battlesnake bot's URL. The results are this player's. Or autopilot, which plays solo games."`
	Second string `arg:"" optional:"" name:"rival" help:"Its opponent: any PLAYER too."`

	Games   *int        `placeholder:"N" help:"Rounds to play (default: 100; with --sprt, at most 100000)."`
	SPRT    *arena.SPRT `name:"sprt" placeholder:"ELO0,ELO1" help:"Stop once it is clear which Elo difference is nearer the truth."`
	Workers *int        `placeholder:"N" help:"Rounds to play at once (default: one a core)."`
	JSON    bool        `name:"json" help:"Print one JSON object."`
	Replays string      `placeholder:"DIR" help:"Save each round as a replay in this folder."`
	playerFlags
	ruleFlags
}

func (arenaCommand) Help() string {
	return `Each seed is played from both seats. Ctrl-C prints the result so far.

Examples:

  snakeduel arena 4 3
  snakeduel arena 5 greedy --games 1000 --rules trails --seed 1 --json
  snakeduel arena 6 5 --sprt 0,50
  snakeduel arena http://127.0.0.1:8000 4 --rules battlesnake --replays rounds
  snakeduel arena autopilot --size 30x30 --games 10`
}

func (c arenaCommand) config(players [2]player.Spec) (arena.Config, error) {
	rules, err := c.apply(match.Versus.Rules())
	rules.Rounds = 1 // so that a round's replay is a whole match
	config := arena.Config{Rules: rules, Seed: c.seed(), Games: defaultGames, SPRT: c.SPRT}
	if c.SPRT != nil {
		config.Games = sprtGames
	}
	override(&config.Games, c.Games)
	override(&config.Workers, c.Workers)
	for side, spec := range players {
		config.Entrants[side] = arena.Entrant{
			New:      func(ctx context.Context) (ai.Player, error) { return c.newPlayer(ctx, spec, rules) },
			MoveTime: cmp.Or(c.MoveTime, arenaMoveTime),
		}
	}
	config.Rename = func(names [2]string) [2]string { return battlesnake.TellApart(names, [2]string{c.First, c.Second}) }
	if c.Rounds != nil {
		err = errors.New("the arena plays single rounds: use --games instead of --rounds")
	}
	return config, cmp.Or(err, arena.CheckRules(rules), c.checkCounts())
}

func (c arenaCommand) checkCounts() error {
	return cmp.Or(checkCount("--games", c.Games, maxGames), checkCount("--workers", c.Workers, maxWorkers))
}

func checkCount(flag string, count *int, most int) error {
	if count == nil {
		return nil
	}
	return match.InRange(flag, *count, 1, most)
}

// Validate is called by kong.
func (c arenaCommand) Validate() error {
	if c.First != "" && c.Second == "" && !c.solo() {
		return errors.New(`expected "<rival>": only the autopilot plays alone`)
	}
	return c.playerFlags.Validate()
}

func (c arenaCommand) solo() bool { return c.First == player.Spec{Kind: player.Autopilot}.String() }

func (c arenaCommand) Run(ctx context.Context, env Env) error {
	if c.solo() {
		return c.runAutopilot(ctx, env)
	}
	players, err := parsePlayers(c.First, c.Second)
	if err != nil {
		return err
	}
	config, err := c.config(players)
	if err != nil {
		return err
	}
	if c.Replays != "" {
		if err := os.MkdirAll(c.Replays, 0o777); err != nil {
			return fmt.Errorf("%w\nGive --replays a folder that can be written", err)
		}
	}
	config.Ready = func() {
		if notice := botNotice(config.Rules, players); notice != "" {
			fmt.Fprintln(env.Stderr, notice)
		}
	}
	bar := progressBar(env, config.Games)
	config.Counted = func(round *arena.Round) error {
		_ = bar.Add(1) // a terminal that has gone is no reason to stop
		if c.Replays == "" {
			return nil
		}
		return saveReplay(c.Replays, &config, round)
	}
	tally, err := arena.Run(ctx, config)
	_ = bar.Clear()
	if err != nil && tally.Games == 0 {
		return err
	}
	if failure := tally.Failure(); failure != nil {
		err = fmt.Errorf("the run is invalid: %w\nMend or restart the bot; if it is only slow, raise --timeout or lower --workers", failure)
	}
	report := newArenaReport(&config, &tally)
	report.Interrupted = ctx.Err() != nil
	if c.JSON {
		return cmp.Or(err, report.writeJSON(env.Stdout))
	}
	return cmp.Or(err, report.writeText(env.Stdout))
}
