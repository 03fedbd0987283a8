package battlesnake

import (
	"bufio"
	"bytes"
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
	p, err := decode([]byte(`{"turn":9,"game":{"id":"g","timeout":250,"novel":true},"you":{"id":"b"},
		"board":{"width":8,"height":7,"food":[{"x":0,"y":0}],"snakes":[
			{"id":"a","health":70,"body":[{"x":1,"y":6},{"x":1,"y":5},{"x":1,"y":5}]},
			{"id":"b","health":100,"body":[{"x":6,"y":1},{"x":7,"y":1},{"x":7,"y":2}]}]}}`))
	must(t, err)
	duel, _ := p.project()
	want := sketch.Board(`
		. A . . . . . .
		. ^ . . . . . .
		. . . . . . . .
		. . . . . . . .
		. . . . . . . v
		. . . . . . B <
		* . . . . . . .`)
	if diff := cmp.Diff(sketch.Draw(&want), sketch.Draw(&duel.Board)); diff != "" {
		t.Error(diff)
	}
	if a := duel.Board.Snakes[match.One]; a.Length != 3 || a.Repeats != 1 || a.Health != 70 ||
		duel.Seat != match.Two || duel.Board.Tick != 9 || p.seed == 0 || p.timeout != 250*time.Millisecond {
		t.Errorf("got %+v", p)
	}
}

// Every field of an official body must come back, whether or not we read it.
func TestOfficialBodiesSurviveARoundTrip(t *testing.T) {
	for _, size := range []string{"11x11", "19x19", "25x25"} {
		lines, count := bufio.NewScanner(openReference(t, "positions-"+size+".jsonl")), 0
		for ; lines.Scan(); count++ {
			p := duelOf(t, lines.Bytes())
			var official request
			must(t, json.Unmarshal(lines.Bytes(), &official))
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

func duelOf(t *testing.T, body []byte) Duel {
	t.Helper()
	duel, ok := duelIn(body)
	if !ok {
		t.Fatalf("no duel in %s", body)
	}
	return duel
}

// corneredBut is corneredBody with pieces of its text replaced.
func corneredBut(oldAndNew ...string) []byte {
	body := string(corneredBody(nil))
	for i := 0; i < len(oldAndNew); i += 2 {
		if !strings.Contains(body, oldAndNew[i]) {
			panic("the body has no " + oldAndNew[i])
		}
	}
	return []byte(strings.NewReplacer(oldAndNew...).Replace(body))
}

func TestWhatDoesNotMatterLeavesTheSameDuel(t *testing.T) {
	plain := corneredBody(nil)
	for name, body := range map[string][]byte{
		"unused fields of any type": corneredBut(`"latency":""`, `"latency":12.5`, `"shout":""`, `"shout":null`, `"name":""`, `"name":{}`,
			`"source":"custom"`, `"source":[1]`, `"version":"snakeduel"`, `"version":1.0`, `"length":5`, `"length":"five"`),
		"quoted and decimal numbers": corneredBut(`"width":7`, `"width":"7"`, `"x":6`, `"x":6.0`),
		"numbers for ids":            corneredBut(`"id":"a"`, `"id":1`, `"id":"b"`, `"id":2`),
		"no ids":                     corneredBut(`"id":"a",`, ``, `"id":"b",`, ``),
		"one id for both":            corneredBut(`"id":"a"`, `"id":"b"`),
		"no game, turn or health":    corneredBut(`"game"`, `"x"`, `"turn"`, `"y"`, `"health"`, `"z"`),
		"null hazards":               corneredBut(`"hazards":[]`, `"hazards":null`),
		"a byte order mark":          append([]byte("\ufeff"), plain...),
		"an unknown ruleset and map": corneredBut(`"standard"`, `"novel"`),
		"hazards that do no harm":    corneredBody(func(r *request) { r.Board.Hazards = []point{{0, 0}} }),
		"hazards and food off the board": corneredBody(func(r *request) {
			r.Game.Ruleset.Settings.HazardDamagePerTurn = 14
			r.Board.Hazards, r.Board.Food = []point{{0, 7}, {-1, 0}}, append(r.Board.Food, point{65536, 0})
		}),
		"too much health":     corneredBody(func(r *request) { r.Board.Snakes[0].Health = 1 << 16 }),
		"a turn before 0":     corneredBody(func(r *request) { r.Turn = -1 }),
		"you are not listed":  corneredBody(func(r *request) { r.Board.Snakes = r.Board.Snakes[:1] }),
		"you have another id": corneredBody(func(r *request) { r.You.ID = "c" }),
		"a stale copy of you": corneredBody(func(r *request) { r.Board.Snakes[1].Body = []point{{0, 0}, {0, 1}} }),
		"a snake of no cells": corneredBody(func(r *request) { r.Board.Snakes = append(r.Board.Snakes, wireSnake{ID: "c"}) }),
	} {
		if got, ok := duelIn(body); !ok || got != duelOf(t, plain) {
			t.Errorf("%s: got\n%s", name, sketch.Draw(&got.Board))
		}
	}
}

func TestTheOldAPIsCountRowsFromTheTop(t *testing.T) {
	want := duelOf(t, []byte(`{"you":{"id":"b"},"board":{"width":7,"height":7,"food":[{"x":3,"y":6}],"snakes":[
		{"id":"a","health":50,"body":[{"x":0,"y":6},{"x":0,"y":5}]},{"id":"b","health":60,"body":[{"x":4,"y":1},{"x":4,"y":0}]}]}}`))
	for year, body := range map[int]string{
		2017: `{"you":"b","width":7,"height":7,"food":[[3,0]],"snakes":[
			{"id":"a","health_points":50,"coords":[[0,0],[0,1]]},{"id":"b","health_points":60,"coords":[[4,5],[4,6]]}]}`,
		2018: `{"you":{"id":"b"},"width":7,"height":7,"food":{"data":[{"x":3,"y":0}]},"snakes":{"data":[
			{"id":"a","health":50,"body":{"data":[{"x":0,"y":0},{"x":0,"y":1}]}},{"id":"b","health":60,"body":{"data":[{"x":4,"y":5},{"x":4,"y":6}]}}]}}`,
	} {
		if got := duelOf(t, []byte(body)); got != want {
			t.Errorf("%d: got\n%s", year, sketch.Draw(&got.Board))
		}
	}
}

func TestRulesetsBecomeOurRules(t *testing.T) {
	for name, want := range map[string][2]bool{
		"royale": {}, "wrapped": {true, false}, "constrictor": {false, true}, "wrapped_constrictor": {true, true}, "wrapped-constrictor": {true, true},
	} {
		for _, body := range [][]byte{corneredBut(`"name":"standard"`, `"name":"`+name+`"`), corneredBut(`"ruleset"`, `"ruleset":"`+name+`","x"`)} {
			board := duelOf(t, body).Board
			if board.Wrap != want[0] || (board.Overtime == 1) != want[1] || (board.MaxHealth == 0) != want[1] {
				t.Errorf("%s: wrap %v, overtime %d, health %d", name, board.Wrap, board.Overtime, board.MaxHealth)
			}
		}
	}
}

// unplayable maps the words that a refusal must hold to a body that earns it.
var unplayable = map[string][]byte{
	"malformed JSON: unexpected end": corneredBody(nil)[:50],
	"malformed JSON: invalid":        []byte("move=up"),
	"exceeded max depth":             bytes.Repeat([]byte("["), 20_000),
	"needs a width and a height":     []byte("{}"),
	"from 1 to 255":                  corneredBody(func(r *request) { r.Board.Height += 256 }),
	`"you" has no body`:              corneredBody(func(r *request) { r.You = wireSnake{ID: "c"} }),
	"more than 1024 snakes":          corneredBut(`"snakes":[`, `"snakes":[`+strings.Repeat(`{"body":[[0,0]]},`, maxSnakes)),
	"more than 65536 cells":          corneredBut(`"body":[`, `"body":[`+strings.Repeat(`0,`, maxBodyCells/2)),
}

// FuzzDecode holds that whatever is accepted gets a move, and no crash if there is another.
func FuzzDecode(f *testing.F) {
	f.Add(corneredBody(nil))
	f.Add(corneredBut(`"standard"`, `"wrapped_constrictor"`))
	f.Add([]byte(`{"you":"b","width":2,"height":1,"hazards":[[1,0]],"snakes":[{"id":"b","coords":[[0,0]]}]}`))
	for _, c := range situations {
		f.Add(c.body())
	}
	player := ai.MaxLevel.Player()
	f.Fuzz(func(t *testing.T, body []byte) {
		p, err := decode(body)
		if err != nil {
			if strings.ContainsAny(err.Error(), "\n\x1b") {
				t.Errorf("the refusal %q is not one plain line", err)
			}
			return
		}
		move := p.choose(func(duel *Duel) (match.Dir, bool) {
			return ask(t.Context(), player, duel, 1, 50*time.Microsecond), true
		})
		options := p.survey()
		for _, other := range options {
			// Our engine never turns back, though a snake of two cells could.
			if options[move].risk.crash > other.risk.crash && len(p.own().body) > 2 {
				t.Errorf("%v crashes, and %v does not", move, other.move)
			}
		}
	})
}
