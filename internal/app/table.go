package app

import (
	"log/slog"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/game"
	"snakeduel/internal/present"
	"snakeduel/internal/records"
	"snakeduel/internal/view"
	"snakeduel/match"
)

const (
	// resultGuard keeps a last frantic key from dismissing a result.
	resultGuard = 500 * time.Millisecond
	// loudestSpeed is the highest at which a game is still sounded.
	loudestSpeed = 4
)

// table is a game on the screen. Each screen that shows one holds a table, and adds its own
// controls and its own answers to the game's events.
type table struct {
	app        *App
	game       *game.Game
	presenter  *present.Presenter
	stage      *view.Stage
	finale     *finale        // while there is one
	summary    *view.Summary  // once it has been shown
	explaining int            // the round whose ending was last asked for
	searched   records.GameID // its match's, once that is searched for missed wins
	closed     bool
	faultSaid  [2][ai.Broken + 1]bool
}

func (a *App) newTable(g *game.Game) table {
	presenter := present.New(g)
	return table{app: a, game: g, presenter: presenter, stage: &presenter.Stage}
}

func (t *table) close() {
	t.closed = true
	t.game.Close()
}

// basePage shows the stage, with no controls.
func (t *table) basePage(layout view.Layout) page {
	t.presenter.Narrate()
	t.explain()
	return page{
		Page:   view.Page{Screen: t.game.Phase.String(), Layout: layout, Stage: t.stage},
		moving: t.game.Running(), nextTick: t.game.UntilTick,
	}
}

// explain has the reason for a result worked out in the background, so that no crash holds a frame.
func (t *table) explain() {
	round := t.game.Match.Round
	if !t.game.Decided() || t.stage.Detail != "" || t.explaining == round {
		return
	}
	t.explaining = round
	recording, presenter := t.game.Recording.Clone(), t.presenter
	t.app.background(func() func() {
		ending := present.NewEnding(recording, round)
		return func() { presenter.Learn(ending) }
	})
}

// pass lets time go by, and hands each event to heard until that leaves the screen.
func (t *table) pass(elapsed time.Duration, heard func(game.Event)) {
	a, g := t.app, t.game
	if t.passFinale(elapsed) {
		return
	}
	phase, cuts := g.Phase, g.Cuts
	t.presenter.Advance(elapsed, func(e game.Event) bool {
		switch a.changed = true; e.Kind {
		case game.Ticked:
			t.noteTick(&e)
		case game.Committed:
			t.noteMove(&e)
		case game.SeatFailed:
			a.complain(e.Err.Error())
			fallthrough
		default:
			a.stale = true
		}
		heard(e)
		return !t.closed
	})
	a.stale = a.stale || g.Phase != phase || g.Cuts != cuts
	cues := t.presenter.Cues
	if t.finale != nil {
		cues = present.WithoutFanfare(cues, &t.finale.fanfare)
	}
	a.sound(cues, g.Rate() > loudestSpeed)
}

func (t *table) noteTick(e *game.Event) {
	t.app.timing.Ticks.Add(e.Gap)
	if !e.Fresh {
		return
	}
	t.app.logTick(&t.game.Match.Board, e)
	for at := range e.Answers {
		if answer := &e.Answers[at]; answer.Cause != nil && !t.faultSaid[at][answer.Fault] {
			t.faultSaid[at][answer.Fault] = true
			t.app.complain(t.stage.Sides[at].Name + "'s reply could not be used: " + answer.Cause.Error())
		}
	}
}

func (t *table) noteMove(e *game.Event) {
	if log := t.app.config.Log; log.Enabled(t.app.pool.Context(), slog.LevelInfo) {
		log.Info("move", "tick", e.Tick, "move", e.Move.String())
	}
}

// sound passes a presenter's cues on. Silent ones still start their effects.
func (a *App) sound(cues []view.Cue, silent bool) {
	for _, cue := range cues {
		cue.Silent = silent
		a.view.Cues = append(a.view.Cues, cue)
	}
}

// guarded reports whether a result has only just appeared.
func (t *table) guarded() bool { return t.game.ShowingResult() && t.game.PhaseTime < resultGuard }

// roundResult is how the round shown ends, as far as it is recorded.
func (t *table) roundResult() match.Result {
	end := t.game.Recording.At(t.game.Match.Round, t.game.Recorded())
	return end.Board.Result()
}
