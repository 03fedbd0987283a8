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
	maps    []match.Map // the game's, then the person's own
}

func (a *App) openRules() {
	s := &rulesScreen{app: a, maps: match.Maps}
	s.show(a.config.Store.Settings().Duel)
	s.offer(s.draft.Map)
	a.push(s)
	a.background(func() func() {
		own := a.config.Store.Maps()
		return func() { s.offer(own...) }
	})
}

// useMap makes a map that of the duels, and shows it.
func (a *App) useMap(drawn match.Map) {
	if _, open := a.top().screen.(*rulesScreen); !open {
		a.openRules()
	}
	s, rules := a.top().screen.(*rulesScreen), a.config.Store.Settings().Duel
	if rules.SetMap(drawn); rules.Validate() != nil { // those rules leave no room for a map
		rules = settings.Default().Duel
		rules.SetMap(drawn)
	}
	s.offer(drawn)
	s.set(rules)
}

func (s *rulesScreen) offer(maps ...match.Map) {
	for _, m := range maps {
		if !slices.Contains(s.maps, m) {
			s.maps = append(slices.Clip(s.maps), m)
		}
	}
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
	for _, d := range rulebook.Dials(rules) {
		if d.Label == rulebook.MapLabel {
			d.Turn = func(r *match.Rules, step int) { rulebook.TurnMap(r, s.maps, step) }
		}
		row := dial(d.Label, d.Value, d.Help, func(step int) {
			turned := rules
			d.Turn(&turned, step)
			s.set(turned)
		})
		row.Swatch, row.Seat = d.OfSeat, d.Seat
		items = append(items, row)
	}
	return page{
		Page:     view.Page{Screen: "rules", Layout: view.Form, Title: "Rules of " + title(rules.Preset), Stage: s.preview, Note: s.refusal, Refusal: s.refusal != ""},
		items:    append(items, button("Undo my changes", "Go back to "+title(rules.Preset)+" as it comes.", func() { s.set(rules.Preset.Rules()) })),
		bindings: append(a.fileKey("Open a map"), a.back("Back")),
	}
}
