package app

import (
	"time"

	"snakeduel/ai"
	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// resultGuard keeps a last frantic key from dismissing a result.
const resultGuard = 500 * time.Millisecond

func (g *game) page() page {
	g.introduce()
	g.narrate()
	g.pose()
	p := page{
		Page:    view.Page{Screen: g.Phase.String(), Layout: view.Arena, Stage: &g.Stage},
		advance: g.advance, nextTick: g.nextTick, interrupt: g.interrupt, intercept: g.steer,
		moving: g.Phase == view.Countdown || g.Phase == view.Playing || g.showingResult() && g.PhaseTime < resultTime,
	}
	switch {
	case g.purpose == film:
		p.Layout = view.Cinema
	case g.spectated():
		g.spectatorControls(&p)
	case g.Phase == view.Paused:
		g.pauseMenu(&p)
	case g.showingResult():
		p.bindings = g.resultControls()
	default:
		p.bindings = g.pauseControls("Pause", g.pause)
	}
	return p
}

func (g *game) showingResult() bool { return g.Phase == view.RoundOver || g.Phase == view.MatchOver }

func (g *game) pauseControls(label string, do func()) []binding {
	return []binding{bind('P', input.PadStart, label, do), bind(input.KeyEscape, input.NoButton, "", do)}
}

// steer takes the events that turn a person's snake, and those that come too soon after a crash.
func (g *game) steer(e input.Event) bool {
	if g.showingResult() {
		return g.PhaseTime < resultGuard
	}
	at, dir, ok := g.app.steering(e)
	if g.person(at) == nil {
		at = at.Rival()
	}
	snake := &g.Match.Board.Snakes[at]
	if e.Kind == input.BoardClicked {
		dir, ok = turnTowards(snake, e.Cell), true
	}
	if !ok || g.Phase == view.Paused {
		return false
	}
	switch queue := g.person(at); {
	case g.Phase == view.Playing && !e.Repeat:
		queue.Push(dir, snake)
	case g.Phase == view.Countdown:
		queue.SetFirst(dir, snake)
	case g.Phase == view.Ready && !e.Repeat:
		queue.SetFirst(dir, snake)
		g.sinceTick = g.Match.Interval() // the snake answers at once
		g.enter(view.Playing)
	}
	return true
}

// turnTowards is the turn to the side of the snake on which a cell lies.
func turnTowards(snake *match.Snake, c match.Cell) match.Dir {
	for _, dir := range match.Dirs {
		by := dir.Offset()
		sideways := dir != snake.Heading && dir != snake.Heading.Opposite()
		if sideways && (c.X-snake.Head.X)*by.X+(c.Y-snake.Head.Y)*by.Y > 0 {
			return dir
		}
	}
	return snake.Heading
}

func (g *game) pauseMenu(p *page) {
	a := g.app
	if g.stranded {
		p.Title, p.bindings = "No bot answers", []binding{a.back("Leave")}
		p.items = []item{
			button("Try again", "", func() {
				a.pop()
				a.Continue(g.Game)
			}),
			button("Discard the match", "", func() {
				a.config.Store.Finish(g.Game)
				a.pop()
			}),
			button("Save and leave", "", a.pop),
		}
		return
	}
	resume := func() {
		a.point(0)
		g.doubted = false
		g.resume()
	}
	p.Title = "Paused"
	p.bindings = append(g.pauseControls("Resume", resume), bind(0, input.PadB, "", resume))
	p.items = []item{button("Resume", "", resume)}
	if g.decided() && !g.Match.Board.Solo {
		p.items = append(p.items, button("Review the round", "", g.openReview))
	}
	p.items = append(p.items, button("Settings", "", a.open(a.settingsPage)), button("How to play", "", a.open(a.helpPage)))
	if g.purpose == retry {
		p.items = append(p.items, button("Back to the review", "", a.pop))
	} else {
		p.items = append(p.items, g.restartItem(), button("Save and leave", "", a.pop))
	}
}

// restartItem asks twice before it drops a match in which a round has been played out.
func (g *game) restartItem() item {
	switch {
	case g.doubted:
		return button("Drop this match?", "", g.restart)
	case g.Match.Round > 1 || g.decided():
		return button("Start again", "", func() { g.doubted = true })
	}
	return button("Start again", "", g.restart)
}

func (g *game) resultControls() (controls []binding) {
	a := g.app
	confirm := func(label string, do func()) binding { return bind(input.KeyEnter, input.PadA, label, do).main() }
	rematch := func() { g.playAgain(g.players()) }
	switch next, players, climbs := g.nextLevel(); {
	case g.Phase == view.RoundOver:
		controls = append(g.pauseControls("Pause", g.pause), confirm("Next round", g.nextRound))
	case g.purpose == retry:
		return []binding{confirm("Try again", g.retryAgain), a.back("Back to the review").main()}
	case g.Match.Board.Solo:
		controls = []binding{confirm("Play again", rematch), bind(input.KeyTab, input.PadY, "Attempts", a.open(a.attemptsPage())).main()}
	case climbs:
		controls = []binding{
			confirm("Next: "+next.Name(), func() {
				a.settings.Level = next
				g.playAgain(players)
			}),
			bind(input.KeySpace, input.PadRB, "Rematch", rematch).main(),
		}
	default:
		controls = []binding{confirm("Rematch", rematch)}
	}
	if !g.Match.Board.Solo {
		controls = append(controls, bind('R', input.PadY, "Review", g.openReview).main())
	}
	controls = append(controls, bind('V', input.PadX, "Replay", func() { g.openViewer() }))
	if g.Phase == view.MatchOver {
		controls = append(controls, a.back("Menu"))
	}
	return controls
}

// nextLevel is the level above the one that a person has just beaten, and the seats for it.
func (g *game) nextLevel() (next ai.Level, players [2]string, ok bool) {
	winner, won := g.Match.Result.Winner()
	beaten, isLevel := levelOf(g.players()[winner.Rival()])
	players[winner.Rival()] = playerOf(beaten + 1)
	return beaten + 1, players, won && isLevel && beaten < ai.MaxLevel && !g.Practice
}
