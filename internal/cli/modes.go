package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"snakeduel/ai"
	"snakeduel/internal/app"
	"snakeduel/internal/battlesnake"
	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/internal/settings"
	"snakeduel/match"
)

type windowCommands struct {
	Menu    menuCommand    `cmd:"" default:"withargs" help:"Open the first screen (the default)."`
	Play    playCommand    `cmd:"" help:"Play against the computer, or against a Battlesnake bot."`
	Duel    duelCommand    `cmd:"" help:"Two players on one keyboard."`
	Watch   watchCommand   `cmd:"" help:"Watch computer against computer."`
	Solo    soloCommand    `cmd:"" help:"The classic game for one snake."`
	Puzzles puzzlesCommand `cmd:"" help:"Solve puzzles, or print them."`
}

// gameFlags are the flags of every mode.
type gameFlags struct {
	ruleFlags
	windowFlags
}

// configure lays the flags over the saved rules of duels, or of the solo game.
func (f gameFlags) configure(config *app.Config, solo bool, players playerFlags) (rules match.Rules, err error) {
	saved := &config.Settings.Duel
	if solo {
		saved = &config.Settings.Solo
	}
	switch {
	case f.Rules != nil && solo && !f.Rules.Rules().Solo:
		return rules, fmt.Errorf("the %v rules are for two snakes: leave out --rules, or use play, duel or watch", f.Rules)
	case f.Rules != nil && !solo && f.Rules.Rules().Solo:
		return rules, fmt.Errorf("the %v rules are for one snake: use \"snakeduel solo\"", f.Rules)
	}
	*saved, err = f.apply(*saved)
	config.HandicapForAll = len(f.Length) > 0
	config.Seed, config.MoveTime, config.NewPlayer = f.seed(), players.MoveTime, players.newPlayer
	return *saved, err
}

// start goes straight to a match between the players that seats chooses.
func (f gameFlags) start(ctx context.Context, env Env, mode records.Mode, flags playerFlags, seats func(*settings.Settings) [2]player.Spec) error {
	return f.show(ctx, env, func(config *app.Config) (func(*app.App), error) {
		rules, err := f.configure(config, mode == records.Solo, flags)
		if err != nil {
			return nil, err
		}
		players := seats(&config.Settings)
		names, err := greetBots(ctx, config.NewPlayer, players, rules)
		return func(a *app.App) {
			if notice := botNotice(rules, players); notice != "" {
				fmt.Fprintln(env.Stderr, notice)
				a.Notify(notice)
			}
			a.Start(mode, players, names)
		}, err
	})
}

// greetBots makes sure that any bots answer, and gives their names.
func greetBots(ctx context.Context, factory player.Factory, players [2]player.Spec, rules match.Rules) (names [2]string, err error) {
	for at, spec := range players {
		if spec.Kind == player.Bot {
			bot, err := factory(ctx, spec, rules)
			if err != nil {
				return names, err
			}
			names[at] = bot.Name()
		}
	}
	return battlesnake.TellApart(names, [2]string{players[match.One].URL, players[match.Two].URL}), nil
}

func onlyPeople(*settings.Settings) [2]player.Spec { return [2]player.Spec{} }

type menuCommand struct {
	gameFlags
	playerFlags
}

func (menuCommand) Help() string {
	return `Examples:

	snakeduel
	snakeduel --mute --rules wrap`
}

func (c menuCommand) Run(ctx context.Context, env Env) error {
	return c.show(ctx, env, func(config *app.Config) (func(*app.App), error) {
		_, err := c.configure(config, c.Rules != nil && c.Rules.Rules().Solo, c.playerFlags)
		return func(*app.App) {}, err
	})
}

type playCommand struct {
	Opponent string    `arg:"" optional:"" name:"player" help:"A level from 1 to 8, greedy, or a Battlesnake bot's URL."`
	Level    *ai.Level `placeholder:"N" help:"The computer's level, from 1 to 8 (default: the one chosen in the menu)."`
	gameFlags
	playerFlags
}

func (playCommand) Help() string {
	return `Examples:

	snakeduel play
	snakeduel play --level 5 --map pillars
	snakeduel play http://127.0.0.1:8000 --rules battlesnake`
}

func (c playCommand) Run(ctx context.Context, env Env) error {
	var rival player.Spec
	var err error
	switch {
	case c.Level != nil && c.Opponent != "":
		err = errors.New("both --level and a PLAYER name the opponent: give only one")
	case c.Level != nil:
		err = match.InRange("--level", *c.Level, ai.MinLevel, ai.MaxLevel)
	case c.Opponent != "":
		rival, err = player.Parse(c.Opponent)
	}
	if err != nil {
		return err
	}
	return c.start(ctx, env, records.Play, c.playerFlags, func(chosen *settings.Settings) [2]player.Spec {
		override(&chosen.Level, c.Level)
		return [2]player.Spec{match.Two: cmp.Or(rival, player.AtLevel(chosen.Level))}
	})
}

type duelCommand struct{ gameFlags }

func (duelCommand) Help() string {
	return `Examples:

	snakeduel duel
	snakeduel duel --rules trails --rounds 5
	snakeduel duel --length 4,10 --pace relaxed`
}

func (c duelCommand) Run(ctx context.Context, env Env) error {
	return c.start(ctx, env, records.Duel, playerFlags{}, onlyPeople)
}

type watchCommand struct {
	Players []string `arg:"" optional:"" name:"player" help:"Two of: a level from 1 to 8, greedy, or a Battlesnake bot's URL (default: 8 8)."`
	gameFlags
	playerFlags
}

func (watchCommand) Help() string {
	return `Examples:

	snakeduel watch
	snakeduel watch 3 greedy --tick 60ms
	snakeduel watch 8 http://127.0.0.1:8000 --rules battlesnake`
}

func (c watchCommand) Run(ctx context.Context, env Env) error {
	if len(c.Players) == 0 {
		return c.start(ctx, env, records.Watch, c.playerFlags, func(chosen *settings.Settings) [2]player.Spec {
			return [2]player.Spec{player.AtLevel(chosen.Watch[match.One]), player.AtLevel(chosen.Watch[match.Two])}
		})
	}
	if len(c.Players) != 2 {
		return errors.New("watch takes two PLAYERs or none, as in \"snakeduel watch 3 8\"")
	}
	players, err := parsePlayers(c.Players[0], c.Players[1])
	if err != nil {
		return err
	}
	return c.start(ctx, env, records.Watch, c.playerFlags, func(*settings.Settings) [2]player.Spec { return players })
}

type soloCommand struct {
	Autopilot bool `help:"Watch the computer fill the board. It sets no record."`
	gameFlags
}

func (soloCommand) Help() string {
	return `Examples:

	snakeduel solo
	snakeduel solo --wrap --size 30x20 --pace frantic
	snakeduel solo --autopilot`
}

func (c soloCommand) Run(ctx context.Context, env Env) error {
	var players [2]player.Spec
	if c.Autopilot {
		players[match.One].Kind = player.Autopilot
	}
	return c.start(ctx, env, records.Solo, playerFlags{}, func(*settings.Settings) [2]player.Spec { return players })
}
