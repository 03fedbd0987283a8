package app

import (
	"slices"

	"snakeduel/internal/rulebook"
	"snakeduel/internal/settings"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// rulesScreen edits the saved rules of duels or of the solo game. A draft that cannot be played stays
// on the screen with the reason, so that the next change can mend it, but it is not saved.
type rulesScreen struct {
	app     *App
	draft   match.Rules
	preview *view.Stage
	refusal string
}

func (a *App) openRules() {
	s := &rulesScreen{app: a}
	s.show(a.config.Store.Settings().Duel)
	a.push(s)
}

// show makes rules the draft, and reports whether they can be played.
func (s *rulesScreen) show(rules match.Rules) bool {
	s.draft, s.refusal = rules, ""
	m, err := match.New(rules, s.app.config.Seed)
	if err != nil {
		s.refusal = "Not saved: " + err.Error() + "."
		return false
	}
	s.preview = view.Still(m)
	return true
}

func (s *rulesScreen) set(rules match.Rules) {
	if !s.show(rules) {
		s.app.cue(view.Refused)
		return
	}
	s.app.change(func(to *settings.Settings) {
		if rules.Solo {
			to.Solo = rules
		} else {
			to.Duel = rules
		}
	})
}

func (s *rulesScreen) page() page {
	a, rules := s.app, s.draft
	saved, help := a.config.Store.Settings(), "Play, Two players and Watch share one set of rules. Solo has its own."
	mode, other := "Duels", saved.Solo
	if rules.Solo {
		mode, other = "Solo", saved.Duel
	}
	if saved.Duel != a.settings.Duel || saved.Solo != a.settings.Solo {
		help = "These are the saved rules. Changing one ends what this run's flags had set."
	}
	items := []item{dial("Rules for", mode, help, func(int) { s.show(other) })}
	if !rules.Solo {
		duels := slices.DeleteFunc(slices.Clone(match.Presets), func(p match.Preset) bool { return p.Rules().Solo })
		items = append(items, dial("Preset", title(rules.Preset), presetHelp[rules.Preset], func(step int) {
			s.set(rulebook.Cycle(duels, rules.Preset, step).Rules())
		}))
	}
	for _, d := range rulebook.Dials(rules) {
		row := dial(d.Label, d.Value, d.Help, func(step int) {
			turned := rules
			d.Turn(&turned, step)
			s.set(turned)
		})
		row.Swatch, row.Seat = d.OfSeat, d.Seat
		items = append(items, row)
	}
	return page{
		Page:     view.Page{Screen: "rules", Layout: view.Form, Title: "Rules", Stage: s.preview, Note: s.refusal, Refusal: s.refusal != ""},
		items:    append(items, button("Back to the preset", "", func() { s.set(rules.Preset.Rules()) })),
		bindings: []binding{a.back("Back")},
	}
}

var presetHelp = map[match.Preset]string{
	match.Versus:      "Walls, two apples, and a pace that quickens as they go.",
	match.Wrap:        "No walls: leave by one edge and come back by the other.",
	match.Trails:      "Light cycles: no apples, and the tails never move.",
	match.Battlesnake: "The Battlesnake duel: a small board, and a snake that does not eat starves.",
}
