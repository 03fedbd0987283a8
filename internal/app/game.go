package app

import (
	"time"

	"snakeduel/internal/records"
	"snakeduel/internal/view"
	"snakeduel/match"
)

const (
	counts     = 3
	firstBeat  = 800 * time.Millisecond // there is the goal to read
	laterBeat  = 500 * time.Millisecond
	resultTime = 3500 * time.Millisecond // until the next round comes by itself
	saveEvery  = time.Second
)

// purpose is why a game is on the screen.
type purpose uint8

const (
	contest  purpose = iota // people play, or computers for a spectator
	retry                   // one round again, from a rewind
	viewer                  // a finished recording
	film                    // one round of a recording, for a GIF
	backdrop                // behind the first screen
)

// game shows a match. Its moves come from the recording as far as that goes, and then from the
// seats, so playing, spectating and viewing a replay are one flow.
type game struct {
	view.Stage
	records.Game
	app     *App
	purpose purpose
	seats   []seat // none where only the recording plays

	beat      time.Duration
	sinceTick time.Duration // in the match's own time, which a spectator can speed up
	settled   bool          // the snakes rest on their cells, with no glide to finish
	stepping  bool          // a paused spectator waits for one more tick
	lastTick  time.Duration // on Stage.Time
	lastSave  time.Duration
	record    bool // a solo game has beaten the best score
	closed    bool
	outlooks  [2]outlook
	observer  *observer
	review    *review

	source      *game  // of a viewer: the game that it was opened from, if any
	viewerSpeed int    // of a viewer: the spectator's speed before it opened
	stranded    bool   // a bot cannot be reached
	doubted     bool   // starting again has been asked for once
	retryAgain  func() // rewinds a retry once more
}

// newGame stands at the end of the recording, or for a game without seats at its start.
func (a *App) newGame(saved records.Game, why purpose) *game {
	g := &game{Game: saved, app: a, purpose: why, beat: firstBeat}
	if why == viewer || why == film {
		g.seek(1, 0)
	} else {
		g.seek(g.Recording.Rounds(), g.Recording.Ticks(g.Recording.Rounds()))
		g.fillSeats()
	}
	if g.Match.Board.Solo && why == contest {
		g.Best = a.config.Store.Records().Best(g.Match.Rules)
	}
	if g.spectated() {
		g.observer = a.newObserver()
		g.Insight = &g.observer.Insight
		if why == contest {
			g.Insight.LeastSpan = 100
		}
	}
	return g
}

func (g *game) fillSeats() {
	for _, at := range g.Match.Board.Seats() {
		if g.players()[at] == "" {
			g.seats = append(g.seats, &person{})
		} else {
			g.seats = append(g.seats, g.app.newComputer(g.players()[at], g.Match.Rules, at, g.strand))
		}
	}
}

func (g *game) screen() screen { return screen{page: g.page, close: g.close} }

func (g *game) close() {
	g.save()
	g.closed = true
	if g.purpose == viewer {
		g.app.viewing.speed = g.viewerSpeed
	}
	for _, s := range g.seats {
		s.leave()
	}
	if g.observer != nil {
		g.observer.leave()
	}
	if g.review != nil {
		g.review.stop()
	}
}

// strand stops a game whose bot cannot be reached. A person is left to decide what becomes of it.
func (g *game) strand(err error) {
	if g.closed {
		return
	}
	g.app.complain(err.Error())
	if g.stranded = true; g.hasPerson() {
		g.pause()
	} else {
		g.app.leaveToHome()
	}
}

func (g *game) person(at match.Seat) *person {
	if int(at) >= len(g.seats) {
		return nil
	}
	p, _ := g.seats[at].(*person)
	return p
}

func (g *game) hasPerson() bool { return g.person(match.One) != nil || g.person(match.Two) != nil }

func (g *game) spectated() bool {
	return g.purpose == viewer || g.purpose == contest && !g.hasPerson()
}

func (g *game) decided() bool { return g.Match.Board.Result() != match.Undecided }

func (g *game) enter(phase view.Phase) {
	g.Phase, g.PhaseTime, g.Count, g.app.stale = phase, 0, 0, true
	if phase == view.Playing {
		g.lastTick = g.Time
	} else {
		g.save()
	}
}

// begin goes to whatever comes before the snakes move.
func (g *game) begin() {
	switch {
	case len(g.seats) == 0 || g.purpose == backdrop:
		g.enter(view.Playing)
	case g.Match.Board.Solo && g.Match.Board.Tick == 0:
		g.enter(view.Ready)
	default:
		g.enter(view.Countdown)
	}
}

func (g *game) advance(elapsed time.Duration) {
	scaled := time.Duration(float64(elapsed) * g.speed())
	g.askSeats()
	if g.Phase != view.Paused {
		g.Time += elapsed
		g.PhaseTime += scaled
	}
	switch g.Phase {
	case view.Countdown:
		g.countDown()
	case view.Playing:
		g.runTicks(scaled)
	case view.RoundOver, view.MatchOver:
		g.sinceTick += scaled
		if g.PhaseTime >= resultTime && g.PhaseTime-scaled < resultTime {
			g.afterResult()
		}
	case view.Paused:
		g.finishStep()
	case view.Ready:
	}
	if !g.closed {
		g.pose()
	}
}

func (g *game) countDown() {
	count := counts - int(g.PhaseTime/g.beat)
	g.Beat = float32(g.PhaseTime%g.beat) / float32(g.beat)
	if count <= 0 {
		g.beat = laterBeat
		g.cue(view.Cue{Kind: view.Went})
		g.enter(view.Playing)
	} else if count != g.Count {
		g.Count = count
		g.cue(view.Cue{Kind: view.Counted})
	}
}

func (g *game) showResult() {
	if g.Match.Result != match.Undecided || g.purpose == retry {
		g.enter(view.MatchOver)
	} else {
		g.enter(view.RoundOver)
	}
}

func (g *game) afterResult() {
	g.app.stale = true // the picture comes to rest
	switch {
	case g.purpose == film:
	case g.review != nil:
		g.pause()
	case g.Phase == view.RoundOver:
		g.nextRound()
	case g.purpose == backdrop:
		g.close()
	case g.endless():
		g.playAgain(g.players())
	}
}

func (g *game) endless() bool { return g.app.viewing.endless && g.purpose == contest && g.spectated() }

func (g *game) nextRound() {
	if g.toNextRound() {
		g.begin()
	} else {
		g.enter(view.Paused)
	}
}

// toNextRound shows the start of the next round, if the recording or the seats can play one.
func (g *game) toNextRound() bool {
	if g.Match.Result != match.Undecided || g.Match.Round >= g.Recording.Rounds() && len(g.seats) == 0 {
		return false
	}
	g.Match.NextRound()
	g.cut()
	g.clearQueues()
	return true
}

func (g *game) clearQueues() {
	for at := range g.seats {
		if p := g.person(match.Seat(at)); p != nil {
			p.Queue = match.Queue{}
		}
	}
}

func (g *game) pause() {
	g.clearQueues()
	g.enter(view.Paused)
}

func (g *game) resume() {
	switch {
	case g.decided() && g.Match.Result != match.Undecided:
		g.showResult()
	case g.decided():
		g.nextRound()
	case g.spectated():
		g.enter(view.Playing)
	default:
		g.begin()
	}
}

// interrupt pauses a person who is away. A spectator's game goes on while it can be seen.
func (g *game) interrupt(hidden bool) {
	running := g.Phase == view.Countdown || g.Phase == view.Playing || g.Phase == view.RoundOver || g.Phase == view.MatchOver && g.endless()
	if running && (hidden || g.hasPerson()) {
		g.pause()
	}
}

func (g *game) save() {
	begun := g.Recording.Ticks(1) > 0
	if g.purpose == contest && g.hasPerson() && begun && g.Match.Result == match.Undecided {
		g.app.config.Store.Save(g.Game)
		g.lastSave = g.Time
	}
}

func (g *game) cue(cue view.Cue) {
	cue.Silent = g.purpose == backdrop || g.speed() > loudestSpeed
	g.app.view.Cues = append(g.app.view.Cues, cue)
}
