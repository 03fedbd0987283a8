package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"snakeduel/internal/input"
	"snakeduel/internal/online"
	"snakeduel/internal/player"
	"snakeduel/internal/rulebook"
	"snakeduel/internal/settings"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// roomScreen is the lobby of a room. The visit lasts as long as it does.
type roomScreen struct {
	playersScreen
	visit      *visit
	turnedAway func(why string) // if set, it follows a visit that never began
	entered    *online.Match    // the last that has been shown
	trip       time.Duration    // as shown
	guest      online.MemberID  // as last greeted
	leaving    confirmation
}

// Visit opens the lobby on a session that has begun already. A guest's venue is the zero one.
func (a *App) Visit(session *online.Session, venue online.Venue) {
	a.openLobby()
	a.pushRoom(session, venue)
}

func (a *App) pushRoom(session *online.Session, venue online.Venue) *roomScreen {
	s := &roomScreen{playersScreen: playersScreen{app: a}, visit: a.beginVisit(session, venue)}
	if venue.Note != "" {
		a.Notify(venue.Note)
	}
	a.push(s)
	return s
}

func (s *roomScreen) close()   { s.visit.end() }
func (s *roomScreen) uncover() { s.visit.Stand(online.Busy) }

func (s *roomScreen) advance(time.Duration) {
	a, v := s.app, s.visit
	switch {
	case v.Err != nil:
		a.pop()
		if why := a.refuse(v.Err); s.turnedAway != nil && !v.Admitted() {
			s.turnedAway(why)
		} else {
			a.top().screen.(*lobbyScreen).refusal = why
		}
	case s.underWay() && v.Match != s.entered:
		s.enterMatch()
	case v.Room.Seats[match.Two].ID != s.guest:
		if s.guest = v.Room.Seats[match.Two].ID; s.guest != 0 {
			a.cue(view.Went)
		}
	case v.RoundTrip().Round(time.Millisecond) != s.trip:
		s.trip, a.stale = v.RoundTrip().Round(time.Millisecond), true
	}
}

func (s *roomScreen) underWay() bool {
	return s.visit.Connected() && s.visit.Match != nil && s.visit.Match.Ending == online.UnderWay
}

func (s *roomScreen) enterMatch() {
	s.entered, s.editing, s.app.top().cursor = s.visit.Match, noField, 0
	switch at, seated := s.visit.Room.Seat(); {
	case s.visit.hosting():
		s.app.config.Seed++
		s.app.pushRemote(s.visit, at, s.peopleItem())
	case seated:
		s.app.pushRemote(s.visit, at)
	default:
		s.app.pushAudience(s.visit)
	}
}

// picture is the lobby without its controls.
func (s *roomScreen) picture() page {
	a, v := s.app, s.visit
	rules := v.Room.Rules
	if v.hosting() || !v.Admitted() {
		rules = a.settings.Duel
	}
	p := a.lobbyPage(rules)
	lobby := p.Lobby
	for at, member := range v.Room.Seats {
		s.describe(&lobby.Seats[at], member)
	}
	if v.hosting() {
		lobby.Link = v.venue.Link.String()
	}
	if v.Room.Seats[match.Two].ID == 0 {
		lobby.Evening, lobby.AllTime, lobby.QR = [2]int{}, "", v.venue.QR
	}
	var names []string
	for _, member := range v.Room.Spectators {
		names = append(names, nameOf(member))
	}
	if len(names) > 0 {
		lobby.Audience = "Watching: " + strings.Join(names, ", ")
	}
	return p
}

func nameOf(member online.Member) string { return cmp.Or(member.Name, fmt.Sprint("Guest ", member.ID)) }

func (s *roomScreen) describe(entrant *view.Entrant, member online.Member) {
	v := s.visit
	own := member.ID == v.Room.You
	if own {
		member.Stance = v.Stance()
	}
	switch entrant.Status = "Not ready"; {
	case !v.Admitted():
		*entrant = view.Entrant{Status: "Connecting…", Absent: true}
	case member.ID == 0:
		*entrant = view.Entrant{Name: "Free seat", Status: "Waiting for a friend…", Absent: true}
	case own && !v.Connected(), member.Away:
		entrant.Status, entrant.Absent = "Reconnecting…", true
	case v.Room.Ending == online.UnderWay:
		entrant.Status = "Playing"
	case member.Stance == online.Ready:
		entrant.Status, entrant.Ready = "Ready", true
	}
	if entrant.Here = own && v.Admitted(); !own {
		entrant.Trip = v.RoundTrip()
	}
}

func (s *roomScreen) page() page {
	a, v, p := s.app, s.visit, s.picture()
	p.advance = s.advance
	p.interrupt = func(hidden bool) {
		if hidden && !s.underWay() {
			v.Stand(online.Busy)
		}
	}
	at, seated := v.Room.Seat()
	switch {
	case seated:
		name := s.nameItem(match.One)
		if !name.Editing {
			name.Value = a.personName(at)
		}
		p.items = []item{s.readyItem(at), name.half(), s.ownColourItem(at).half(), a.keysItem()}
	case s.underWay():
		p.items = []item{button("Watch", "Go back to the match.", s.enterMatch)}
	case v.Admitted():
		p.Note = "You are watching. The match opens when both players are ready."
	}
	leave, others := a.pop, v.Room.Seats[match.Two].ID != 0 || len(v.Room.Spectators) > 0
	keys := []binding{bind(input.KeyEscape, input.PadB, "Leave the room", leave)}
	if seated && v.hosting() {
		p.items[len(p.items)-1].Half = true
		p.items = append(p.items, a.rulesItem().half(), a.handicapItem(), button("Copy the link", "Send it to a friend. Later arrivals watch.", s.copyLink))
		if others {
			leave, p.items[len(p.items)-1].Half = s.leaving.guard(a, a.pop), true
			p.items = append(p.items, s.peopleItem().half())
		}
	}
	if seated {
		p.items = append(p.items, button("How to play", "The rules and the pick-ups, in pictures.", a.openHelp).half(), button("Settings", "Look and sound.", a.open(a.settingsPage)).half())
	}
	if v.hosting() {
		keys = a.clearOfSteering([]binding{bind('C', input.PadY, "Copy the link", s.copyLink), bind(input.KeyEscape, input.PadB, "Close the room", leave)})
	}
	if s.edit(&p, keys...); s.leaving.pending(a) {
		p.Note, p.Refusal = "Once more, and the room closes for everyone in it.", true
	}
	return p
}

func (s *roomScreen) readyItem(at match.Seat) item {
	v := s.visit
	if v.Stance() != online.Ready {
		return button("Ready", "The match starts when you both are.", func() { v.Stand(online.Ready) })
	}
	ready := button("Ready", "Choose it again if you are not.", func() { v.Stand(online.Busy) })
	if ready.Value = "Waiting for a friend…"; v.Room.Seats[at.Rival()].ID != 0 {
		ready.Value = "Waiting for " + s.app.names([2]player.Spec{}, [2]string{})[at.Rival()] + "…"
	}
	return ready
}

// ownColourItem sets the first player's colour, which is the one that a room is told.
func (s *roomScreen) ownColourItem(at match.Seat) item {
	people := s.app.people()
	i := button("Colour", "Choose again for the next colour.", func() {
		free := slices.DeleteFunc(slices.Clone(view.Colours), func(c view.Colour) bool { return c == people[at.Rival()].Colour })
		next := rulebook.Cycle(free, people[at].Colour, 1)
		s.app.change(func(to *settings.Settings) {
			if to.Players[match.Two].Colour == next {
				to.Players[match.Two].Colour = to.Players[match.One].Colour
			}
			to.Players[match.One].Colour = next
		})
	}).wearing(at)
	i.Value = title(people[at].Colour)
	return i
}

func (s *roomScreen) copyLink() {
	s.app.view.Copy = s.visit.venue.Link.String()
	s.app.Notify("The link is copied.")
}

func (s *roomScreen) peopleItem() item {
	return button("People", "Remove someone, or give a spectator the free seat.", s.app.open(s.peoplePage))
}

// peoplePage lists everyone but the host.
func (s *roomScreen) peoplePage() page {
	a, v, p := s.app, s.visit, s.picture()
	p.Screen, p.Title, p.bindings = "people", "People in the room", []binding{a.back("Back")}
	guest := v.Room.Seats[match.Two]
	for _, member := range append([]online.Member{guest}, v.Room.Spectators...) {
		remove := button("Remove "+nameOf(member), "They leave the room at once.", func() { v.Remove(member.ID) })
		switch {
		case member.ID == 0:
		case member == guest:
			remove.Label = "Remove " + p.Lobby.Seats[match.Two].Name
			p.items = append(p.items, remove)
		case guest.ID == 0:
			p.items = append(p.items, remove.half(), button("Give the seat", "", func() { v.Seat(member.ID) }).half())
		default:
			p.items = append(p.items, remove)
		}
	}
	p.items = slices.Insert(p.items, 0, button("Back", "", a.pop))
	return p
}
