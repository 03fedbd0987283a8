package app

import (
	"snakeduel/internal/input"
	"snakeduel/internal/rulebook"
	"snakeduel/internal/view"
	"snakeduel/match"
)

var chapterTitles = [view.Chapters]string{"How to play", "Pick-ups and portals"}

func (a *App) openHelp() {
	explained := map[match.Item]string{match.Golden: rulebook.Explain(match.Golden)}
	for _, item := range match.PickupItems {
		explained[item] = rulebook.Explain(item)
	}
	chapter := 0
	turn := func(step int) { chapter = (chapter + step + view.Chapters) % view.Chapters }
	a.push(pageFunc(func() page {
		next := chapterTitles[(chapter+1)%view.Chapters]
		return page{
			Page: view.Page{Screen: "how-to-play", Layout: view.HowToPlay, Title: chapterTitles[chapter], Chapter: chapter, Explained: explained},
			bindings: []binding{
				bindPair(input.KeyLeft, input.KeyRight, input.PadLeft, input.PadRight, next, turn),
				a.back("Back"), bind(input.KeyEnter, input.PadA, "", a.pop),
			},
		}
	}))
}
