package app

import (
	"fmt"
	"strconv"

	"snakeduel/ai"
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
	for _, m := range a.config.Store.Records().Recent {
		label := scoreLine(m.Names, m.Wins)
		if m.Mode == store.Solo {
			label = fmt.Sprint("Solo, score ", m.Score)
		}
		entry := button(label, title(m.Rules.Match()), func() { a.openReplay(m.Replay) })
		if entry.Value = m.Time.Local().Format("2 Jan 15:04"); m.Replay != "" {
			p.items = append(p.items, entry)
		}
	}
	if len(p.items) == 0 {
		p.Note = "Every match that you finish is kept here. You can also drop a replay file on the window."
		p.items = []item{button("Play a match", "", func() { a.playLevel(ai.Level(a.settings.Level)) })}
	}
	return p
}
