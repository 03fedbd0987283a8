package app

import (
	"cmp"
	"fmt"
	"strconv"

	"snakeduel/internal/rulebook"
	"snakeduel/internal/view"
)

func (a *App) recordsPage() page {
	records := a.config.Store.Records()
	p := page{
		Page: view.Page{Screen: "records", Layout: view.Records, Title: "Records", Ladder: ladderOf(records), Table: [][]string{{"Solo", "Attempts", "Best"}}},
		items: []item{
			button("Rivals", "", a.openLadder).half(),
			button("Replays", "", a.openReplays).half(),
		},
		bindings: []binding{a.back("Back")},
	}
	for _, best := range records.Bests {
		p.Table = append(p.Table, []string{rulebook.Caption(best.Rules), strconv.Itoa(best.Attempts), strconv.Itoa(best.Score)})
	}
	if records.Partial {
		p.Note, p.Refusal = "records.json could not be read, so only newer results are shown. The file is untouched.", true
	}
	if len(records.Bests) == 0 {
		p.Table = append(p.Table, []string{"No game yet", "", ""})
	}
	for _, pair := range records.Pairs {
		tally := scoreLine([2]string{cmp.Or(pair.Names[0], "Player 1"), cmp.Or(pair.Names[1], "Player 2")}, pair.Wins)
		if pair.Draws > 0 {
			tally += fmt.Sprintf(", %d drawn", pair.Draws)
		}
		p.Tallies = append(p.Tallies, tally)
	}
	if len(p.Tallies) == 0 {
		p.Tallies = []string{"No match yet"}
	}
	return p
}
