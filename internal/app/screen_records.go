package app

import (
	"fmt"
	"strconv"

	"snakeduel/ai"
	"snakeduel/internal/view"
	"snakeduel/match"
)

func (a *App) recordsPage() page {
	records := a.config.Store.Records()
	next := ai.Level(records.NextLevel())
	p := page{
		Page: view.Page{Screen: "records", Layout: view.Records, Title: "Records", Table: [][]string{{"Solo", "Attempts", "Best"}}},
		items: []item{
			button("Play level "+levelText(next), "", func() { a.playLevel(next) }).half(),
			button("Replays", "", a.openReplays).half(),
		},
		bindings: []binding{a.back("Back")},
	}
	for i, record := range records.Levels {
		level := ai.Level(i + 1)
		p.Ladder = append(p.Ladder, view.Rung{Wins: record.Wins, Losses: record.Losses, Draws: record.Draws, Streak: record.Streak, BestStreak: record.BestStreak, Name: level.Name(), Next: level == next})
	}
	for _, best := range records.Bests {
		p.Table = append(p.Table, []string{rulesText(best.Rules), strconv.Itoa(best.Attempts), strconv.Itoa(best.Score)})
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
