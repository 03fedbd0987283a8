package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"

	"snakeduel/ai"
	"snakeduel/internal/app"
	"snakeduel/internal/records"
	"snakeduel/internal/settings"
	"snakeduel/match"
)

type windowCommands struct {
	Menu  menuCommand  `cmd:"" default:"withargs" help:"Open the first screen (the default)."`
	Play  playCommand  `cmd:"" help:"Play against the computer, or against a Battlesnake bot."`
	Duel  duelCommand  `cmd:"" help:"Two players on one keyboard."`
	Watch watchCommand `cmd:"" help:"Watch computer against computer."`
	Solo  soloCommand  `cmd:"" help:"The classic game for one snake."`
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
	config.Seed, config.MoveTime, config.NewPlayer = f.seed(), players.MoveTime, players.newPlayer()
	return *saved, err
}

// start goes straight to a match between the PLAYERs that seats names; "" is a person.
func (f gameFlags) start(ctx context.Context, env Env, mode records.Mode, players playerFlags, seats func(*settings.Settings) [2]string) error {
	return f.show(ctx, env, func(config *app.Config) (func(*app.App), error) {
		rules, err := f.configure(config, mode == records.Solo, players)
		if err != nil {
			return nil, err
		}
		names := seats(&config.Settings)
		config.BotNames = map[string]string{}
		for _, name := range names {
			if name == "" {
				continue
			}
			player, err := config.NewPlayer(ctx, name, rules)
			if err != nil {
				return nil, err
			}
			config.BotNames[name] = player.Name()
		}
		return func(a *app.App) {
			if notice := overtimeNotice(rules, names[:]...); notice != "" {
				fmt.Fprintln(env.Stderr, notice)
				a.Notify(notice)
			}
			a.Start(mode, names)
		}, nil
	})
}

func onlyPeople(*settings.Settings) [2]string { return [2]string{} }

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
	Opponent string `arg:"" optional:"" name:"player" help:"A level from 1 to 8, greedy, or a Battlesnake bot's URL."`
	Level    *int   `placeholder:"N" help:"The computer's level, from 1 to 8 (default: the one chosen in the menu)."`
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
	if c.Level != nil && c.Opponent != "" {
		return errors.New("both --level and a PLAYER name the opponent: give only one")
	}
	if err := checkCount("--level", c.Level, int(ai.MaxLevel)); err != nil {
		return err
	}
	return c.start(ctx, env, records.Play, c.playerFlags, func(settings *settings.Settings) [2]string {
		if c.Level != nil {
			settings.Level = ai.Level(*c.Level)
		}
		return [2]string{"", cmp.Or(c.Opponent, strconv.Itoa(int(settings.Level)))}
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
	if len(c.Players) != 0 && len(c.Players) != 2 {
		return errors.New("watch takes two PLAYERs or none, as in \"snakeduel watch 3 8\"")
	}
	for _, name := range c.Players {
		if err := checkPlayer(name); err != nil {
			return err
		}
	}
	return c.start(ctx, env, records.Watch, c.playerFlags, func(settings *settings.Settings) [2]string {
		if len(c.Players) == 0 {
			return [2]string{strconv.Itoa(int(settings.Watch[match.One])), strconv.Itoa(int(settings.Watch[match.Two]))}
		}
		return [2]string(c.Players)
	})
}

type soloCommand struct{ gameFlags }

func (soloCommand) Help() string {
	return `Examples:

	snakeduel solo
	snakeduel solo --wrap --size 30x20 --pace frantic`
}

func (c soloCommand) Run(ctx context.Context, env Env) error {
	return c.start(ctx, env, records.Solo, playerFlags{}, onlyPeople)
}
