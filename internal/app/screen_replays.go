package app

import (
	"slices"

	"snakeduel/ai"
	"snakeduel/internal/input"
	"snakeduel/internal/present"
	"snakeduel/internal/records"
	"snakeduel/internal/rulebook"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// replayRows is how many replays are shown, and so read, at once.
const replayRows = 12

// replaysScreen lists every kept replay, beside the last board of the selected one.
type replaysScreen struct {
	app      *App
	kept     []records.Kept
	first    int               // the top row's place in kept
	endings  map[string]ending // of the rows shown, by path
	reading  bool
	deletion confirmation
}

// ending is what a replay's row says. One that cannot be read has no stage.
type ending struct {
	label string
	stage *view.Stage
}

// openReplays lists people's matches, and then the watched ones.
func (a *App) openReplays() {
	all := a.config.Store.Replays()
	played := slices.DeleteFunc(slices.Clone(all), func(k records.Kept) bool { return k.Watched })
	s := &replaysScreen{app: a, kept: append(played, slices.DeleteFunc(all, func(k records.Kept) bool { return !k.Watched })...)}
	s.read()
	a.push(s)
}

func (s *replaysScreen) rows() []records.Kept {
	return s.kept[s.first:min(s.first+replayRows, len(s.kept))]
}

// read fetches what the rows lack, one batch at a time, so that a held key does not pile up work.
func (s *replaysScreen) read() {
	rows, known := slices.Clone(s.rows()), s.endings
	if s.reading || !slices.ContainsFunc(rows, func(k records.Kept) bool { return known[k.Path].label == "" }) {
		return
	}
	s.reading = true
	s.app.background(func() func() {
		endings := map[string]ending{}
		for _, row := range rows {
			if endings[row.Path] = known[row.Path]; known[row.Path].label == "" {
				endings[row.Path] = s.endingOf(row.Path)
			}
		}
		return func() {
			s.endings, s.reading = endings, false
			s.read()
		}
	})
}

func (s *replaysScreen) endingOf(path string) ending {
	recording, err := s.app.config.Store.ReadReplay(path)
	if err != nil {
		return ending{label: "Cannot be read"}
	}
	end := recording.End()
	stage := view.Still(end)
	for seat, level := range recording.Levels {
		stage.Sides[seat].Rival = present.RivalOf(ai.Level(level))
	}
	return ending{standing(&end, recording.Names), stage}
}

func (s *replaysScreen) page() page {
	a := s.app
	p := page{Page: view.Page{Screen: "replays", Layout: view.Library, Title: "Replays"}}
	if len(s.kept) == 0 {
		p.Layout, p.Title = view.Showcase, "No replays yet"
		p.Note = "Every match that you finish is kept here."
		p.items = []item{button("Play a match", "", func() { a.playLevel(a.settings.Level) })}
	} else {
		s.list(&p)
	}
	p.bindings = slices.Concat(p.bindings, a.fileKey("Open a file"), []binding{a.back("Back")})
	return p
}

func (s *replaysScreen) list(p *page) {
	a, rows := s.app, s.rows()
	p.Above, p.Below, p.intercept = s.first, len(s.kept)-s.first-len(rows), s.scroll
	for _, row := range rows {
		end := s.endings[row.Path]
		entry := button(end.label, "", func() { a.openReplay(row.Path) })
		if entry.Value = s.date(row); end.stage != nil {
			entry.Help = rulebook.Caption(end.stage.Match.Rules)
		}
		p.items = append(p.items, entry)
	}
	selected := rows[min(a.top().cursor, len(rows)-1)]
	end := s.endings[selected.Path]
	if p.Stage = end.stage; end.stage == nil && end.label != "" {
		p.Note, p.Refusal = "This replay cannot be read. Choose it to see why.", true
	}
	p.bindings = a.downloadKey(selected.Path)
	s.deletion.offer(a, p, "Delete", "Press it again to delete this replay for good. The records keep its result.", func() { s.delete(selected) })
}

// date is when a match was played, with what sets it apart.
func (s *replaysScreen) date(row records.Kept) string {
	known, when := s.app.config.Store.Records(), row.Time.Local()
	switch {
	case row.Watched:
		return when.Format("Watched · 2 Jan")
	case slices.ContainsFunc(known.Bests, func(best records.SoloBest) bool { return best.Replay == row.Path }):
		return when.Format("Best · 2 Jan")
	case slices.ContainsFunc(known.Recent, func(m records.Match) bool { return m.Replay == row.Path && m.Practice }):
		return when.Format("Practice · 2 Jan")
	}
	return when.Format("2 Jan 15:04")
}

// scroll moves through the whole list, of which the menu knows only the rows shown.
func (s *replaysScreen) scroll(e input.Event) bool {
	at, last := s.first+s.app.top().cursor, len(s.kept)-1
	switch _, dir, steered := s.app.steering(e); {
	case steered && (dir == match.Up || dir == match.Down):
		at = (at + int(dir.Offset().Y) + len(s.kept)) % len(s.kept)
	case e.Kind == input.Scrolled:
		at += e.Step
	case e.Is(input.KeyPageUp, input.PadLB):
		at -= replayRows
	case e.Is(input.KeyPageDown, input.PadRB):
		at += replayRows
	case e == input.Press(input.KeyHome):
		at = 0
	case e == input.Press(input.KeyEnd):
		at = last
	default:
		return false
	}
	s.app.cue(view.Moved)
	s.selectRow(clamp(at, 0, last))
	return true
}

func (s *replaysScreen) selectRow(at int) {
	s.first = max(min(clamp(s.first, at-replayRows+1, at), len(s.kept)-replayRows), 0)
	s.app.top().cursor, s.app.stale = at-s.first, true
	s.read()
}

func (s *replaysScreen) delete(row records.Kept) {
	s.app.withFile(func() (func(), error) {
		return func() {
			s.kept = slices.DeleteFunc(s.kept, func(k records.Kept) bool { return k == row })
			if s.app.top().screen == screen(s) {
				s.selectRow(max(min(s.first+s.app.top().cursor, len(s.kept)-1), 0))
			}
		}, s.app.config.Store.DeleteReplay(row.Path)
	})
}
