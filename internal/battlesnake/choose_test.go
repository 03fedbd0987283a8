package battlesnake

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"snakeduel/ai"
	_ "snakeduel/internal/testkit/seeded"
	"snakeduel/match"
)

// situation is a request for snake A, drawn. A capital is a head, and its small letter a body,
// which must not touch itself. * is food, ~ a hazard, = two hazards and % a hazard with food.
type situation struct {
	board          string
	ruleset        string
	health, damage int
	change         func(*request)
	want           string // the sound moves
}

func (s situation) body() []byte {
	rows := strings.Split(strings.TrimSpace(s.board), "\n")
	r := request{Turn: 9, Board: wireBoard{Height: len(rows)}}
	r.Game.Ruleset.Name, r.Game.Ruleset.Settings.HazardDamagePerTurn = s.ruleset, s.damage
	marks := map[string][]point{}
	for y, row := range rows {
		for x, mark := range strings.Fields(row) {
			r.Board.Width = x + 1
			marks[mark] = append(marks[mark], point{x, len(rows) - 1 - y})
		}
	}
	r.Board.Food, r.Board.Hazards = slices.Concat(marks["*"], marks["%"]), slices.Concat(marks["~"], marks["="], marks["="], marks["%"])
	for _, id := range []string{"a", "b", "c", "d"} {
		body, rest := marks[strings.ToUpper(id)], marks[id]
		for len(rest) > 0 {
			i := slices.IndexFunc(rest, func(p point) bool { return stepsApart(p, body[len(body)-1]) == 1 })
			body, rest = append(body, rest[i]), slices.Delete(rest, i, i+1)
		}
		if body != nil {
			r.Board.Snakes = append(r.Board.Snakes, wireSnake{ID: id, Body: body, Health: fullHealth})
		}
	}
	r.Board.Snakes[0].Health = cmp.Or(s.health, fullHealth)
	if s.change != nil {
		s.change(&r)
	}
	r.You = r.Board.Snakes[0]
	body, _ := json.Marshal(r)
	return body
}

func stepsApart(a, b point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }

const hazardsAround = `
	. . . . . . .
	. = . . . . .
	~ A = * . . .
	. a . . . . .
	. a . . . . B
	. . . . . . b
	. . . . . . b`

var situations = map[string]situation{
	"a third snake's body": {want: "left", board: `
		c c c c c C .
		. A B b . . .
		. a . b . . .
		. a . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .`},
	"a longer third snake's head": {want: "up", board: `
		. . . . . . .
		. . . . . . .
		. . . . . . .
		. b B A * C .
		. . . a . c .
		. . . a . c .
		. . . . . c c`},
	"a head as long rather than a longer one": {want: "left", board: `
		B . A . C . .
		b . a . c . .
		b . a . c . .
		. . . . c . .
		. . . . . . .
		. . . . . . .
		. . . . . . .`},
	"a risk rather than a dead end": {want: "right", board: `
		. * A . B . .
		a a a . b . .
		a . . . b . .
		a . . . b . .
		a . . . b b b
		a . . . . . b
		a . C c c . b`},
	"the least hazard":             {want: "left", damage: 14, board: hazardsAround},
	"stacked hazards that kill":    {want: "left", damage: 14, health: 29, board: hazardsAround},
	"hazards that are a maze":      {want: "left", damage: 50, board: hazardsAround},
	"food spares a snake":          {want: "up", damage: 100, health: 5, board: ". % .\n~ A ~\n. a ."},
	"into the hazards, for food":   {want: "right", damage: 5, health: 12, board: ". . ~ ~\n. A ~ %\n. a ~ ~\n. a ~ ~"},
	"out of the hazards":           {want: "left", damage: 14, board: ". ~ ~ ~ ~\n. ~ A ~ ~\n. ~ a ~ ~\n. ~ a ~ ~"},
	"alone, on the last of health": {want: "left", health: 1, board: ". . .\n* A .\n. a ."},
	"no health at all":             {want: "left", board: ". . .\n* A .\n. a .", change: func(r *request) { r.Board.Snakes[0].Health = 0 }},
	"after its own tail":           {want: "right", board: "A a\na a", change: setBody(0, point{0, 1}, point{0, 0}, point{1, 0}, point{1, 1})},
	"a tail that has just eaten":   {want: "right", board: "B b A .\n. . a .\n. . a .", change: setBody(1, point{0, 2}, point{1, 2}, point{1, 2})},
	"over the edge":                {want: "left", ruleset: "wrapped", board: "A a a . B b ."},
	"a body with a gap":            {want: "down", board: "A . B\n. . .\n. . .", change: setBody(1, point{2, 0}, point{1, 2}, point{2, 2})},
	"bodies that overlap":          {want: "down", board: "A a a\n. . .\n. . B", change: setBody(1, point{2, 1}, point{2, 2}, point{1, 2})},
	"constrictor's larger room": {want: "right", ruleset: "constrictor", board: `
		. . A . . . .
		. . a . . . .
		. . a . . . .
		. . a a a . .
		. . . . a . .
		c c C . a . .
		b b B . a . .`},
	"a wide board": {want: "right", board: "A . . . . . . .\na . . . . . . .\na . . . . . . B", change: func(r *request) { r.Board.Width = 200 }},
	"through a team-mate": {want: "right", ruleset: "squad", board: "A b .\na b .\na B .", change: func(r *request) {
		r.Game.Ruleset.Settings.Squad.AllowBodyCollisions = true
		r.Board.Snakes[0].Squad, r.Board.Snakes[1].Squad = "red", "red"
		setBody(1, point{2, 0}, point{2, 1}, point{1, 1}, point{1, 2}, point{1, 2})(r)
	}},
	"food under a body": {want: "right", board: `
		A . . . . . .
		a . . . . . .
		a . . . . . .
		. . . . . . .
		. . . . . . B
		. . . . . . b
		. . . . . . b`, change: func(r *request) { r.Board.Food = []point{{0, 5}, {6, 2}} }},
}

func setBody(snake int, body ...point) func(*request) {
	return func(r *request) { r.Board.Snakes[snake].Body = body }
}

func TestEverySituationGetsASoundMove(t *testing.T) {
	for _, level := range []ai.Level{1, 7} {
		handler := Server{NewPlayer: level.Player}.Handler()
		for name, c := range situations {
			if got := post(handler, "/move", c.body()).Body.String(); got != `{"move":"`+c.want+`"}`+"\n" {
				t.Errorf("%s, at level %d: got %s", name, level, got)
			}
		}
	}
}

func TestTheEngineChoosesAmongSafeMovesInADuelWithTheNearestRival(t *testing.T) {
	p, err := decode(situation{damage: 100, board: `
		B b b . . . . . ~
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . A . . . .
		. . . . a . . . C
		. . . . a . . c c`, change: setBody(1, point{0, 8}, point{1, 8}, point{1, 8}, point{1, 8}, point{1, 8}, point{1, 8},
		point{1, 8}, point{1, 8}, point{1, 8}, point{1, 8}, point{1, 8})}.body())
	must(t, err)
	for _, searched := range match.Dirs {
		got := p.choose(func(duel *Duel) (match.Dir, bool) {
			walls := slices.Collect(duel.Board.Walls.All())
			if duel.Board.Snakes[duel.Seat.Rival()].Head != match.At(8, 7) || !slices.Equal(walls, []match.Cell{{X: 0}, {X: 1}, {X: 8}}) {
				t.Errorf("the rival is %+v, and the walls are %v", duel.Board.Snakes[duel.Seat.Rival()], walls)
			}
			return searched, true
		})
		if (got == searched) != (searched != match.Down) {
			t.Errorf("the engine said %v, and got %v", searched, got)
		}
	}
}

// survives says, from the official rules alone, whether a move can leave "you" alive.
func survives(r *request, d match.Dir) bool {
	w, h, head := r.Board.Width, r.Board.Height, r.You.Body[0]
	to := point{head.X + int(d.Offset().X), head.Y - int(d.Offset().Y)}
	if strings.HasPrefix(r.Game.Ruleset.Name, "wrapped") {
		to = point{(to.X + w) % w, (to.Y + h) % h}
	}
	health := r.You.Health - 1
	for _, hazard := range r.Board.Hazards {
		if hazard == to {
			health -= r.Game.Ruleset.Settings.HazardDamagePerTurn
		}
	}
	return to.X >= 0 && to.X < w && to.Y >= 0 && to.Y < h && (health > 0 || slices.Contains(r.Board.Food, to)) &&
		!slices.ContainsFunc(r.Board.Snakes, func(s wireSnake) bool { return slices.Contains(s.Body[:len(s.Body)-1], to) })
}

func TestNoPositionGetsAFatalMoveWhileThereIsAnother(t *testing.T) {
	handler := Server{NewPlayer: ai.Level(7).Player}.Handler()
	rapid.Check(t, func(t *rapid.T) {
		var r request
		w, h := rapid.IntRange(1, 40).Draw(t, "width"), rapid.IntRange(1, 12).Draw(t, "height")
		points := rapid.Custom(func(t *rapid.T) point {
			return point{rapid.IntRange(0, w-1).Draw(t, "x"), rapid.IntRange(0, h-1).Draw(t, "y")}
		})
		r.Board = wireBoard{Width: w, Height: h, Food: rapid.SliceOfN(points, 0, 5).Draw(t, "food"), Hazards: rapid.SliceOfN(points, 0, 80).Draw(t, "hazards")}
		r.Game.Ruleset.Name = rapid.SampledFrom([]string{"standard", "royale", "wrapped", "constrictor", "wrapped_constrictor"}).Draw(t, "ruleset")
		r.Game.Ruleset.Settings.HazardDamagePerTurn = rapid.SampledFrom([]int{14, 0, 100}).Draw(t, "damage")
		for id := range rapid.IntRange(1, 6).Draw(t, "snakes") {
			body := []point{points.Draw(t, "head")}
			for _, d := range rapid.SliceOfN(rapid.SampledFrom(match.Dirs[:]), 2, 12).Draw(t, "bends") {
				last := body[len(body)-1]
				body = append(body, point{min(max(last.X+int(d.Offset().X), 0), w-1), min(max(last.Y+int(d.Offset().Y), 0), h-1)})
			}
			r.Board.Snakes = append(r.Board.Snakes, wireSnake{ID: string(rune('a' + id)), Body: body, Health: rapid.IntRange(1, 100).Draw(t, "health")})
		}
		r.You = r.Board.Snakes[0]
		body, _ := json.Marshal(r)
		answer := post(handler, "/move", body).Body.String()
		chosen := slices.IndexFunc(match.Dirs[:], func(d match.Dir) bool { return answer == `{"move":"`+d.String()+`"}`+"\n" })
		if chosen < 0 || !survives(&r, match.Dirs[chosen]) && slices.ContainsFunc(match.Dirs[:], func(d match.Dir) bool { return survives(&r, d) }) {
			t.Fatalf("got %s for %s", answer, body)
		}
	})
}
