package app

import (
	"cmp"
	"fmt"

	"snakeduel/ai"
	"snakeduel/ai/autopilot"
	"snakeduel/internal/player"
	"snakeduel/internal/present"
	"snakeduel/internal/rulebook"
	"snakeduel/internal/view"
	"snakeduel/match"
)

func (a *App) personName(at match.Seat) string {
	return cmp.Or(a.people()[at].Name, a.colourName(at))
}

func (a *App) colourName(at match.Seat) string {
	if a.settings.Theme == view.Mono {
		return [2]string{"Dark", "Pale"}[at]
	}
	return title(a.people()[at].Colour)
}

// names is what two players are called. A bot keeps its given name, and namesakes get their colours.
func (a *App) names(players [2]player.Spec, given [2]string) (names [2]string) {
	for at, spec := range players {
		switch spec.Kind {
		case player.Person:
			names[at] = a.personName(match.Seat(at))
		case player.Level:
			names[at] = spec.Level.Name()
		case player.Greedy:
			names[at] = "Greedy"
		case player.Autopilot:
			names[at] = autopilot.Name
		case player.Bot:
			names[at] = cmp.Or(given[at], "Bot")
		}
	}
	if names[match.One] == names[match.Two] {
		for at := range names {
			names[at] = a.colourName(match.Seat(at)) + " " + names[at]
		}
	}
	return names
}

// introduce gives each side its name and role in the score bar.
func (a *App) introduce(sides *[2]view.Side, players [2]player.Spec, names [2]string) {
	for at, spec := range players {
		side, rival := &sides[at], players[match.Seat(at).Rival()]
		switch side.Name, side.Rival = names[at], present.RivalOf(spec.Level); {
		case spec.Kind == player.Level && spec == rival: // the colour alone fits the score bar
			side.Name, side.Role = a.colourName(match.Seat(at)), levelText(spec.Level)
		case spec.Kind == player.Level:
			side.Role = fmt.Sprint("Level ", int(spec.Level))
		case spec.Kind == player.Greedy:
			side.Role = "Baseline"
		case spec.Kind == player.Autopilot:
			side.Role = "Computer"
		case spec.Kind == player.Bot:
			side.Role = "Bot"
		case side.Remote:
			side.Role = "Online"
		case sides[match.Seat(at).Rival()].Person:
			side.Role = fmt.Sprint("Player ", at+1)
		default:
			side.Role = "You"
		}
	}
}

func levelText(level ai.Level) string { return fmt.Sprint(int(level), " · ", level.Name()) }

// title is one of our own names with a capital.
func title(name fmt.Stringer) string { return rulebook.Title(name.String()) }

func scoreLine(names [2]string, wins [2]int) string {
	return fmt.Sprintf("%s %d – %d %s", names[match.One], wins[match.One], wins[match.Two], names[match.Two])
}

// standing is a match's score in a few words.
func standing(m *match.Match, names [2]string) string {
	if m.Board.Solo {
		return fmt.Sprint("Solo, score ", m.Eaten())
	}
	return scoreLine(names, m.Wins)
}
