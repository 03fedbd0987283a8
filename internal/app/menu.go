package app

import (
	"cmp"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// item is an Item with its effects. Choosing one that has only adjust steps it forwards.
type item struct {
	view.Item
	choose func()
	adjust func(step int)
}

func button(label, help string, choose func()) item {
	return item{Item: view.Item{Label: label, Help: help}, choose: choose}
}

func dial(label, value, help string, adjust func(step int)) item {
	return item{Item: view.Item{Label: label, Value: value, Help: help}, adjust: adjust}
}

func (i item) atADesk(help string) item {
	i.KeyHelp = help
	return i
}

func (i item) half() item {
	i.Half = true
	return i
}

func (i item) weighing(weight view.Weight) item {
	i.Weight = weight
	return i
}

func (i item) wearing(seat match.Seat) item {
	i.Swatch, i.Seat = true, seat
	return i
}

func clamp[T cmp.Ordered](value, low, high T) T { return min(max(value, low), high) }

func onOff(on bool) string {
	if on {
		return "On"
	}
	return "Off"
}

func (a *App) point(at int) {
	a.top().cursor = max(min(at, len(a.page.items)-1), 0)
	a.view.Cursor = a.top().cursor
}

func (a *App) handleInMenu(e input.Event) {
	_, dir, steered := a.steering(e)
	before := a.view.Cursor
	switch {
	case e.Kind == input.Pointed:
		a.point(e.Item)
	case e.Kind == input.Scrolled:
		a.point(before + e.Step)
	case !steered && e == input.Press(input.KeyHome):
		a.point(0)
	case !steered && e == input.Press(input.KeyEnd):
		a.point(len(a.page.items))
	case e.Kind == input.Clicked:
		a.point(e.Item)
		a.operate(e.Step)
		return
	case !e.Repeat && (e.Is(input.KeyEnter, input.PadA) || !steered && e.Is(input.KeySpace, input.PadStart)):
		a.operate(0)
		return
	case !steered:
	case dir == match.Up || dir == match.Down:
		a.point(a.itemBeyond(int(dir.Offset().Y)))
	case a.page.items[before].adjust != nil:
		a.operate(int(dir.Offset().X))
		return
	case a.page.items[before].Half:
		if _, right := view.Place(a.view.Items, before); right == (dir == match.Left) {
			a.point(before + int(dir.Offset().X))
		}
	}
	if a.view.Cursor != before {
		a.cue(view.Moved)
		a.acts, a.stale = a.acts+1, true
	}
}

// operate adjusts the selected item, or with a step of 0 chooses it.
func (a *App) operate(step int) {
	a.stale = true
	switch selected := a.page.items[a.view.Cursor]; {
	case step != 0 && selected.adjust != nil:
		a.cue(view.Moved)
		selected.adjust(step)
	case selected.choose != nil:
		a.cue(view.Chose)
		selected.choose()
	default:
		a.operate(1)
	}
}

// itemBeyond is the item above (-1) or below (1) the cursor. Left and right cannot cross between
// two dials that share a row, so up and down visit both.
func (a *App) itemBeyond(step int) int {
	items, from := a.page.items, a.view.Cursor
	to := (from + step + len(items)) % len(items)
	if items[from].Half && items[from].adjust == nil && items[to].Half {
		to = (to + step + len(items)) % len(items)
	}
	return to
}

func (a *App) menuHints() (hints []view.Hint) {
	if len(a.page.items) == 0 || a.page.items[a.view.Cursor].Editing {
		return nil
	}
	selected := a.page.items[a.view.Cursor]
	if selected.Picture != nil {
		hints = append(hints, view.Hint{Keys: [2]input.Key{input.KeyLeft, input.KeyRight}, Buttons: [2]input.Button{input.PadLeft, input.PadRight}, Label: "Move", OfMenu: true})
	} else if len(a.page.items) > 1 {
		hints = append(hints, view.Hint{Keys: [2]input.Key{input.KeyUp, input.KeyDown}, Buttons: [2]input.Button{input.PadUp, input.PadDown}, Label: "Move", OfMenu: true})
	}
	if selected.adjust != nil {
		hints = append(hints, view.Hint{Keys: [2]input.Key{input.KeyLeft, input.KeyRight}, Buttons: [2]input.Button{input.PadLeft, input.PadRight}, Label: "Change", OfMenu: true})
	}
	if selected.choose != nil {
		hints = append(hints, view.Hint{Keys: [2]input.Key{input.KeyEnter}, Buttons: [2]input.Button{input.PadA}, Label: "Choose", OfMenu: true})
	}
	return hints
}
