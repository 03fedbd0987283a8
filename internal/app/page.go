package app

import (
	"time"

	"snakeduel/internal/input"
	"snakeduel/internal/settings"
	"snakeduel/internal/view"
)

// screen builds its page anew whenever something on it has changed.
type screen struct {
	page  func() page
	close func() // optional
}

// layer is a screen on the stack. Only the top one is shown and runs.
type layer struct {
	screen
	cursor int
}

// page is a Page with its behaviour. Every function is optional.
type page struct {
	view.Page
	items    []item
	bindings []binding
	moving   bool

	intercept func(input.Event) (used bool) // sees an event before the bindings and the menu
	advance   func(elapsed time.Duration)
	nextTick  func() (time.Duration, bool)
	interrupt func(hidden bool) // the person is away
}

// binding is a Hint with its effect. One without a label is not shown.
type binding struct {
	view.Hint
	do      func(step int) // -1 for the first key and 1 for the second
	repeats bool
}

func bind(key input.Key, button input.Button, label string, do func()) binding {
	return binding{Hint: view.Hint{Keys: [2]input.Key{key}, Buttons: [2]input.Button{button}, Label: label}, do: func(int) { do() }}
}

func bindPair(keys [2]input.Key, buttons [2]input.Button, label string, do func(step int)) binding {
	return binding{Hint: view.Hint{Keys: keys, Buttons: buttons, Label: label}, do: do, repeats: true}
}

func bindSwitch(key input.Key, button input.Button, label string, on *bool) binding {
	return bind(key, button, label, func() { *on = !*on }).lit(*on)
}

func (b binding) lit(on bool) binding {
	b.On = on
	return b
}

func (b binding) main() binding {
	b.Main = true
	return b
}

func (a *App) back(label string) binding { return bind(input.KeyEscape, input.PadB, label, a.pop) }

func (a *App) top() *layer { return &a.stack[len(a.stack)-1] }

func (a *App) push(s screen) {
	a.interrupt(true)
	a.stack, a.stale, a.page = append(a.stack, layer{screen: s}), true, page{}
}

// open is an action that pushes a screen with no state of its own.
func (a *App) open(build func() page) func() { return func() { a.push(screen{page: build}) } }

func (a *App) pop() {
	if top := a.top(); top.close != nil {
		top.close()
	}
	a.stack, a.stale, a.page = a.stack[:len(a.stack)-1], true, page{}
}

func (a *App) refresh() {
	if !a.stale {
		return
	}
	a.stale, a.changed = false, true
	a.page = a.top().page()
	if a.page.Screen != a.view.Screen {
		a.config.Log.Info("screen", "name", a.page.Screen)
	}
	v := &a.view
	v.Page, v.Moving = a.page.Page, a.page.moving
	for _, item := range a.page.items {
		item.Adjustable = item.adjust != nil
		v.Items = append(v.Items, item.Item)
	}
	a.point(a.top().cursor)
	v.Hints = a.menuHints()
	for _, b := range a.page.bindings {
		if b.Label != "" {
			v.Hints = append(v.Hints, b.Hint)
		}
	}
	v.Look = view.Look{Theme: a.settings.Theme, Players: a.settings.Players, Calm: a.settings.ReducedMotion}
	if !a.settings.Mute {
		v.Look.Volume = float32(a.settings.Volume) / settings.MaxVolume
	}
}

func (a *App) handleOnPage(e input.Event) {
	if a.page.intercept != nil && a.page.intercept(e) {
		return
	}
	for _, b := range a.page.bindings {
		for i := range b.Keys {
			if !e.Is(b.Keys[i], b.Buttons[i]) || e.Repeat && !b.repeats {
				continue
			}
			if !b.repeats {
				a.cue(view.Chose)
			}
			a.stale = true
			b.do(2*i - 1)
			return
		}
	}
	if len(a.page.items) > 0 {
		a.handleInMenu(e)
	}
}
