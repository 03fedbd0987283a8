package app

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/replay"
	"snakeduel/internal/store"
	"snakeduel/match"
)

func (a *App) recordsPage() page {
	records := a.config.Store.Records()
	next := ai.Level(records.NextLevel())
	p := page{
		Page: Page{Screen: "records", Layout: Records, Title: "Records", Table: [][]string{{"Solo", "Attempts", "Best"}}},
		items: []item{
			button("Play level "+levelText(next), "", func() { a.playLevel(next) }).half(),
			button("Replays", "", a.open(a.replaysPage)).half(),
		},
		bindings: []binding{a.back("Back")},
	}
	for i, record := range records.Levels {
		level := ai.Level(i + 1)
		p.Ladder = append(p.Ladder, Rung{LevelRecord: record, Name: level.Name(), Next: level == next})
	}
	for _, best := range records.Bests {
		p.Table = append(p.Table, []string{title(best.Rules.Match()), strconv.Itoa(best.Attempts), strconv.Itoa(best.Score)})
	}
	if records.Partial {
		p.Note, p.Refusal = "records.json could not be read, so only newer results are shown. The file is untouched.", true
	}
	if len(records.Bests) == 0 {
		p.Table = append(p.Table, []string{"No game yet", "", ""})
	}
	p.Tally = scoreLine([2]string{a.personName(match.One), a.personName(match.Two)}, records.Duel.Wins)
	if records.Duel.Draws > 0 {
		p.Tally += fmt.Sprintf(", %d drawn", records.Duel.Draws)
	}
	return p
}

func (a *App) replaysPage() page {
	p := page{Page: Page{Screen: "replays", Layout: Form, Title: "Replays"}, bindings: []binding{a.back("Back")}}
	records := a.config.Store.Records()
	var watched, bests []item
	add := func(to *[]item, label, kind string, when time.Time, rules replay.Rules, path string) {
		entry := button(label, title(rules.Match()), func() { a.openReplay(path) })
		if entry.Value = kind + when.Local().Format("2 Jan 15:04"); path != "" {
			*to = append(*to, entry)
		}
	}
	for _, m := range records.Recent {
		switch {
		case m.Mode == store.Solo:
			add(&p.items, fmt.Sprint("Solo, score ", m.Score), "", m.Time, m.Rules, m.Replay)
		case m.Mode == store.Watch:
			add(&watched, scoreLine(m.Names, m.Wins), "Watched · ", m.Time, m.Rules, m.Replay)
		case m.Practice:
			add(&p.items, scoreLine(m.Names, m.Wins), "Practice · ", m.Time, m.Rules, m.Replay)
		default:
			add(&p.items, scoreLine(m.Names, m.Wins), "", m.Time, m.Rules, m.Replay)
		}
	}
	for _, best := range records.Bests {
		add(&bests, fmt.Sprint("Solo, score ", best.Score), "Best · ", best.Time, best.Rules, best.Replay)
	}
	p.items = slices.Concat(p.items, bests, watched)
	if len(p.items) == 0 {
		p.Layout, p.Title = Showcase, "No replays yet"
		p.Note = "Every match that you finish is kept here. You can also drop a replay file on the window."
		p.items = []item{button("Play a match", "", func() { a.playLevel(ai.Level(a.settings.Level)) })}
	}
	return p
}
