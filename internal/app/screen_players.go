package app

import (
	"slices"
	"strings"
	"unicode"

	"snakeduel/internal/input"
	"snakeduel/internal/settings"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// field is the part of the players' screen that is taking keys for itself.
type field uint8

const (
	noField field = iota
	nameField
	keyField
	keyTest
)

// playersForm edits both players' names, colours and keys.
type playersForm struct {
	app     *App
	editing field
	seat    match.Seat
	dir     match.Dir
	name    []rune
	refusal string
}

func (a *App) openPlayers() { a.push(screen{page: (&playersForm{app: a}).page}) }

func (f *playersForm) page() page {
	a := f.app
	p := page{Page: view.Page{Screen: "players", Layout: view.Players, Title: "Players and keys"}}
	row := func(build func(at match.Seat) item) {
		p.items = append(p.items, build(match.One).half(), build(match.Two).half())
	}
	row(f.nameItem)
	row(f.colourItem)
	for _, dir := range []match.Dir{match.Up, match.Left, match.Down, match.Right} {
		row(func(at match.Seat) item { return f.keyItem(at, dir) })
	}
	test := button("Test the keyboard", "Some keyboards drop keys that are held together.", func() { f.editing = keyTest }).half()
	test.Editing = f.editing == keyTest
	p.items = append(p.items, test, button("Default keys", "", f.resetKeys).half())

	stop := func() { f.editing = noField }
	cancel := bind(input.KeyEscape, input.PadB, "Cancel", stop)
	switch p.intercept = f.take; f.editing {
	case noField:
		p.bindings = []binding{a.back("Back")}
	case nameField:
		p.Note = "Type a name, or spell it with a gamepad's directions. An empty one stands for the colour."
		p.bindings = []binding{bind(input.KeyEnter, input.PadA, "Done", f.keepName), cancel}
	case keyField:
		p.Note, p.bindings = "Press the new key for "+f.dir.String()+".", []binding{cancel}
	case keyTest:
		p.Note = "Both hold down keys at once. Each should light up; if one does not, choose another."
		p.bindings = []binding{bind(input.KeyEscape, input.PadB, "Done", stop), bind(input.KeyEnter, input.PadA, "", stop)}
	}
	if f.refusal != "" {
		p.Note, p.Refusal = f.refusal, true
	}
	return p
}

func (f *playersForm) nameItem(at match.Seat) item {
	i := button("Name", "", func() { f.editing, f.seat, f.name = nameField, at, []rune(f.app.settings.Players[at].Name) })
	if i.Value = f.app.personName(at); f.editing == nameField && f.seat == at {
		i.Value, i.Editing = string(f.name), true
	}
	return i
}

func (f *playersForm) colourItem(at match.Seat) item {
	players := f.app.settings.Players
	i := button("Colour", "Choose again for the next colour.", func() {
		free := slices.DeleteFunc(slices.Clone(view.Colours), func(c view.Colour) bool { return c == players[at.Rival()].Colour })
		f.try(func(to *settings.Settings) { to.Players[at].Colour = cycle(free, players[at].Colour, 1) })
	}).wearing(at)
	i.Value = title(players[at].Colour)
	return i
}

func (f *playersForm) keyItem(at match.Seat, dir match.Dir) item {
	i := button(title(dir), "", func() { f.editing, f.seat, f.dir = keyField, at, dir })
	if i.Editing = f.editing == keyField && f.seat == at && f.dir == dir; !i.Editing {
		i.Key = f.app.settings.Players[at].Keys[dir]
	}
	return i
}

// try makes a change and ends the editing, or else says why not.
func (f *playersForm) try(set func(*settings.Settings)) {
	trial := f.app.settings
	set(&trial)
	if err := trial.Validate(); err != nil {
		f.refusal = capitalised(err.Error()) + "."
		f.app.cue(view.Refused)
		return
	}
	f.app.change(set)
	f.editing = noField
}

func (f *playersForm) resetKeys() {
	f.try(func(to *settings.Settings) {
		for at, player := range settings.Default().Players {
			to.Players[at].Keys = player.Keys
		}
	})
}

func (f *playersForm) keepName() {
	f.try(func(to *settings.Settings) { to.Players[f.seat].Name = strings.TrimSpace(string(f.name)) })
}

func (f *playersForm) take(e input.Event) bool {
	if e.Kind == input.KeyPressed || e.Kind == input.PadPressed || e.Kind == input.Clicked || e.Kind == input.Typed && f.editing == nameField {
		f.refusal, f.app.stale = "", true
	}
	switch {
	case f.editing == noField, e.Is(input.KeyEscape, input.PadB), f.editing != keyField && e.Is(input.KeyEnter, input.PadA):
		return false
	case e.Kind == input.Clicked && f.editing == nameField:
		f.keepName()
	case e.Kind == input.Clicked:
		f.editing = noField
	case f.editing == nameField:
		f.spell(e)
	case f.editing == keyField && e.Kind == input.KeyPressed && !e.Repeat:
		f.try(func(to *settings.Settings) { to.Players[f.seat].Keys[f.dir] = e.Key })
	}
	return true
}

// spell edits the name. The directions let a gamepad do so.
func (f *playersForm) spell(e input.Event) {
	alphabet := []rune("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 ")
	last, room := len(f.name)-1, len(f.name) < settings.MaxName
	up, down := e.Button == input.PadUp, e.Button == input.PadDown
	switch {
	case e.Kind == input.Typed && unicode.IsPrint(e.Char) && room:
		f.name = append(f.name, e.Char)
	case e.Button == input.PadRight && room, (up || down) && last < 0:
		f.name = append(f.name, alphabet[0])
	case (e.Is(input.KeyBackspace, input.PadX) || e.Button == input.PadLeft) && last >= 0:
		f.name = f.name[:last]
	case up:
		f.name[last] = cycle(alphabet, f.name[last], 1)
	case down:
		f.name[last] = cycle(alphabet, f.name[last], -1)
	}
}
