package battlesnake

import (
	"bufio"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"snakeduel/ai"
	"snakeduel/internal/testkit/sketch"
	"snakeduel/match"
)

// cornered leaves B one move that is not a crash: down.
const cornered = `
	. . * . . . .
	. . . . v . .
	. . . . > > v
	. . . . . A v
	. . . . . ^ B
	. . . > > ^ .
	. . . . . . .`

// corneredBody is a /move body for B, after change has had its way.
func corneredBody(change func(*request)) []byte {
	board := sketch.Board(cornered)
	r := encode(newGame(match.Battlesnake.Rules(), DefaultTimeout), [2]wireSnake{{ID: "a"}, {ID: "b"}}, &board, match.Two)
	if change != nil {
		change(&r)
	}
	body, _ := json.Marshal(r)
	return body
}

func TestDecodeTurnsTheRowsOver(t *testing.T) {
	p, err := Decode([]byte(`{"turn":9,"game":{"id":"g","timeout":250,"novel":true},"you":{"id":"b"},
		"board":{"width":8,"height":7,"food":[{"x":0,"y":0}],"snakes":[
			{"id":"a","health":70,"body":[{"x":1,"y":6},{"x":1,"y":5},{"x":1,"y":5}]},
			{"id":"b","health":100,"body":[{"x":6,"y":1},{"x":7,"y":1},{"x":7,"y":2}]}]}}`))
	must(t, err)
	want := sketch.Board(`
		. A . . . . . .
		. ^ . . . . . .
		. . . . . . . .
		. . . . . . . .
		. . . . . . . v
		. . . . . . B <
		* . . . . . . .`)
	if diff := cmp.Diff(sketch.Draw(&want), sketch.Draw(&p.Board)); diff != "" {
		t.Error(diff)
	}
	if a := p.Board.Snakes[match.One]; a.Length != 3 || a.Repeats != 1 || a.Health != 70 ||
		p.Seat != match.Two || p.Board.Tick != 9 || p.GameID != "g" || p.Timeout != 250*time.Millisecond {
		t.Errorf("got %+v", p)
	}
}

// Every field of an official body must come back, whether or not we read it.
func TestOfficialBodiesSurviveARoundTrip(t *testing.T) {
	for _, size := range []string{"11x11", "19x19", "25x25"} {
		lines, count := bufio.NewScanner(openReference(t, "positions-"+size+".jsonl")), 0
		for ; lines.Scan(); count++ {
			p, err := Decode(lines.Bytes())
			must(t, err)
			official, err := parse(lines.Bytes())
			must(t, err)
			snakes := [2]wireSnake(official.Board.Snakes)
			snakes[0].Body, snakes[1].Body = nil, nil
			ours := encode(official.Game, snakes, &p.Board, p.Seat)
			if diff := cmp.Diff(official.Board.Food, ours.Board.Food, inAnyOrder); diff != "" {
				t.Fatal(diff)
			}
			ours.Board.Food = official.Board.Food
			body, err := json.Marshal(ours)
			must(t, err)
			var want, got any
			must(t, json.Unmarshal(lines.Bytes(), &want))
			must(t, json.Unmarshal(body, &got))
			if diff := cmp.Diff(want, got); diff != "" {
				t.Fatal(diff)
			}
		}
		if count == 0 {
			t.Errorf("no %s positions", size)
		}
	}
}

var inAnyOrder = cmpopts.SortSlices(func(a, b point) bool { return a.X < b.X || a.X == b.X && a.Y < b.Y })

// unplayable maps the words that a refusal must hold to a body that earns it.
var unplayable = map[string][]byte{
	"malformed JSON: unexpected end":  corneredBody(nil)[:50],
	"malformed JSON: invalid":         []byte("move=up"),
	"malformed JSON: json":            []byte(`{"board":{"width":"11"}}`),
	"size 0x0":                        []byte("{}"),
	"size 33x7":                       corneredBody(func(r *request) { r.Board.Width = 33 }),
	"size 7x263":                      corneredBody(func(r *request) { r.Board.Height += 256 }),
	"3 snakes":                        corneredBody(func(r *request) { r.Board.Snakes = append(r.Board.Snakes, r.You) }),
	"0 snakes":                        corneredBody(func(r *request) { r.Board.Snakes = nil }),
	"hazards":                         corneredBody(func(r *request) { r.Board.Hazards = []point{{0, 0}} }),
	"constrictor":                     corneredBody(func(r *request) { r.Game.Ruleset.Name = "constrictor" }),
	"same id":                         corneredBody(func(r *request) { r.Board.Snakes[0].ID = "b" }),
	"no snake on it has the id":       corneredBody(func(r *request) { r.You.ID = "c" }),
	"turn -1":                         corneredBody(func(r *request) { r.Turn = -1 }),
	"health is 0":                     corneredBody(func(r *request) { r.Board.Snakes[0].Health = 0 }),
	"food at (258,6) lies off":        corneredBody(func(r *request) { r.Board.Food[0].X += 256 }),
	"a snake at (5,-1) lies off":      corneredBody(func(r *request) { r.Board.Snakes[0].Body[0].Y = -1 }),
	"gap":                             corneredBody(func(r *request) { r.Board.Snakes[0].Body[0] = point{0, 0} }),
	"already taken":                   corneredBody(func(r *request) { r.Board.Snakes[0].Body = r.You.Body }),
	"impossible board: a snake needs": corneredBody(func(r *request) { r.Board.Snakes[0].Body = nil }),
}

// FuzzDecode holds that whatever is accepted can be encoded again, played on and searched.
func FuzzDecode(f *testing.F) {
	f.Add(corneredBody(nil))
	f.Add(corneredBody(func(r *request) { r.Game.Ruleset.Name = "wrapped" }))
	for _, body := range unplayable {
		f.Add(body)
	}
	player := ai.MaxLevel.Player()
	f.Fuzz(func(t *testing.T, body []byte) {
		p, err := Decode(body)
		if err != nil {
			if strings.ContainsAny(err.Error(), "\n\x1b") {
				t.Errorf("the refusal %q is not one plain line", err)
			}
			return
		}
		r, _ := parse(body)
		again := encode(r.Game, [2]wireSnake{{ID: "a"}, {ID: "b"}}, &p.Board, p.Seat)
		if board, err := again.state(); err != nil || board != p.Board {
			t.Errorf("encoding changed the board (%v):\n%s", err, sketch.Draw(&p.Board))
		}
		if !p.Board.Solo {
			d := ask(t.Context(), player, &p, 50*time.Microsecond)
			p.Board.Step(match.Moves{d, d})
		}
	})
}
