package main

import (
	"cmp"
	"fmt"
	"slices"

	"snakeduel/internal/puzzle"
	"snakeduel/match"
)

// choose takes the lessons, and then goes round the ideas and grades so that each gets its share.
// A round gives at most one puzzle. Those after the lessons are put in the order of their IDs, which is none.
func choose(finds []find, count int) ([]find, error) {
	s := selection{rounds: map[match.Seed]bool{}, shapes: map[string]bool{}}
	for lesson := range puzzle.Lessons {
		idea, decisions := puzzle.Ideas[lesson%len(puzzle.Ideas)], 2+lesson/len(puzzle.Ideas)
		fitting := slices.DeleteFunc(slices.Clone(finds), func(f find) bool {
			return f.Idea != idea || f.decisions < decisions || f.Problem().Board.Overtime != 0
		})
		slices.SortStableFunc(fitting, func(a, b find) int { return cmp.Compare(a.clutter(), b.clutter()) })
		if !slices.ContainsFunc(fitting, s.take) {
			return nil, fmt.Errorf("no puzzle teaches %q: play more rounds", idea.Title())
		}
	}
	for heaps := heapsOf(finds); len(heaps) > 0 && len(s.chosen) < count; {
		heap := heaps[0]
		if heaps = heaps[1:]; len(heap) > 0 {
			if at := slices.IndexFunc(heap, s.take); at >= 0 {
				heaps = append(heaps, heap[at+1:])
			}
		}
	}
	slices.SortFunc(s.chosen[len(puzzle.Lessons):], func(a, b find) int { return cmp.Compare(a.ID, b.ID) })
	return s.chosen, nil
}

// clutter is least for the puzzle that is easiest to take in.
func (f find) clutter() int { return int(f.Rating) + 12*f.cells + 3*f.area }

// heapsOf sorts finds by idea and grade. In each heap, those that are over after one move come last.
func heapsOf(finds []find) [][]find {
	heaps := make([][]find, len(puzzle.Ideas)*puzzle.Grades)
	for _, f := range finds {
		at := (f.Rating.Grade()-1)*len(puzzle.Ideas) + int(f.Idea)
		heaps[at] = append(heaps[at], f)
	}
	for _, heap := range heaps {
		slices.SortStableFunc(heap, func(a, b find) int { return cmp.Compare(min(b.decisions, 2), min(a.decisions, 2)) })
	}
	return heaps
}

type selection struct {
	chosen []find
	rounds map[match.Seed]bool
	shapes map[string]bool
}

// take adds a find, unless its round or its shape has given one already.
func (s *selection) take(f find) bool {
	if s.rounds[f.round] {
		return false
	}
	board := f.Problem().Board
	shape := shapeOf(&board)
	if s.shapes[shape] {
		return false
	}
	s.chosen, s.rounds[f.round], s.shapes[shape] = append(s.chosen, f), true, true
	return true
}

// shapeOf is the same for boards whose snakes are turns or mirrors of each other, whatever else differs.
func shapeOf(board *match.State) string {
	var images []string
	for symmetry := range 8 {
		var image []match.Cell
		for _, seat := range board.Seats() {
			for c := range board.Body(seat) {
				opposite := board.Size.HalfTurn(c)
				if symmetry&1 != 0 {
					c.X = opposite.X
				}
				if symmetry&2 != 0 {
					c.Y = opposite.Y
				}
				if symmetry&4 != 0 {
					c.X, c.Y = c.Y, c.X
				}
				image = append(image, c)
			}
		}
		images = append(images, fmt.Sprint(image))
	}
	return slices.Min(images)
}
