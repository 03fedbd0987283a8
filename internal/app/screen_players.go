package app

import (
	"slices"
	"strings"
	"unicode"

	"snakeduel/internal/input"
	"snakeduel/internal/plain"
	"snakeduel/internal/rulebook"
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

// playersScreen edits both players' names, colours and keys.
type playersScreen struct {
	app     *App
	editing field
	seat    match.Seat
	dir     match.Dir
	name    []rune
	refusal string
}

func (a *App) openPlayers() { a.push(&playersScreen{app: a}) }

func (s *playersScreen) page() page {
	a := s.app
	p := page{Page: view.Page{Screen: "players", Layout: view.Players, Title: "Players and keys"}}
	row := func(build func(at match.Seat) item) {
		p.items = append(p.items, build(match.One).half(), build(match.Two).half())
	}
	row(s.nameItem)
	row(s.colourItem)
	for _, dir := range []match.Dir{match.Up, match.Left, match.Down, match.Right} {
		row(func(at match.Seat) item { return s.keyItem(at, dir) })
	}
	test := button("Test the keyboard", "Some keyboards drop keys that are held together.", func() { s.editing = keyTest }).half()
	test.Editing = s.editing == keyTest
	p.items = append(p.items, test, button("Default keys", "", s.resetKeys).half())
	s.edit(&p, a.back("Back"))
	return p
}

// edit gives a page the keys and the note of the field that is being edited, or else its usual keys.
func (s *playersScreen) edit(p *page, usual ...binding) {
	stop := func() { s.editing = noField }
	cancel := bind(input.KeyEscape, input.PadB, "Cancel", stop)
	switch p.intercept = s.take; s.editing {
	case noField:
		p.bindings = usual
	case nameField:
		p.Typing = true
		p.Note = "Type a name, or spell it with a gamepad's directions. An empty one stands for the colour."
		p.bindings = []binding{bind(input.KeyEnter, input.PadA, "Done", s.keepName), cancel}
	case keyField:
		p.Note, p.bindings = "Press the new key for "+s.dir.String()+".", []binding{cancel}
	case keyTest:
		p.Note = "Both hold down keys at once. Each should light up; if one does not, choose another."
		p.bindings = []binding{bind(input.KeyEscape, input.PadB, "Done", stop), bind(input.KeyEnter, input.PadA, "", stop)}
	}
	if s.refusal != "" {
		p.Note, p.Refusal = s.refusal, true
	}
}

func (s *playersScreen) nameItem(at match.Seat) item {
	i := button("Name", "", func() { s.editing, s.seat, s.name = nameField, at, []rune(s.app.settings.Players[at].Name) })
	if i.Value = s.app.personName(at); s.editing == nameField && s.seat == at {
		i.Value, i.Editing = string(s.name), true
	}
	return i
}

func (s *playersScreen) colourItem(at match.Seat) item {
	players := s.app.settings.Players
	i := button("Colour", "Choose again for the next colour.", func() {
		free := slices.DeleteFunc(slices.Clone(view.Colours), func(c view.Colour) bool { return c == players[at.Rival()].Colour })
		s.try(func(to *settings.Settings) { to.Players[at].Colour = rulebook.Cycle(free, players[at].Colour, 1) })
	}).wearing(at)
	i.Value = title(players[at].Colour)
	return i
}

func (s *playersScreen) keyItem(at match.Seat, dir match.Dir) item {
	i := button(title(dir), "", func() { s.editing, s.seat, s.dir = keyField, at, dir })
	if i.Editing = s.editing == keyField && s.seat == at && s.dir == dir; !i.Editing {
		i.Key = s.app.settings.Players[at].Keys[dir]
	}
	return i
}

// try makes a change and ends the editing, or else says why not.
func (s *playersScreen) try(set func(*settings.Settings)) {
	trial := s.app.settings
	set(&trial)
	if err := trial.Validate(); err != nil {
		s.refusal = sentence(err)
		s.app.cue(view.Refused)
		return
	}
	s.app.change(set)
	s.editing = noField
}

func (s *playersScreen) resetKeys() {
	s.try(func(to *settings.Settings) {
		for at, player := range settings.Default().Players {
			to.Players[at].Keys = player.Keys
		}
	})
}

func (s *playersScreen) keepName() {
	s.try(func(to *settings.Settings) { to.Players[s.seat].Name = strings.TrimSpace(string(s.name)) })
}

func (s *playersScreen) take(e input.Event) bool {
	if e.Kind == input.KeyPressed || e.Kind == input.PadPressed || e.Kind == input.Clicked || e.Kind == input.Typed && s.editing == nameField {
		s.refusal, s.app.stale = "", true
	}
	switch {
	case s.editing == noField, e.Is(input.KeyEscape, input.PadB), s.editing != keyField && e.Is(input.KeyEnter, input.PadA):
		return false
	case e.Kind == input.Clicked && s.editing == nameField:
		s.keepName()
	case e.Kind == input.Clicked:
		s.editing = noField
	case s.editing == nameField:
		s.spell(e)
	case s.editing == keyField && e.Kind == input.KeyPressed && !e.Repeat:
		s.try(func(to *settings.Settings) { to.Players[s.seat].Keys[s.dir] = e.Key })
	}
	return true
}

// spell edits the name. The directions let a gamepad do so.
func (s *playersScreen) spell(e input.Event) {
	alphabet := []rune("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789 ")
	last, room := len(s.name)-1, len(s.name) < settings.MaxName
	up, down := e.Button == input.PadUp, e.Button == input.PadDown
	switch {
	case e.Kind == input.Pasted:
		s.name, s.app.stale = []rune(plain.Text(string(s.name)+e.Text, settings.MaxName)), true
	case e.Kind == input.Typed && unicode.IsPrint(e.Char) && room:
		s.name = append(s.name, e.Char)
	case e.Button == input.PadRight && room, (up || down) && last < 0:
		s.name = append(s.name, alphabet[0])
	case (e.Is(input.KeyBackspace, input.PadX) || e.Button == input.PadLeft) && last >= 0:
		s.name = s.name[:last]
	case up:
		s.name[last] = rulebook.Cycle(alphabet, s.name[last], 1)
	case down:
		s.name[last] = rulebook.Cycle(alphabet, s.name[last], -1)
	}
}
