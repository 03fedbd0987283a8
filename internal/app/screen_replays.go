package app

import (
	"slices"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/records"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// shelf lists the replays on record, beside the last board of the selected one.
type shelf struct {
	app     *App
	path    string      // that preview is of
	preview *view.Stage // nil if that replay cannot be read
	reading bool
}

// shelved is a replay's row.
type shelved struct {
	label, kind string
	when        time.Time
	rules       match.Rules
	path        string
}

func (a *App) openReplays() { a.push(screen{page: (&shelf{app: a}).page}) }

// shelve puts people's matches first, then best scores, then watched matches.
func shelve(totals records.Records) []shelved {
	var played, bests, watched []shelved
	for _, m := range totals.Recent {
		row, group := shelved{scoreLine(m.Names, m.Wins), "", m.Time, m.Rules, m.Replay}, &played
		switch {
		case m.Mode == records.Solo:
			row.label = soloLine(m.Score)
		case m.Mode == records.Watch:
			row.kind, group = "Watched", &watched
		case m.Practice:
			row.kind = "Practice"
		}
		*group = append(*group, row)
	}
	for _, best := range totals.Bests {
		bests = append(bests, shelved{soloLine(best.Score), "Best", best.Time, best.Rules, best.Replay})
	}
	return slices.DeleteFunc(slices.Concat(played, bests, watched), func(row shelved) bool { return row.path == "" })
}

func (s *shelf) page() page {
	a, rows := s.app, shelve(s.app.config.Store.Records())
	p := page{Page: view.Page{Screen: "replays", Layout: view.Library, Title: "Replays", Stage: s.preview}, bindings: []binding{a.back("Back")}}
	if len(rows) == 0 {
		p.Layout, p.Title = view.Showcase, "No replays yet"
		p.Note = "Every match that you finish is kept here. You can also drop a replay file on the window."
		p.items = []item{button("Play a match", "", func() { a.playLevel(ai.Level(a.settings.Level)) })}
		return p
	}
	for _, row := range rows {
		entry := button(row.label, rulesText(row.rules), func() { a.openReplay(row.path) })
		entry.Value = row.when.Local().Format("2 Jan 15:04")
		if row.kind != "" {
			entry.Value = row.kind + row.when.Local().Format(" · 2 Jan")
		}
		p.items = append(p.items, entry)
	}
	if selected := rows[min(a.top().cursor, len(rows)-1)].path; selected != s.path {
		s.read(selected)
	} else if s.preview == nil {
		p.Note, p.Refusal = "This replay cannot be read. Choose it to see why.", true
	}
	return p
}

// read fetches one preview at a time, so that a held key does not pile up work.
func (s *shelf) read(path string) {
	if s.reading {
		return
	}
	s.reading = true
	s.app.background(func() func() {
		var preview *view.Stage
		if recording, err := s.app.config.Store.ReadReplay(path); err == nil {
			preview = view.Still(recording.End())
		}
		return func() { s.path, s.preview, s.reading = path, preview, false }
	})
}
