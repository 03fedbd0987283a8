package main

import (
	"slices"
	"testing"

	"snakeduel/internal/puzzle"
	"snakeduel/internal/testkit/sketch"
	"snakeduel/match"
)

func TestTheShippedPuzzlesAreAsStated(t *testing.T) {
	shipped, short := puzzle.Shipped(), 0
	shapes, ids, ideas, grades := map[string]bool{}, map[puzzle.ID]bool{}, map[puzzle.Idea]int{}, map[int]int{}
	for i, p := range shipped {
		problem, prover := p.Problem(), puzzle.Prover{}
		board := &problem.Board
		if winning := prover.Winning(board, p.Turns); !slices.Equal(winning, []match.Dir{p.Solution}) || prover.Wins(board, p.Turns-1) {
			t.Errorf("%v is won by %v, or sooner", p, winning)
		}
		if solves(problem, straightOn) || solves(problem, greedy) {
			t.Errorf("%v takes no thought", p)
		}
		line := mainLine(problem)
		if idea, ok := line.idea(); !ok || idea != p.Idea || line.rating() != p.Rating || line.nodes > mostNodes {
			t.Errorf("%v shows %v, is rated %d, and takes %d nodes", p, idea, line.rating(), line.nodes)
		}
		if i < len(puzzle.Lessons) && p.Idea != puzzle.Ideas[i%len(puzzle.Ideas)] {
			t.Errorf("lesson %d shows %v", i+1, p.Idea)
		}
		if p.Turns <= 6 {
			short++
		}
		shapes[shapeOf(board)], ids[p.ID] = true, true
		ideas[p.Idea]++
		grades[p.Rating.Grade()]++
	}
	if len(shipped) < 365+len(puzzle.Lessons) || short < 60 || len(shapes) != len(shipped) || len(ids) != len(shipped) || ids[0] {
		t.Errorf("%d puzzles, %d short ones, %d shapes and %d IDs", len(shipped), short, len(shapes), len(ids))
	}
	for i, idea := range puzzle.Ideas {
		if ideas[idea] < 60 || grades[i+1] < 60 {
			t.Errorf("by idea %v, by grade %v", ideas, grades)
		}
	}
}

func TestTurnsAndMirrorsHaveOneShape(t *testing.T) {
	var shapes []string
	for _, picture := range []string{
		"> A . .\n. . . B\n. . > ^", ". . A <\nB . . .\n^ < . .", ". . v\n. . A\nv . .\n> B .", "v . .\nA . .\n. . v\n. B <",
		"> B . .\n. . . A\n. . > ^",
	} {
		board := sketch.Board(picture)
		shapes = append(shapes, shapeOf(&board))
	}
	if len(slices.Compact(shapes)) != 2 {
		t.Errorf("all but the last are alike, yet they have the shapes %q", shapes)
	}
}

func TestHabitsAreSeenThrough(t *testing.T) {
	p := puzzle.Problem{Turns: 1, Board: sketch.Board(`
		> > B . #
		. . # A *
		. . . ^ .`)}
	p.Board.Snakes[match.One].Length += 2
	if !solves(p, straightOn) || solves(p, greedy) {
		t.Error("straight on wins the head-on, and greedy turns to the apple")
	}
}

func TestMiningGivesTheSameEachTime(t *testing.T) {
	if found := mine(1, 40); len(found) == 0 || !slices.Equal(found, mine(1, 40)) {
		t.Errorf("%d finds, or others the second time", len(found))
	}
	if _, err := choose(nil, 100); err == nil {
		t.Error("lessons were chosen from nothing")
	}
}
