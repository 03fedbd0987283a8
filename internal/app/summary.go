package app

import (
	"slices"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
)

// summaryPage turns a page of a match that is over into its summary. The screen's own keys go
// first on it; those that look back are about the round that is selected.
func (t *table) summaryPage(p *page, of func() past, first, last []binding) {
	if t.summary == nil {
		t.summary = t.presenter.Summary()
	}
	a, summary := t.app, t.summary
	round := summary.Selected + 1
	review := func() { a.pushReview(of(), summary.Selected+1) }
	p.Layout, p.Summary = view.Debrief, summary
	if round < len(summary.Rounds) {
		p.Inset = view.Still(t.presenter.Ending(round).Last)
	}
	p.bindings = a.clearOfSteering(slices.Concat(first, t.missedKey(), []binding{
		bind('R', input.PadY, "Review", review).main(),
		bind('V', input.PadX, "Replay", func() { a.pushViewer(of(), round) }), t.clipKey(round),
	}, last))

	choose := func(at int) { summary.Selected, a.stale = clamp(at, 0, len(summary.Rounds)-1), true }
	if len(summary.Rounds) > 1 {
		move := bindPair(input.KeyUp, input.KeyDown, input.PadUp, input.PadDown, "Round", func(step int) { choose(summary.Selected + step) })
		move.OfMenu = true
		p.bindings = append(p.bindings, move)
	}
	p.intercept = func(e input.Event) bool {
		switch {
		case t.guarded():
		case e.Kind == input.Scrolled:
			choose(summary.Selected + e.Step)
		case e.Kind == input.Pointed:
			choose(e.Item)
		case e.Kind == input.Clicked:
			choose(e.Item)
			review()
		default:
			return false
		}
		return true
	}
}
