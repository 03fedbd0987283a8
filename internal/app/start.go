package app

import (
	"cmp"
	"strconv"

	"snakeduel/ai"
	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/internal/replay"
	"snakeduel/match"
)

// Start begins a match under this run's rules. A player is a PLAYER's name, or "" for a person.
func (a *App) Start(mode records.Mode, players [2]string) {
	rules := a.settings.Duel
	if mode == records.Solo {
		rules = a.settings.Solo
	}
	a.viewing.tally = [2]int{}
	a.play(a.fresh(mode, players, rules), contest)
}

func (a *App) fresh(mode records.Mode, players [2]string, rules match.Rules) records.Game {
	a.config.Seed++
	return newRecord(mode, players, a.names(players), rules, a.config.Seed-1)
}

func newRecord(mode records.Mode, players, names [2]string, rules match.Rules, seed match.Seed) records.Game {
	m, err := match.New(rules, seed)
	if err != nil {
		panic("app: rules were not checked: " + err.Error())
	}
	return records.Game{ID: records.NewGameID(), Mode: mode, Players: specs(players), Recording: replay.New(&m, names)}
}

func (a *App) play(saved records.Game, why purpose) *game {
	g := a.newGame(saved, why)
	a.push(g.screen())
	g.begin()
	if why == contest {
		a.config.Log.Info("match", "mode", saved.Mode, "rules", g.Match.Rules.Preset, "size", g.Match.Rules.Size, "seed", g.Match.Seed)
	}
	return g
}

// Continue takes up a match on the very tick at which it was left, paused.
func (a *App) Continue(saved records.Game) {
	for at, player := range (&game{Game: saved}).players() {
		a.botNames[player] = cmp.Or(a.botNames[player], saved.Recording.Names[at])
	}
	a.play(saved, contest).pause()
}

// playAgain replaces this game with a new match under the same rules.
func (g *game) playAgain(players [2]string) {
	a, again := g.app, g.app.fresh(g.Mode, players, g.Match.Rules)
	a.pop()
	a.play(again, contest)
}

func (g *game) restart() {
	if g.Match.Board.Solo && g.Match.Eaten() > 0 {
		g.finish() // the score so far may be a record
	} else {
		g.app.config.Store.Finish(g.Game)
	}
	g.playAgain(g.players())
}

// branch is a game of practice that goes on from a tick of the round shown.
func (g *game) branch(tick match.Tick, players [2]string) records.Game {
	recording := g.Recording.Until(g.Match.Round, tick)
	if g.Match.Round > g.Recording.Rounds() {
		recording = g.Recording.Clone()
	}
	return records.Game{ID: records.NewGameID(), Mode: g.Mode, Players: specs(players), Practice: true, Recording: recording}
}

func (g *game) finish() {
	a := g.app
	if g.Match.Board.Solo {
		g.record = g.Match.Eaten() > g.Best
		a.attempts = append(a.attempts, attemptOf(g.Recording))
	}
	if winner, ok := g.Match.Result.Winner(); ok {
		a.viewing.tally[winner]++
	}
	a.config.Store.Finish(g.Game)
}

func (a *App) leaveToHome() {
	for len(a.stack) > 1 {
		a.pop()
	}
}

// levelOf is the level that a PLAYER's name stands for, if it does.
func levelOf(player string) (ai.Level, bool) {
	n, err := strconv.Atoi(player)
	return ai.Level(n), err == nil && ai.Level(n) >= ai.MinLevel && ai.Level(n) <= ai.MaxLevel
}

func playerOf(level ai.Level) string { return strconv.Itoa(int(level)) }

func specs(players [2]string) (both [2]player.Spec) {
	for at, name := range players {
		_ = both[at].UnmarshalText([]byte(name)) // it was checked
	}
	return both
}

func (g *game) players() [2]string {
	return [2]string{g.Players[match.One].String(), g.Players[match.Two].String()}
}
