package tab_test

import (
	"image"
	"slices"
	"testing"

	"snakeduel/internal/input"
	"snakeduel/internal/puzzle"
	"snakeduel/internal/testkit/tab"
	"snakeduel/internal/view"
	"snakeduel/match"
)

func TestAPuzzleByTouch(t *testing.T) {
	t.Parallel()
	page := play(t, tab.Phone, "reduced_motion = true\n")
	twin := newTwin(t, page)
	twin.choose("Puzzles", "Lessons")
	page.AwaitScreen("puzzle")
	tapped := false
	twin.Solve(func() {
		move := match.Dir(slices.Index(twin.View().Puzzle.Ways[:], view.Hinted))
		if twin.View().Screen == "solved" {
			return
		}
		if from, by := image.Pt(180, 480), move.Offset(); tapped {
			page.Touch(from, from.Add(image.Pt(int(by.X), int(by.Y)).Mul(40)))
		} else {
			arrow := twin.boxOf(func(e input.Event) bool { return e == input.Event{Kind: input.Swiped, Dir: move} })
			page.Touch(arrow.Min.Add(arrow.Size().Div(2)))
		}
		if tapped = true; page.AwaitMsg("try").Move != move.String() {
			t.Errorf("%v was not made", move)
		}
	})
	page.AwaitScreen("solved")
	page.Until(`localStorage["snakeduel/puzzles.json"]`)
	kept, err := puzzle.DecodeProgress([]byte(stored(page, "puzzles.json")))
	if want := (puzzle.Tries{{ID: puzzle.Shipped()[0].ID, Solved: true}}); err != nil || !slices.Equal(kept.Tries, want) {
		t.Errorf("the browser keeps %+v, %v", kept, err)
	}
}
