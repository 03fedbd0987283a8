package app

import (
	"fmt"

	"snakeduel/ai"
	"snakeduel/internal/input"
	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/internal/rulebook"
	"snakeduel/internal/settings"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// continueRow is the place of Continue on the first screen, while there is anything to continue.
const continueRow = 1

// homeScreen is the first screen.
type homeScreen struct {
	app        *App
	backdrop   *backdrop
	unfinished []records.Game // newest first
	offered    int            // in unfinished
	giveUp     confirmation
}

func (a *App) newHome() *homeScreen {
	return &homeScreen{app: a, backdrop: a.newBackdrop(), unfinished: a.config.Store.Unfinished()}
}

func (s *homeScreen) close() { s.backdrop.game.Close() }

// uncover looks for unfinished matches. If their row comes or goes, the cursor starts from the top.
func (s *homeScreen) uncover() {
	had := len(s.unfinished) > 0
	if s.unfinished, s.offered = s.app.config.Store.Unfinished(), 0; had != (len(s.unfinished) > 0) {
		s.app.top().cursor = 0
	}
}

func (s *homeScreen) page() page {
	a := s.app
	p := page{Page: view.Page{Screen: "menu", Layout: view.Home, Stage: &s.backdrop.presenter.Stage, Progress: a.progress()}}
	p.items = s.items(p.Progress)
	if len(s.unfinished) > 0 && a.top().cursor == continueRow {
		saved := s.unfinished[s.offered]
		p.Stage = view.Still(saved.Recording.End())
		s.giveUp.offer(a, &p, "Give up", "Press it again to give this match up. After a finished round, that is a loss.", func() {
			a.config.Store.Finish(saved)
			a.seekMissed(saved, saved.Players)
			s.uncover()
		})
		return p
	}
	if p.items[min(a.top().cursor, len(p.items)-1)].Streak {
		p.Stage = stillOf(a.dailyTask().Problem)
	} else if !a.last.Unfocused && !a.last.Minimised && !a.settings.ReducedMotion {
		p.moving, p.advance = true, s.backdrop.advance
	}
	if a.canFillScreen() {
		p.bindings = []binding{bind(input.KeyF11, input.NoButton, "Fullscreen", a.toggleFullscreen)}
	}
	return p
}

func stepLevel(level ai.Level, step int) ai.Level {
	return (level-1+ai.Level(step)+ai.MaxLevel)%ai.MaxLevel + 1
}

func (s *homeScreen) items(progress *view.Progress) []item {
	a, now, even := s.app, s.app.settings, s.app.rulesOf(records.Play)
	play := dial("Play", levelText(now.Level), "Against the computer: "+rulebook.Caption(even), func(step int) { a.chooseLevel(stepLevel(now.Level, step)) })
	play.choose = func() { a.Start(records.Play, [2]player.Spec{match.Two: player.AtLevel(now.Level)}, [2]string{}) }
	if !records.Ranked(even) {
		play.Help = "With changed rules, a match won't count on the ladder: " + rulebook.Caption(even)
	}
	solo := dial("Solo", rulebook.Title(rulebook.Edges(now.Solo)), "One snake and a best score: "+rulebook.Caption(now.Solo), func(int) {
		a.change(func(to *settings.Settings) { to.Solo.Wrap = !now.Solo.Wrap })
	})
	solo.choose = func() { a.Start(records.Solo, [2]player.Spec{}, [2]string{}) }

	items := []item{play.weighing(view.Major)}
	if len(s.unfinished) > 0 {
		items = append(items, s.continueItem())
	}
	items = append(items,
		button("Two players", "Side by side, or over the network: "+rulebook.Caption(now.Duel), a.openLobby).weighing(view.Major),
		button("Watch", "Computer against computer, or the autopilot filling a board.", a.open(a.programmePage)).weighing(view.Major),
	)
	items = append(items, a.ladderItem().half(), a.puzzlesItem(progress).half(), solo)
	for _, minor := range s.minorItems() {
		items = append(items, minor.half().weighing(view.Minor))
	}
	items[len(items)-1].Half = a.config.Browser == nil
	return items
}

// minorItems are those that start no game.
func (s *homeScreen) minorItems() []item {
	a := s.app
	items := []item{
		a.rulesItem(),
		button("How to play", "The rules and the pick-ups, in pictures.", a.openHelp),
		button("Records", "Your results, and your best scores.", a.open(a.recordsPage)),
	}
	replays := button("Replays", "Your matches.", a.openReplays).atADesk("Your matches. You can also drop a replay on the window.")
	options := button("Settings", "Look, sound, names and keys.", a.open(a.settingsPage))
	if a.config.Browser != nil { // a phone on its side hides the last row, and Records leads to the replays too
		return append(items, options, replays)
	}
	return append(items, replays, options, button("Quit", "", func() { a.view.Quit = true }))
}

// continueItem offers one unfinished match, and turns to the others.
func (s *homeScreen) continueItem() item {
	saved, count := s.unfinished[s.offered], len(s.unfinished)
	end := saved.Recording.End()
	resume := button("Continue", "Take up your unfinished match where you left it.", func() { s.app.Continue(saved) })
	if resume.Value = standing(&end, saved.Recording.Names); count > 1 {
		resume.Value, resume.Help = fmt.Sprint(s.offered+1, " of ", count), resume.Value+": "+rulebook.Caption(end.Rules)
		resume.adjust = func(step int) { s.offered = (s.offered + step + count) % count }
	}
	return resume
}
