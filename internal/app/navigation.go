package app

import "snakeduel/internal/view"

// screen builds its page anew whenever something on it has changed. Building one changes nothing
// that is kept.
type screen interface{ page() page }

// A screen may also want to know when it is shown again, and when it is left for good.
type (
	uncovered interface{ uncover() }
	closer    interface{ close() }
)

// pageFunc is a screen with no state of its own.
type pageFunc func() page

func (f pageFunc) page() page { return f() }

// layer is a screen on the stack. Only the top one is shown and runs.
type layer struct {
	screen
	cursor int
}

func (a *App) top() *layer { return &a.stack[len(a.stack)-1] }

func (a *App) push(s screen) {
	a.interrupt(true)
	a.stack, a.stale, a.page = append(a.stack, layer{screen: s}), true, page{}
}

// open is an action that pushes a screen with no state of its own.
func (a *App) open(build pageFunc) func() { return func() { a.push(build) } }

// pop goes back to the screen below.
func (a *App) pop() {
	a.drop()
	if below, ok := a.top().screen.(uncovered); ok {
		below.uncover()
	}
}

// drop takes the top screen away, for another to be pushed in its place.
func (a *App) drop() {
	if top, ok := a.top().screen.(closer); ok {
		top.close()
	}
	a.stack, a.stale, a.page = a.stack[:len(a.stack)-1], true, page{}
}

// refresh builds the top screen's page, if it is stale, and shows it.
func (a *App) refresh() {
	if !a.stale {
		return
	}
	a.page = a.top().page()
	a.stale, a.changed = false, true
	if a.page.Screen != a.view.Screen {
		a.config.Log.Info("screen", "name", a.page.Screen)
	}
	v := &a.view
	v.Page, v.Moving, v.Look = a.page.Page, a.page.moving, a.settings.Look()
	v.Look.Players = a.people()
	v.Items = make([]view.Item, len(a.page.items))
	for i, item := range a.page.items {
		item.Adjustable = item.adjust != nil
		v.Items[i] = item.Item
	}
	a.point(a.top().cursor)
	v.Hints = a.menuHints()
	for _, b := range a.page.bindings {
		if b.Label != "" {
			v.Hints = append(v.Hints, b.Hint)
		}
	}
}
