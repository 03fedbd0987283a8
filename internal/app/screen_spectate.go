package app

import (
	"fmt"
	"strconv"

	"snakeduel/internal/input"
	"snakeduel/internal/records"
	"snakeduel/internal/replay"
	"snakeduel/internal/view"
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
	view.Overlays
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
	g := a.play(records.Game{Recording: recording}, viewer)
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
	p.Layout, p.intercept = view.Gallery, g.spectate
	g.Insight.Status = strconv.FormatFloat(speeds[a.viewing.speed], 'f', -1, 64) + "×"
	if a.viewing.speed == len(speeds)-1 {
		g.Insight.Status = "Top speed"
	}
	label := "Pause"
	if g.Phase == view.Paused {
		g.Insight.Status, label = "Paused", "Play"
	}

	switch {
	case g.review != nil:
		g.reviewControls(p)
	case g.Phase == view.RoundOver:
		p.bindings = append(p.bindings, bind(input.KeyEnter, input.PadA, "Next round", g.nextRound).main())
	case g.Phase == view.MatchOver && g.purpose == viewer:
		p.bindings = append(p.bindings, bind(input.KeyEnter, input.PadA, "Watch again", g.rewind).main())
	case g.Phase == view.MatchOver:
		p.bindings = append(p.bindings, bind(input.KeyEnter, input.PadA, "Another match", func() { g.playAgain(g.players()) }).main())
	}
	p.bindings = append(p.bindings,
		bind('P', input.PadStart, label, g.togglePause), bind(input.KeySpace, input.PadA, "", g.togglePause),
		bindPair([2]input.Key{input.KeyLeft, input.KeyRight}, [2]input.Button{input.PadLeft, input.PadRight}, "Step", g.stepBy),
		bindPair([2]input.Key{input.KeyDown, input.KeyUp}, [2]input.Button{input.PadDown, input.PadUp}, "Speed", a.changeSpeed),
		bindPair([2]input.Key{'-', '='}, [2]input.Button{}, "", a.changeSpeed),
		bindPair([2]input.Key{input.KeyHome, input.KeyEnd}, [2]input.Button{}, "", func(step int) { g.scrub(match.Tick(step) * g.recorded()) }),
	)
	if g.review == nil {
		p.bindings = append(p.bindings, bindPair([2]input.Key{input.KeyPageUp, input.KeyPageDown}, [2]input.Button{input.PadLB, input.PadRB}, "Round", g.jumpRound))
	}
	if !g.Match.Board.Solo {
		p.bindings = append(p.bindings,
			bindSwitch('T', input.PadX, "Territory", &a.viewing.Territory),
			bindSwitch('L', input.PadY, "Expected lines", &a.viewing.Lines),
			bindSwitch('N', input.PadLS, "Depth and nodes", &a.viewing.Search),
		)
	}
	if g.purpose == viewer && g.review == nil && !g.Match.Board.Solo && g.roundResult() != match.Undecided {
		p.bindings = append(p.bindings, bind('R', input.PadRS, "Review the round", g.openReview))
	}
	if g.purpose == viewer {
		p.bindings = append(p.bindings, bind('G', input.PadBack, "Save as GIF", g.saveFilm), a.back("Back"))
		return
	}
	takeOver := bindPair([2]input.Key{'1', '2'}, [2]input.Button{input.PadLT, input.PadRT}, "Take over", func(step int) { g.takeOver(match.Seat(max(step, 0))) })
	p.bindings = append(p.bindings,
		bind('E', input.PadRS, "Endless", g.toggleEndless).lit(a.viewing.endless), takeOver,
		bind('V', input.PadBack, "Replay", func() { g.openViewer() }),
		bind('Q', input.PadB, "Menu", a.pop),
	)
	if g.Phase == view.MatchOver {
		p.bindings = append(p.bindings, a.back(""))
	}
	p.bindings = append(p.bindings, bind(input.KeyEscape, input.NoButton, "", g.togglePause))
}

func (g *game) spectate(e input.Event) bool {
	switch e.Kind {
	case input.Scrubbed:
		g.scrub(e.Tick)
	case input.Scrolled:
		g.stepBy(e.Step)
	default:
		return g.showingResult() && g.PhaseTime < resultGuard && e.Is(input.KeyEnter, input.PadA)
	}
	return true
}

func (a *App) changeSpeed(step int) { a.viewing.speed = clamp(a.viewing.speed+step, 0, len(speeds)-1) }

func (g *game) toggleEndless() {
	if g.app.viewing.endless = !g.app.viewing.endless; g.Phase == view.MatchOver && g.PhaseTime >= resultTime {
		g.afterResult()
	}
}

func (g *game) togglePause() {
	atEnd := g.Match.Round == g.Recording.Rounds() && g.Match.Board.Tick == g.recorded()
	switch {
	case g.Phase != view.Paused:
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
	g.enter(view.Playing)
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
	if g.seek(max(round, 1), 0); g.Phase != view.Paused {
		g.enter(view.Playing)
	}
}

// takeOver hands a snake to the spectator, from the tick shown. The rest of the match is practice.
func (g *game) takeOver(at match.Seat) {
	a, players := g.app, g.players()
	if g.Match.Result != match.Undecided {
		a.Notify("The match is over: step back to take over a snake.")
		return
	}
	players[at] = ""
	branch := g.branch(g.Match.Board.Tick, players)
	branch.Mode = records.Play
	a.pop()
	a.play(branch, contest).resume()
}

func (g *game) saveFilm() {
	a := g.app
	if a.film != nil {
		return
	}
	path := fmt.Sprintf("snakeduel-%d-round-%d.gif", g.Match.Seed, g.Match.Round)
	a.film = NewFilm(g.Recording.Clone(), g.Match.Round, a.settings)
	a.config.Camera.Shoot(a.film, func(gif []byte, err error) {
		if a.film = nil; err == nil {
			path, err = a.config.Store.SavePicture(path, gif)
		}
		if err != nil {
			a.complain(err.Error())
		} else {
			a.Notify("Saved " + path)
		}
	})
}
