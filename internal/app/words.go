package app

import (
	"cmp"
	"fmt"
	"strings"

	"snakeduel/ai"
	"snakeduel/internal/rulebook"
	"snakeduel/internal/view"
	"snakeduel/match"
)

func (a *App) personName(at match.Seat) string {
	return cmp.Or(a.settings.Players[at].Name, a.colourName(at))
}

func (a *App) colourName(at match.Seat) string {
	if a.settings.Theme == view.Mono {
		return [2]string{"Dark", "Pale"}[at]
	}
	return title(a.settings.Players[at].Colour)
}

// names is what two PLAYERs are called. Namesakes are told apart by colour.
func (a *App) names(players [2]string) (names [2]string) {
	for at, player := range players {
		if own, ok := ai.ByName(player); ok {
			names[at] = capitalised(own.Name())
		} else if names[at] = cmp.Or(a.botNames[player], "Bot"); player == "" {
			names[at] = a.personName(match.Seat(at))
		}
	}
	if names[match.One] == names[match.Two] {
		for at := range names {
			names[at] = a.colourName(match.Seat(at)) + " " + names[at]
		}
	}
	return names
}

// introduce names the sides. A person's name follows the settings, which a pause can change.
func (g *game) introduce() {
	if g.hasPerson() {
		g.Recording.Names = g.app.names(g.players())
	}
	_, one, _ := strings.Cut(g.Recording.Names[match.One], " ")
	_, two, _ := strings.Cut(g.Recording.Names[match.Two], " ")
	for _, at := range g.Match.Board.Seats() {
		side := &g.Sides[at]
		side.Name, side.Role, side.Person = g.Recording.Names[at], g.role(at), g.person(at) != nil
		if one != "" && one == two && !side.Person { // namesakes: the colour alone fits the score bar
			side.Name, side.Role, _ = strings.Cut(side.Name, " ")
			if level, ok := levelOf(g.players()[at]); ok {
				side.Role = levelText(level)
			}
		}
	}
}

func (g *game) role(at match.Seat) string {
	if g.source != nil {
		return g.source.role(at)
	}
	_, builtIn := ai.ByName(g.players()[at])
	switch level, isLevel := levelOf(g.players()[at]); {
	case len(g.seats) == 0:
		return "Replay"
	case isLevel:
		return fmt.Sprint("Level ", int(level))
	case builtIn:
		return "Baseline"
	case g.person(at) == nil:
		return "Bot"
	case g.person(at.Rival()) == nil:
		return "You"
	}
	return fmt.Sprint("Player ", at+1)
}

// narrate puts the phase into words.
func (g *game) narrate() {
	m := &g.Match
	switch tally := g.app.viewing.tally; {
	case m.Board.Solo:
		g.Caption = ""
	case g.Practice:
		g.Caption = "Practice"
	case g.purpose == contest && g.spectated() && tally != [2]int{}:
		g.Caption = fmt.Sprintf("Matches %d – %d", tally[match.One], tally[match.Two])
	default:
		g.Caption = fmt.Sprint("First to ", m.Rules.Rounds)
	}
	switch {
	case g.decided():
		g.Headline, g.Detail = g.outcome(), g.reason()
	case m.Board.Solo:
		g.Headline, g.Detail = "Ready?", "Eat the apples and fill the board. Steer to start."
		if g.Phase != view.Ready {
			g.Headline, g.Detail = fmt.Sprint("Level ", m.Level()), "Eat the apples and fill the board."
		}
	default:
		g.Headline, g.Detail = fmt.Sprint("Round ", m.Round), "Outlast your rival. The longer snake wins a head-on."
	}
}

func (g *game) outcome() string {
	m := &g.Match
	winner, won := m.Board.Result().Winner()
	over := m.Result != match.Undecided && g.purpose != retry
	switch {
	case m.Board.Solo && won:
		return "You filled the board!"
	case g.record:
		return fmt.Sprint("New best: ", m.Eaten(), "!")
	case m.Board.Solo:
		return fmt.Sprint("Score: ", m.Eaten())
	case won && over:
		return g.Sides[winner].Name + " wins the match!"
	case won:
		return g.Sides[winner].Name + " wins the round"
	case over:
		return "Three draws: the match is drawn"
	}
	return "A draw"
}

func (g *game) reason() string {
	board := &g.Match.Board
	var parts []string
	for _, at := range board.Seats() {
		snake, name, rival := &board.Snakes[at], g.Sides[at].Name, g.Sides[at.Rival()].Name
		switch snake.Out {
		case match.HeadOn:
			if _, unequal := board.Longer(); unequal {
				return "Head-on: " + rival + " was longer"
			}
			return "Head-on: both were the same length"
		case match.Wall:
			if board.Size.Contains(snake.Head) {
				parts = append(parts, name+" hit an obstacle")
			} else {
				parts = append(parts, name+" hit the wall")
			}
		case match.Self:
			parts = append(parts, name+" ran into itself")
		case match.Rival:
			parts = append(parts, name+" ran into "+rival)
		case match.Starved:
			parts = append(parts, name+" starved")
		case match.Alive:
		}
	}
	return cmp.Or(strings.Join(parts, ", and "), "There is no room left to grow")
}

func edgesText(wrap bool) string {
	if wrap {
		return "Wrapping"
	}
	return "Walls"
}

func levelText(level ai.Level) string { return fmt.Sprint(int(level), " · ", level.Name()) }

func sizeText(size match.Size) string { return fmt.Sprint(size.W, "×", size.H) }

// rulesText describes rules for the window, whose font has a real multiplication sign.
func rulesText(rules match.Rules) string {
	return strings.Replace(capitalised(rulebook.Describe(rules)), rules.Size.String(), sizeText(rules.Size), 1)
}
