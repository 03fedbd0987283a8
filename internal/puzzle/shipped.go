package puzzle

import (
	_ "embed"
	"strings"
	"sync"
)

// shippedFile has a puzzle on each line: go run ./internal/tools/mine.
//
//go:embed shipped.txt
var shippedFile string

// Shipped lists every puzzle: first one for each of the Lessons, then the rest in the order of
// their days. The caller must not change it.
var Shipped = sync.OnceValue(func() (all []Puzzle) {
	for line := range strings.Lines(shippedFile) {
		p, err := parse(strings.TrimSpace(line))
		if err != nil {
			panic("puzzle: " + line + ": " + err.Error())
		}
		all = append(all, p)
	}
	return all
})

// rated is the puzzles that are no lesson.
func rated() []Puzzle { return Shipped()[len(Lessons):] }

var ratings = sync.OnceValue(func() map[ID]Rating {
	byID := make(map[ID]Rating, len(rated()))
	for _, p := range rated() {
		byID[p.ID] = p.Rating
	}
	return byID
})

// Daily is everyone's puzzle on that date. None comes again before all have had their day.
func Daily(day Day) Puzzle {
	count := Day(len(rated()))
	return rated()[(day%count+count)%count]
}
