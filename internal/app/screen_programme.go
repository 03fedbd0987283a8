package app

import (
	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/internal/rulebook"
	"snakeduel/internal/settings"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// programmePage is what there is to watch: two levels of one's choice, or the autopilot.
func (a *App) programmePage() page {
	levels, rules := a.settings.Watch, a.rulesOf(records.Watch)
	players := [2]player.Spec{player.AtLevel(levels[match.One]), player.AtLevel(levels[match.Two])}
	watch := func() { a.Start(records.Watch, players, [2]string{}) }
	items := []item{button("A duel", "Computer against computer: "+rulebook.Caption(rules), watch).weighing(view.Major)}
	for at, level := range levels {
		side := dial("", levelText(level), "The level of one snake in the duel.", func(step int) {
			a.change(func(to *settings.Settings) { to.Watch[at] = stepLevel(level, step) })
		}).half().wearing(match.Seat(at))
		if side.choose = watch; level != levels[1-at] {
			side.Rival = view.Rival(level)
		}
		items = append(items, side)
	}
	items = append(items, button("The autopilot", "One snake fills the board by itself: "+rulebook.Caption(a.settings.Solo), func() {
		a.Start(records.Solo, [2]player.Spec{{Kind: player.Autopilot}}, [2]string{})
	}).weighing(view.Major))

	if a.top().cursor == len(items)-1 {
		rules, players = a.settings.Solo, [2]player.Spec{}
	}
	preview := view.Still(newRecording(rules, a.config.Seed, [2]string{}).End())
	a.introduce(&preview.Sides, players, [2]string{})
	return page{Page: view.Page{Screen: "watch", Layout: view.Form, Title: "Watch", Stage: preview}, items: items, bindings: []binding{a.back("Back")}}
}
