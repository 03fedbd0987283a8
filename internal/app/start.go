package app

import (
	"snakeduel/ai"
	"snakeduel/internal/game"
	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/internal/replay"
	"snakeduel/internal/settings"
	"snakeduel/match"
)

// Start begins a match under this run's rules. botNames is what any bots call themselves.
func (a *App) Start(mode records.Mode, players [2]player.Spec, botNames [2]string) {
	a.seat(a.newRecord(mode, players, botNames, a.rulesOf(mode))).Begin()
}

// rulesOf is this run's rules for a mode. A handicap is between two people.
func (a *App) rulesOf(mode records.Mode) match.Rules {
	rules := a.settings.Duel
	switch {
	case mode == records.Solo:
		return a.settings.Solo
	case mode != records.Duel && !a.config.HandicapForAll && rules.Lengths[match.One] != rules.Lengths[match.Two]:
		rules.Lengths = rules.Preset.Rules().Lengths
	}
	return rules
}

// Continue takes up a match on the very tick at which it was left, paused.
func (a *App) Continue(saved records.Game) { a.seat(saved) }

// seat shows a match, paused, on the screen that suits who plays it.
func (a *App) seat(record records.Game) *game.Game {
	if record.Players[match.One].Kind == player.Autopilot {
		return a.pushAutopilot(record).game
	}
	if record.Mode == records.Watch {
		return a.pushWatch(record, series{speed: normalSpeed}).game
	}
	return a.pushPlay(record).game
}

func (a *App) playLevel(level ai.Level) {
	a.chooseLevel(level)
	a.Start(records.Play, [2]player.Spec{match.Two: player.AtLevel(level)}, [2]string{})
}

func (a *App) chooseLevel(level ai.Level) { a.change(func(to *settings.Settings) { to.Level = level }) }

// newRecord is a match with the next seed, before its first tick.
func (a *App) newRecord(mode records.Mode, players [2]player.Spec, botNames [2]string, rules match.Rules) records.Game {
	recording := newRecording(rules, a.config.Seed, a.names(players, botNames))
	a.config.Seed++
	for at, spec := range players {
		recording.Levels[at] = int(spec.Level)
	}
	return records.Game{ID: records.NewGameID(), Mode: mode, Players: players, Recording: recording}
}

// rematch is a new match under a played one's rules.
func (a *App) rematch(played records.Game, players [2]player.Spec) records.Game {
	return a.newRecord(played.Mode, players, played.Recording.Names, played.Recording.Rules)
}

func newRecording(rules match.Rules, seed match.Seed, names [2]string) *replay.Recording {
	m, err := match.New(rules, seed)
	if err != nil {
		panic("app: rules were not checked: " + err.Error())
	}
	return replay.New(&m, names)
}

// newGame seats the players at the end of a recording.
func (a *App) newGame(recording *replay.Recording, players [2]player.Spec) *game.Game {
	g := game.New(recording, game.Seats(players, recording.Rules, a.pool, a.config.NewPlayer))
	g.MoveTime = a.config.MoveTime
	return g
}
