package app

import (
	"cmp"
	"fmt"
	"time"

	"snakeduel/internal/game"
	"snakeduel/internal/input"
	"snakeduel/internal/present"
	"snakeduel/internal/view"
)

const (
	// crashTime is how long a crash is seen as it happens, before it is shown again.
	crashTime          = 800 * time.Millisecond
	clipLead, clipTail = 2500 * time.Millisecond, time.Second
)

// finale comes between a round's last tick and its result: the crash, uncovered, and then the
// deciding seconds in slow motion. The game's own clock waits for the second part.
type finale struct {
	recap   *present.Recap // nil during the crash
	fanfare view.Cue       // kept for the result
}

// noteFinish begins a finale if an event has just ended a round of two snakes.
func (t *table) noteFinish(e *game.Event) {
	if e.Fresh && t.game.ShowingResult() && !t.game.Match.Board.Solo {
		t.finale = &finale{}
	}
}

// finalePage turns a page of the table into the finale's, which any key ends.
func (t *table) finalePage(p *page) {
	p.Screen, p.Banner, p.moving = "finish", cmp.Or(t.stage.Detail, t.stage.Headline), true
	p.items, p.bindings = nil, []binding{bind(input.KeySpace, input.PadA, "Skip", t.endFinale)}
	if recap := t.finale.recap; recap != nil {
		p.Stage, p.Banner = &recap.Stage, "Slow motion · "+p.Banner
		if insight := t.stage.Insight; insight != nil {
			recap.Stage.Insight = &view.Insight{Chances: insight.Chances, LeastSpan: insight.LeastSpan, Remarks: insight.Remarks, Status: "Slow"}
		}
	}
	p.intercept = func(e input.Event) bool {
		pressed := e.Kind == input.KeyPressed || e.Kind == input.PadPressed || e.Kind == input.BoardClicked
		if pressed && !e.Repeat && !t.guarded() {
			t.endFinale()
		}
		return true
	}
}

// passFinale lets time go by in the slow motion, and reports whether it is on.
func (t *table) passFinale(elapsed time.Duration) bool {
	f := t.finale
	switch {
	case f == nil:
		return false
	case !t.game.ShowingResult(): // it has been paused
		t.finale, t.app.stale = nil, true
		return false
	case t.game.PhaseTime < crashTime:
		return false
	case f.recap == nil:
		f.recap, t.app.stale = present.NewRecap(t.presenter), true
	}
	more := f.recap.Play(elapsed)
	if t.app.sound(f.recap.Cues, false); !more {
		t.endFinale()
	}
	return true
}

func (t *table) endFinale() {
	t.app.view.Cues = append(t.app.view.Cues, t.finale.fanfare)
	t.finale, t.app.stale = nil, true
}

// clipKey saves the seconds that decided a round as a GIF. Of a round that nothing has decided yet,
// it saves those up to the tick shown.
func (t *table) clipKey(round int) binding {
	return bind('G', input.PadBack, "Save a clip", func() {
		ending := *t.presenter.Ending(round)
		if !ending.Over() {
			ending.Last = t.game.Match
			ending.Decided = ending.Last.Board.Tick
		}
		from, to := ending.Around(clipLead, clipTail)
		t.app.saveFilm(present.NewClip(t.game.Recording.Clone(), round, from, to, t.app.view.Look), fmt.Sprintf("snakeduel-%d-round-%d-clip.gif", t.game.Match.Seed, round))
	})
}
