package battlesnake

import (
	"compress/gzip"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"snakeduel/match"
)

// openReference opens output of the official engine, which is kept beside the checkout.
func openReference(t *testing.T, name string) *os.File {
	t.Helper()
	file, err := os.Open(filepath.Join("..", "..", "..", "shared", "battlesnake", name))
	if errors.Is(err, fs.ErrNotExist) {
		t.Skipf("the official engine's ../shared/battlesnake/%s is absent", name)
	}
	must(t, err)
	t.Cleanup(func() { file.Close() })
	return file
}

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

type officialBoard struct {
	Snakes [2]struct {
		Body   [][2]int
		Health int
		Out    string
	}
	Food [][2]int
}

type officialStep struct {
	Size          int
	Before, After officialBoard
	Moves         [2]string
}

var officialCauses = map[string]match.Cause{
	"": match.Alive, "wall-collision": match.Wall, "snake-self-collision": match.Self,
	"snake-collision": match.Rival, "head-collision": match.HeadOn, "out-of-health": match.Starved,
}

func pointsOf(pairs [][2]int) (points []point) {
	for _, p := range pairs {
		points = append(points, point{p[0], p[1]})
	}
	return points
}

func TestPresetAgreesWithEveryOfficialTurn(t *testing.T) {
	unzipped, err := gzip.NewReader(openReference(t, "steps.jsonl.gz"))
	must(t, err)
	turns := 0
	for lines := json.NewDecoder(unzipped); lines.More(); {
		var step officialStep
		must(t, lines.Decode(&step))
		turns++
		if diff := step.disagreement(t); diff != "" {
			t.Errorf("line %d (-official +ours):\n%s\n%+v", turns, diff, step)
		}
	}
	if turns != 1546 {
		t.Errorf("compared %d turns, want 1546", turns)
	}
}

func (step *officialStep) disagreement(t *testing.T) string {
	t.Helper()
	before := request{Board: wireBoard{Width: step.Size, Height: step.Size, Food: pointsOf(step.Before.Food)}}
	var moves match.Moves
	for seat, snake := range step.Before.Snakes {
		before.Board.Snakes = append(before.Board.Snakes, wireSnake{ID: strconv.Itoa(seat), Body: pointsOf(snake.Body), Health: snake.Health})
		moves[seat] = match.Dirs[slices.IndexFunc(match.Dirs[:], func(d match.Dir) bool { return d.String() == step.Moves[seat] })]
	}
	before.You.ID = "0"
	body, err := json.Marshal(before)
	must(t, err)
	board := duelOf(t, body).Board
	board.Step(moves)

	var diff string
	for seat, want := range step.After.Snakes {
		cause, known := officialCauses[want.Out]
		if !known {
			t.Fatalf("unknown cause %q", want.Out)
		}
		got := encode(game{}, [2]wireSnake{}, &board, match.Seat(seat))
		diff += cmp.Diff(cause, board.Snakes[seat].Out) + cmp.Diff(want.Health, got.You.Health) +
			cmp.Diff(pointsOf(want.Body), got.You.Body) +
			cmp.Diff(pointsOf(step.After.Food), got.Board.Food, inAnyOrder, cmpopts.EquateEmpty())
	}
	return diff
}
