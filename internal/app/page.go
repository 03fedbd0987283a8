package app

import (
	"time"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
)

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

func bindPair(less, more input.Key, lessButton, moreButton input.Button, label string, do func(step int)) binding {
	return binding{Hint: view.Hint{Keys: [2]input.Key{less, more}, Buttons: [2]input.Button{lessButton, moreButton}, Label: label}, do: do, repeats: true}
}

func bindSwitch(key input.Key, button input.Button, label string, on *bool) binding {
	return bind(key, button, label, func() { *on = !*on }).lit(*on)
}

func (b binding) lit(on bool) binding {
	b.On = on
	return b
}

// onButton is for a page where its usual button is taken.
func (b binding) onButton(button input.Button) binding {
	b.Buttons[0] = button
	return b
}

func (b binding) main() binding {
	b.Main = true
	return b
}

// confirm is what Enter does on a result's card.
func confirm(label string, do func()) binding {
	return bind(input.KeyEnter, input.PadA, label, do).main()
}

func (a *App) back(label string) binding { return bind(input.KeyEscape, input.PadB, label, a.pop) }

func (a *App) handleOnPage(e input.Event) {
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
