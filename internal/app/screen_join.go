package app

import (
	"unicode"

	"snakeduel/internal/input"
	"snakeduel/internal/online"
	"snakeduel/internal/plain"
	"snakeduel/internal/view"
)

// joinScreen takes a friend's link.
type joinScreen struct {
	app     *App
	link    []rune
	refusal string
}

// Join opens the lobby, and goes on into a room.
func (a *App) Join(link online.Link, purpose online.Purpose) {
	a.openLobby()
	a.joinRoom(link, purpose)
}

// joinRoom comes back to the link if the room does not let this person in.
func (a *App) joinRoom(link online.Link, purpose online.Purpose) {
	a.pushRoom(online.Join(a.config.Dial, link, a.config.Hello(purpose)), online.Venue{}).turnedAway = func(why string) {
		a.push(&joinScreen{a, []rune(link.String()), why})
	}
}

func (s *joinScreen) page() page {
	a := s.app
	play := func() { s.enter(online.ToPlay) }
	link := button("Link", "Paste your friend's link, or type it.", play).atADesk("Paste your friend's link with Ctrl+V, or type it.")
	link.Value, link.Editing = string(s.link), a.top().cursor == 0
	p := page{
		Page: view.Page{Screen: "join", Layout: view.Prompt, Title: "Join a friend", Typing: link.Editing, Note: s.refusal, Refusal: s.refusal != ""},
		items: []item{
			link,
			button("Paste", "Take the link that you have copied.", func() { a.view.Paste = true }),
			button("Join", "Take the free seat, or watch if there is none.", play).half(),
			button("Just watch", "Leave the seat to someone else.", func() { s.enter(online.ToWatch) }).half(),
		},
		bindings: []binding{a.back("Back")}, intercept: s.take,
	}
	if link.Editing {
		p.bindings = []binding{bind(input.KeyEnter, input.PadA, "Join", play), a.back("Back")}
	}
	return p
}

func (s *joinScreen) take(e input.Event) bool {
	switch {
	case e.Kind == input.Pasted:
		s.link = []rune(plain.Text(e.Text, online.MaxLink))
	case e.Kind == input.Typed && unicode.IsPrint(e.Char) && len(s.link) < online.MaxLink:
		s.link = append(s.link, e.Char)
	case e.Is(input.KeyBackspace, input.PadX):
		s.link = s.link[:max(len(s.link)-1, 0)]
	case e.Is(input.KeyDelete, input.NoButton):
		s.link = nil
	default:
		return e.Kind == input.KeyPressed && e.Key < input.KeyEscape // a letter neither steers nor mutes here
	}
	s.refusal, s.app.stale = "", true
	s.app.point(0)
	return true
}

func (s *joinScreen) enter(purpose online.Purpose) {
	link, err := online.ParseLink(string(s.link))
	if err != nil {
		s.refusal = sentence(err)
		s.app.cue(view.Refused)
		return
	}
	s.app.drop()
	s.app.joinRoom(link, purpose)
}
