package app

import (
	"fmt"
	"time"

	"snakeduel/internal/online"
	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/internal/rulebook"
	"snakeduel/internal/settings"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// lobbyScreen is two players at this computer, before and between their matches. A roomScreen
// lies over it while the second is elsewhere.
type lobbyScreen struct{ playersScreen }

func (a *App) openLobby() { a.push(&lobbyScreen{playersScreen{app: a}}) }

// inLobby reports whether the top screen was opened from the lobby.
func (a *App) inLobby() bool {
	_, is := a.stack[len(a.stack)-2].screen.(*lobbyScreen)
	return is
}

func (s *lobbyScreen) page() page {
	a := s.app
	p := a.lobbyPage(a.settings.Duel)
	for at := range p.Lobby.Seats {
		p.Lobby.Seats[at].Here = true
	}
	start := func() { a.Start(records.Duel, [2]player.Spec{}, [2]string{}) }
	p.items = []item{button("Start", "Each of you swipes on one half of the screen.", start).atADesk("On one keyboard, or with gamepads.")}
	if a.config.Host != nil {
		help := "Opens a room on this computer, with a link for a friend on your network."
		if a.config.Browser != nil {
			help = "Opens a room on this page's server, with a link for a friend."
		}
		p.items = append(p.items, button("Invite a friend", help, s.invite).half())
	}
	if a.config.Dial != nil {
		p.items = append(p.items, button("Join", "Play at a friend's link.", func() { a.push(&joinScreen{app: a}) }))
		p.items[len(p.items)-1].Half = a.config.Host != nil
	}
	p.items = append(p.items,
		s.nameItem(match.One).half(), s.nameItem(match.Two).half(), s.colourItem(match.One).half(), s.colourItem(match.Two).half(),
		a.keysItem().half(), a.rulesItem().half(), a.handicapItem())
	s.edit(&p, a.back("Back"))
	return p
}

func (s *lobbyScreen) invite() {
	a := s.app
	if venue, err := a.config.Host(); err != nil {
		s.refusal = a.refuse(err)
	} else {
		a.pushRoom(online.Join(a.config.Dial, venue.Door, a.config.Hello(online.ToHost)), venue)
	}
}

// lobbyPage shows the two people, their scores against each other, and the board that awaits them.
func (a *App) lobbyPage(rules match.Rules) page {
	names := a.names([2]player.Spec{}, [2]string{})
	lobby := &view.Lobby{Evening: a.evening.Between(names).Wins, Rules: rulebook.Caption(rules), AllTime: "First meeting"}
	if pair := a.config.Store.Records().Between(names); pair.Wins != [2]int{} || pair.Draws > 0 {
		lobby.AllTime = fmt.Sprintf("All time %d – %d", pair.Wins[match.One], pair.Wins[match.Two])
	}
	for at, name := range names {
		lobby.Seats[at].Name = name
	}
	preview := view.Still(newRecording(rules, a.config.Seed, names).End())
	return page{Page: view.Page{Screen: "lobby", Layout: view.Meeting, Title: "Two players", Lobby: lobby, Stage: preview}}
}

// tally adds a match between two people to the evening's.
func (a *App) tally(record records.Game) {
	a.evening = a.evening.With(record.End(time.Time{}))
}

func (a *App) keysItem() item {
	return button("Keys", "Choose and test the steering keys.", a.openPlayers)
}

func (a *App) rulesItem() item {
	rules := button("Rules", "Choose another game, or adjust this one.", a.openPresets)
	rules.Value = title(a.settings.Duel.Preset)
	return rules
}

// handicapItem lengthens one snake's start, leftwards the first's and rightwards the second's.
func (a *App) handicapItem() item {
	const notch = 2
	lengths, value := a.settings.Duel.Lengths, "None"
	base, lead := min(lengths[match.One], lengths[match.Two]), lengths[match.Two]-lengths[match.One]
	if names := a.names([2]player.Spec{}, [2]string{}); lead != 0 {
		value = fmt.Sprint(names[clamp(lead, 0, 1)], " +", max(lead, -lead))
	}
	return dial("Handicap", value, "One snake starts longer, and so wins the first head-ons.", func(step int) {
		turned := clamp((lead/notch+step)*notch, base-match.MaxLength, match.MaxLength-base)
		a.change(func(to *settings.Settings) { to.Duel.Lengths = [2]int{base + max(-turned, 0), base + max(turned, 0)} })
	})
}
