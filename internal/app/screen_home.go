package app

import (
	"fmt"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/input"
	"snakeduel/internal/records"
	"snakeduel/internal/settings"
	"snakeduel/internal/view"
	"snakeduel/match"
)

const backdropLevel = 4

// home is the first screen, with a quiet game behind it.
type home struct {
	app        *App
	backdrop   *game
	backdrops  match.Seed   // played so far
	unfinished records.Game // no Recording if there is none
	away       bool         // the person has been elsewhere since unfinished was looked up
}

func (a *App) home() screen {
	h := &home{app: a, away: true}
	return screen{page: h.page, close: func() {
		if h.backdrop != nil {
			h.backdrop.close()
		}
	}}
}

func (h *home) page() page {
	a := h.app
	if h.backdrop == nil || h.backdrop.closed {
		h.startBackdrop()
	}
	h.backdrop.pose()
	if h.away {
		h.arrive()
	}
	p := page{Page: view.Page{Screen: "menu", Layout: view.Home, Stage: &h.backdrop.Stage}, items: h.items()}
	if !a.last.Unfocused && !a.last.Minimised && !a.settings.ReducedMotion {
		p.moving, p.advance = true, h.backdrop.advance
	}
	p.interrupt = func(bool) { h.away = true }
	p.bindings = []binding{bind(input.KeyF11, input.NoButton, "Fullscreen", func() {})}
	return p
}

// arrive looks for an unfinished match. If its row comes or goes, the cursor starts from the top.
func (h *home) arrive() {
	had := h.unfinished.Recording != nil
	var saved records.Game
	all := h.app.config.Store.Unfinished()
	has := len(all) > 0
	if has {
		saved = all[0]
	}
	if h.unfinished, h.away = saved, false; has != had {
		h.app.top().cursor = 0
	}
}

func (h *home) startBackdrop() {
	rules := match.Versus.Rules()
	rules.Size, rules.Apples, rules.Overtime = match.Size{W: 15, H: 15}, 3, 250
	rules.Lengths, rules.Pace = [2]int{5, 5}, match.Steady(170*time.Millisecond)
	players := [2]string{playerOf(backdropLevel), playerOf(backdropLevel)}
	h.backdrop = h.app.newGame(newRecord(records.Watch, players, [2]string{}, rules, h.app.config.Seed+h.backdrops), backdrop)
	h.backdrops++
	h.backdrop.Phase = view.Playing
}

func stepLevel(level ai.Level, step int) ai.Level {
	return (level-1+ai.Level(step)+ai.MaxLevel)%ai.MaxLevel + 1
}

func (h *home) items() []item {
	a := h.app
	s := a.settings
	play := dial("Play", levelText(ai.Level(s.Level)), "Against the computer: "+rulesText(s.Duel), func(step int) {
		a.change(func(to *settings.Settings) { to.Level = stepLevel(s.Level, step) })
	})
	play.choose = func() { a.playLevel(ai.Level(s.Level)) }
	solo := dial("Solo", edgesText(s.Solo.Wrap), "One snake and a best score: "+rulesText(s.Solo), func(int) {
		a.change(func(to *settings.Settings) { to.Solo.Wrap = !s.Solo.Wrap })
	})
	solo.choose = func() { a.Start(records.Solo, [2]string{}) }
	watch := func() {
		a.viewing.speed = normalSpeed
		a.Start(records.Watch, [2]string{playerOf(ai.Level(s.Watch[match.One])), playerOf(ai.Level(s.Watch[match.Two]))})
	}

	items := []item{play}
	if saved := h.unfinished; saved.Recording != nil {
		resume := button("Continue", "Take up your unfinished match on the tick where you left it.", func() { a.Continue(saved) })
		resume.Value = standing(saved)
		items = append(items, resume)
	}
	items = append(items,
		button("Two players", "On one keyboard, or with gamepads: "+rulesText(s.Duel), func() { a.Start(records.Duel, [2]string{}) }),
		button("Watch", "Computer against computer, at the two levels below.", watch),
	)
	for at, level := range s.Watch {
		side := dial("", levelText(ai.Level(level)), "The level of one snake in Watch.", func(step int) {
			a.change(func(to *settings.Settings) { to.Watch[at] = stepLevel(level, step) })
		}).half().wearing(match.Seat(at))
		side.choose = watch
		items = append(items, side)
	}
	return append(items, solo,
		button("Rules", "Board, pace, apples, obstacles and handicaps.", a.openRules).half(),
		button("How to play", "Head-ons and overtime, in pictures.", a.open(a.helpPage)).half(),
		button("Records", "The ladder so far, and your best scores.", a.open(a.recordsPage)).half(),
		button("Replays", "Recent matches. You can also drop a replay on the window.", a.openReplays).half(),
		button("Settings", "Look, sound, names and keys.", a.open(a.settingsPage)).half(),
		button("Quit", "", func() { a.view.Quit = true }).half(),
	)
}

func (a *App) playLevel(level ai.Level) {
	a.settings.Level = level
	a.Start(records.Play, [2]string{"", playerOf(level)})
}

func standing(saved records.Game) string {
	m := saved.Recording.End()
	if m.Board.Solo {
		return soloLine(m.Eaten())
	}
	return scoreLine(saved.Recording.Names, m.Wins)
}

func soloLine(score int) string { return fmt.Sprint("Solo, score ", score) }

func scoreLine(names [2]string, wins [2]int) string {
	return fmt.Sprintf("%s %d – %d %s", names[match.One], wins[match.One], wins[match.Two], names[match.Two])
}

func (a *App) helpPage() page {
	return page{
		Page:     view.Page{Screen: "how-to-play", Layout: view.HowToPlay, Title: "How to play"},
		bindings: []binding{a.back("Back"), bind(input.KeyEnter, input.PadA, "", a.pop)},
	}
}
