package app

import (
	"fmt"
	"slices"
	"time"

	"snakeduel/internal/settings"
	"snakeduel/internal/view"
	"snakeduel/match"
)

const (
	overtimeStep = 50
	tickStep     = 10 * time.Millisecond
)

// rulesForm edits the saved rules of duels or of the solo game. A draft that cannot be played stays on
// the screen with the reason, so that the next change can mend it, but it is not saved.
type rulesForm struct {
	app     *App
	draft   match.Rules
	preview view.Stage
	refusal string
}

func (a *App) openRules() {
	f := &rulesForm{app: a}
	f.show(a.config.Store.Settings().Duel)
	a.push(screen{page: f.page})
}

// show makes rules the draft, and reports whether they can be played.
func (f *rulesForm) show(rules match.Rules) bool {
	f.draft, f.refusal = rules, ""
	m, err := match.New(rules, f.app.config.Seed)
	if err != nil {
		f.refusal = "Not saved: " + err.Error() + "."
		return false
	}
	f.preview = *view.Still(m)
	return true
}

func (f *rulesForm) set(rules match.Rules) {
	if !f.show(rules) {
		f.app.cue(view.Refused)
		return
	}
	f.app.change(func(to *settings.Settings) {
		if rules.Solo {
			to.Solo = rules
		} else {
			to.Duel = rules
		}
	})
}

func (f *rulesForm) dial(label string, value any, help string, edit func(r *match.Rules, step int)) item {
	return dial(label, fmt.Sprint(value), help, func(step int) {
		rules := f.draft
		edit(&rules, step)
		f.set(rules)
	})
}

func (f *rulesForm) page() page {
	a, r := f.app, f.draft
	saved, help := a.config.Store.Settings(), "Play, Two players and Watch share one set of rules. Solo has its own."
	mode, other := "Duels", saved.Solo
	if r.Solo {
		mode, other = "Solo", saved.Duel
	}
	if saved.Duel != a.settings.Duel || saved.Solo != a.settings.Solo {
		help = "These are the saved rules. Changing one ends what this run's flags had set."
	}
	items := []item{dial("Rules for", mode, help, func(int) { f.show(other) })}
	if !r.Solo {
		items = append(items, f.dial("Preset", title(r.Preset), presetHelp[r.Preset], func(r *match.Rules, step int) {
			*r = cycle(match.Presets[:match.Classic], r.Preset, step).Rules()
		}))
	}
	items = slices.Concat(items, f.boardItems(), f.snakeItems(), f.paceItems())
	items = append(items, button("Back to the preset", "", func() { f.set(r.Preset.Rules()) }))
	return page{
		Page:  view.Page{Screen: "rules", Layout: view.Form, Title: "Rules", Stage: &f.preview, Note: f.refusal, Refusal: f.refusal != ""},
		items: items, bindings: []binding{a.back("Back")},
	}
}

var presetHelp = map[match.Preset]string{
	match.Versus:      "Walls, two apples, and a pace that quickens as they go.",
	match.Wrap:        "No walls: leave by one edge and come back by the other.",
	match.Trails:      "Light cycles: no apples, and the tails never move.",
	match.Battlesnake: "The Battlesnake duel: a small board, and a snake that does not eat starves.",
}

func (f *rulesForm) boardItems() []item {
	r := f.draft
	side := func(n int8, step int) int8 { return clamp(n+int8(step), match.MinSide, match.MaxSide) }
	size := []item{
		f.dial("Width", r.Size.W, "", func(r *match.Rules, step int) { r.Size.W = side(r.Size.W, step) }),
		f.dial("Height", r.Size.H, "", func(r *match.Rules, step int) { r.Size.H = side(r.Size.H, step) }),
	}
	if r.Start == match.Stacked {
		size = []item{f.dial("Size", sizeText(r.Size), "", func(r *match.Rules, step int) {
			r.Size = cycle(match.StackedSizes, r.Size, step)
		})}
	}
	return append(size,
		f.dial("Edges", edgesText(r.Wrap), "", func(r *match.Rules, _ int) { r.Wrap = !r.Wrap }),
		f.dial("Map", title(r.Map), "Every map is the same for both sides.", func(r *match.Rules, step int) {
			r.Map = cycle(match.Maps, r.Map, step)
		}),
		f.dial("Apples", r.Apples, "How many lie on the board at once.", func(r *match.Rules, step int) {
			r.Apples = clamp(r.Apples+step, 0, match.MaxApples)
		}),
	)
}

func (f *rulesForm) snakeItems() []item {
	r := f.draft
	length := func(at match.Seat) item {
		return f.dial("Start length", r.Lengths[at], "A longer start is a handicap: it wins head-ons.", func(r *match.Rules, step int) {
			r.Lengths[at] = clamp(r.Lengths[at]+step, match.MinLength, match.MaxLength)
		}).wearing(at)
	}
	if r.Solo {
		alone := length(match.One)
		alone.Help = ""
		return []item{alone}
	}
	overtime := "Off"
	if r.Overtime != 0 {
		overtime = fmt.Sprint("Tick ", r.Overtime)
	}
	return []item{
		length(match.One), length(match.Two),
		f.dial("Rounds to win", r.Rounds, "", func(r *match.Rules, step int) { r.Rounds = clamp(r.Rounds+step, 1, match.MaxRounds) }),
		f.dial("Overtime", overtime, "From this tick on both snakes grow on every move.", func(r *match.Rules, step int) {
			r.Overtime = stepOvertime(r.Overtime, step)
		}),
	}
}

// stepOvertime goes through off, 1, 50, 100 and so on.
func stepOvertime(tick match.Tick, step int) match.Tick {
	switch {
	case int(tick)+step <= 1:
		return max(tick+match.Tick(step), 0)
	case step > 0:
		return min((tick/overtimeStep+1)*overtimeStep, match.MaxOvertime)
	}
	return max((tick-1)/overtimeStep*overtimeStep, 1)
}

func paceText(rules match.Rules) string {
	switch tempo, named := rules.Tempo(); {
	case named:
		return title(tempo)
	case rules.Pace.Start == rules.Pace.Floor:
		return "Steady"
	}
	return "Own pace"
}

func (f *rulesForm) paceItems() []item {
	r := f.draft
	pace := r.Pace
	help := fmt.Sprintf("A tick lasts %d ms.", pace.Start.Milliseconds())
	if pace.Floor != pace.Start {
		help = fmt.Sprintf("A tick lasts %d ms at first, and shrinks to %d ms as apples are eaten.", pace.Start.Milliseconds(), pace.Floor.Milliseconds())
	}
	_, named := r.Tempo()
	steady := match.Steady(120 * time.Millisecond)
	paces := []match.Pace{match.Relaxed.Of(r.Preset), match.PresetTempo.Of(r.Preset), match.Frantic.Of(r.Preset), steady}
	tick := "Varies"
	if pace.Floor == pace.Start {
		tick = fmt.Sprint(pace.Start.Milliseconds(), " ms")
	}
	return []item{
		f.dial("Pace", paceText(r), help, func(r *match.Rules, step int) {
			if !named {
				r.Pace = steady
			}
			r.Pace = cycle(paces, r.Pace, step)
		}),
		f.dial("Steady tick", tick, "Change this for a pace that never quickens.", func(r *match.Rules, step int) {
			r.Pace = match.Steady(clamp(pace.Start+time.Duration(step)*tickStep, match.MinTick, match.MaxTick))
		}),
	}
}
