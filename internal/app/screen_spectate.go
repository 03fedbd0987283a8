package app

import (
	"fmt"
	"strconv"

	"snakeduel/internal/replay"
	"snakeduel/internal/store"
	"snakeduel/match"
)

// speeds are a spectator's. The last is beyond any player, so that they set the pace.
var speeds = []float64{0.25, 0.5, 1, 2, 4, 8, 16, 1000}

const (
	normalSpeed   = 2 // in speeds
	loudestSpeed  = 4
	fastestReplay = 32
)

// viewing is a spectator's choices, which outlast a match.
type viewing struct {
	Overlays
	speed   int // in speeds
	endless bool
	tally   [2]int // matches won
}

func (g *game) speed() float64 {
	switch speed := speeds[g.app.viewing.speed]; {
	case !g.spectated():
		return 1
	case !g.live():
		return min(speed, fastestReplay)
	default:
		return speed
	}
}

// ViewReplay opens the viewer.
func (a *App) ViewReplay(recording *replay.Recording) { a.newViewer(recording) }

func (a *App) newViewer(recording *replay.Recording) *game {
	g := a.play(store.Game{Recording: recording}, viewer)
	g.viewerSpeed, a.viewing.speed = a.viewing.speed, normalSpeed
	return g
}

// openViewer shows this game's recording, from the start of the round shown.
func (g *game) openViewer() *game {
	v := g.app.newViewer(g.Recording.Clone())
	if v.source = g; g.purpose == viewer {
		v.source = g.source
	}
	v.seek(g.Match.Round, 0)
	return v
}

func (a *App) openReplay(path string) {
	if a.loading {
		return
	}
	a.loading = true
	a.background(func() func() {
		recording, err := a.config.Store.ReadReplay(path)
		return func() {
			if a.loading = false; err != nil {
				a.complain(err.Error())
			} else {
				a.ViewReplay(recording)
			}
		}
	})
}

func (g *game) spectatorControls(p *page) {
	a := g.app
	p.Layout, p.intercept = Gallery, g.spectate
	g.Insight.Status = strconv.FormatFloat(speeds[a.viewing.speed], 'f', -1, 64) + "×"
	if a.viewing.speed == len(speeds)-1 {
		g.Insight.Status = "Top speed"
	}
	label := "Pause"
	if g.Phase == Paused {
		g.Insight.Status, label = "Paused", "Play"
	}

	switch {
	case g.review != nil:
		g.reviewControls(p)
	case g.Phase == RoundOver:
		p.bindings = append(p.bindings, bind(store.KeyEnter, PadA, "Next round", g.nextRound).main())
	case g.Phase == MatchOver && g.purpose == viewer:
		p.bindings = append(p.bindings, bind(store.KeyEnter, PadA, "Watch again", g.rewind).main())
	case g.Phase == MatchOver:
		p.bindings = append(p.bindings, bind(store.KeyEnter, PadA, "Another match", func() { g.playAgain(g.Players) }).main())
	}
	p.bindings = append(p.bindings,
		bind('P', PadStart, label, g.togglePause), bind(store.KeySpace, PadA, "", g.togglePause),
		bindPair([2]Key{store.KeyLeft, store.KeyRight}, [2]Button{PadLeft, PadRight}, "Step", g.stepBy),
		bindPair([2]Key{store.KeyDown, store.KeyUp}, [2]Button{PadDown, PadUp}, "Speed", a.changeSpeed),
		bindPair([2]Key{'-', '='}, [2]Button{}, "", a.changeSpeed),
		bindPair([2]Key{store.KeyHome, store.KeyEnd}, [2]Button{}, "", func(step int) { g.scrub(match.Tick(step) * g.recorded()) }),
	)
	if g.review == nil {
		p.bindings = append(p.bindings, bindPair([2]Key{store.KeyPageUp, store.KeyPageDown}, [2]Button{PadLB, PadRB}, "Round", g.jumpRound))
	}
	if !g.Match.Board.Solo {
		p.bindings = append(p.bindings,
			bindSwitch('T', PadX, "Territory", &a.viewing.Territory),
			bindSwitch('L', PadY, "Expected lines", &a.viewing.Lines),
			bindSwitch('N', PadLS, "Depth and nodes", &a.viewing.Search),
		)
	}
	if g.purpose == viewer && g.review == nil && !g.Match.Board.Solo && g.roundResult() != match.Undecided {
		p.bindings = append(p.bindings, bind('R', PadRS, "Review the round", g.openReview))
	}
	if g.purpose == viewer {
		p.bindings = append(p.bindings, bind('G', PadBack, "Save as GIF", g.saveFilm), a.back("Back"))
		return
	}
	takeOver := bindPair([2]Key{'1', '2'}, [2]Button{PadLT, PadRT}, "Take over", func(step int) { g.takeOver(match.Seat(max(step, 0))) })
	p.bindings = append(p.bindings,
		bind('E', PadRS, "Endless", g.toggleEndless).lit(a.viewing.endless), takeOver,
		bind('V', PadBack, "Replay", func() { g.openViewer() }),
		bind('Q', PadB, "Menu", a.pop),
	)
	if g.Phase == MatchOver {
		p.bindings = append(p.bindings, a.back(""))
	}
	p.bindings = append(p.bindings, bind(store.KeyEscape, NoButton, "", g.togglePause))
}

func (g *game) spectate(e Event) bool {
	switch e.Kind {
	case Scrubbed:
		g.scrub(e.Tick)
	case Scrolled:
		g.stepBy(e.Step)
	default:
		return g.showingResult() && g.PhaseTime < resultGuard && e.is(store.KeyEnter, PadA)
	}
	return true
}

func (a *App) changeSpeed(step int) { a.viewing.speed = clamp(a.viewing.speed+step, 0, len(speeds)-1) }

func (g *game) toggleEndless() {
	if g.app.viewing.endless = !g.app.viewing.endless; g.Phase == MatchOver && g.PhaseTime >= resultTime {
		g.afterResult()
	}
}

func (g *game) togglePause() {
	atEnd := g.Match.Round == g.Recording.Rounds() && g.Match.Board.Tick == g.recorded()
	switch {
	case g.Phase != Paused:
		g.pause()
	case g.review != nil && g.decided():
		g.scrub(0)
		g.resume()
	case g.purpose == viewer && atEnd:
		g.rewind()
	default:
		g.resume()
	}
}

func (g *game) rewind() {
	g.seek(1, 0)
	g.enter(Playing)
}

// scrub pauses at a tick of the round shown.
func (g *game) scrub(tick match.Tick) {
	if g.pause(); g.recorded() > 0 {
		g.seek(g.Match.Round, clamp(tick, 0, g.recorded()))
	}
}

func (g *game) stepBy(step int) {
	g.pause()
	switch tick := g.Match.Board.Tick + match.Tick(step); {
	case tick >= 0 && tick <= g.recorded():
		g.scrub(tick)
	case g.review != nil: // it covers one round
	case step < 0 && g.Match.Round > 1:
		g.seek(g.Match.Round-1, g.Recording.Ticks(g.Match.Round-1))
	case step > 0 && g.decided():
		g.toNextRound()
	case step > 0:
		g.stepping = g.live()
	}
}

// finishStep plays the tick that a paused spectator asked for, once the seats have answered.
func (g *game) finishStep() {
	if g.stepping && g.tick() {
		g.cut()
	}
}

func (g *game) jumpRound(step int) {
	round := g.Match.Round + step
	if round > g.Recording.Rounds() {
		if g.scrub(g.recorded()); g.decided() {
			g.toNextRound()
		}
		return
	}
	if g.seek(max(round, 1), 0); g.Phase != Paused {
		g.enter(Playing)
	}
}

// takeOver hands a snake to the spectator, from the tick shown. The rest of the match is practice.
func (g *game) takeOver(at match.Seat) {
	a, players := g.app, g.Players
	if g.Match.Result != match.Undecided {
		a.Notify("The match is over: step back to take over a snake.")
		return
	}
	players[at] = ""
	branch := g.branch(g.Match.Board.Tick, players)
	branch.Mode = store.Play
	a.pop()
	a.play(branch, contest).resume()
}

func (g *game) saveFilm() {
	a := g.app
	if a.view.Film == nil {
		name := fmt.Sprintf("snakeduel-%d-round-%d.gif", g.Match.Seed, g.Match.Round)
		a.view.Film = NewFilm(g.Recording.Clone(), g.Match.Round, a.settings, a.config.Store.ExportPath(name))
	}
}

func (a *App) filmSaved(err error) {
	if err != nil {
		a.complain(err.Error())
	} else if a.view.Film != nil {
		a.Notify("Saved " + a.view.Film.Path)
	}
	a.view.Film = nil
}
