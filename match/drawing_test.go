package match_test

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"snakeduel/internal/testkit/sketch"
	"snakeduel/match"
)

const yard = `#........
.A.......
.........
...#.#...
.........
.......A.
........#
`

func TestAMapReadsTheSameHoweverItIsSaved(t *testing.T) {
	want, err := match.ParseMap("yard", yard)
	if err != nil {
		t.Fatal(err)
	}
	rules := match.Clash.Rules()
	rules.SetMap(want)
	rules.Apples = 0
	m := start(t, rules, 1)
	wantBoard(t, &m, `
		# . . . . . . . .
		. 1 . . . . . . .
		> > A . . . . . .
		. . . # . # . . .
		. . . . . . B < <
		. . . . . . . 1 .
		. . . . . . . . #`)
	for name, text := range map[string]string{
		"CRLF and a BOM":   "\ufeff" + strings.ReplaceAll(yard, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(yard, "\n", "\r"),
		"blank lines":      "\n \n" + strings.ReplaceAll(yard, "\n", "\n\t\n"),
		"spaces":           strings.Join(strings.Split(yard, ""), " "),
		"tabs":             strings.Join(strings.Split(yard, ""), "\t"),
		"comments":         "; my yard, 9x7\n" + strings.ReplaceAll(yard, "\n", " ; a row # \n"),
		"ragged lines":     "#\n.A\n.\n...#.#\n..\n.......A\n........#",
		"another letter":   strings.ReplaceAll(yard, "A", "ж"),
		"a digit, no last": strings.TrimSpace(strings.ReplaceAll(yard, "A", "7")),
	} {
		if got, err := match.ParseMap("yard", text); err != nil || got != want {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestABadMapGetsItsLineAndColumn(t *testing.T) {
	edit := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(yard) }
	row := strings.Repeat(".", 9) + "\n"
	for _, c := range []struct{ text, want string }{
		{"; nothing\n", "line 1, column 1: there is no map"},
		{"\n\n" + edit("...#.#...", "...#.?..."), "line 6, column 6: '?' means nothing"},
		{edit("...#.#...", " . . . # . . . . ."), "line 4, column 8: the map is unfair: it must look the same when turned upside down, but this wall has no twin at line 4, column 12"},
		{edit(".......A.", "......A.."), "line 2, column 2: the map is unfair"},
		{edit(".......A.", "........."), "line 2, column 2: portal A has only one end"},
		{edit("...#.#...", "...#A#..."), "line 6, column 8: portal A has a third end"},
		{edit("...#.#...", "BCDE"), "line 4, column 4: E would be one portal too many"},
		{edit("...#.#...", "...B.B..."), "line 4, column 6: the ends of portal B are too close"},
		{edit(".A.......", "A........", ".......A.", "......A.."), "line 6, column 7: a snake that goes up into portal A would come out in a wall"},
		{".#\n#\n" + row + row + row + "........#\n.......#.", "line 1, column 1: this cell is walled off"},
		{row + row + "....#\n" + row + "....#\n" + row + row, "line 3, column 1: the snakes have no room to start"},
		{strings.Repeat(row, 6), "line 6, column 10: the map is only 9x6"},
		{strings.Repeat("#      #\n", 9), "an open cell is written ."},
		{strings.Repeat(row, 33), "line 33, column 1: the map is too large"},
		{strings.Repeat(".", 500), "line 1, column 33: the map is too large"},
	} {
		_, err := match.ParseMap("bad", c.text)
		if _, located := errors.AsType[*match.MapError](err); !located || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q, for\n%s", err, c.want, c.text)
		}
	}
	if _, err := match.ParseMap("big", yard+strings.Repeat("\n", match.MaxMapBytes)); err == nil || !strings.Contains(err.Error(), "64 KiB") {
		t.Errorf("past the limit: %v", err)
	}
}

func TestAMapWithABorderHasAStart(t *testing.T) {
	inner := strings.Repeat("##..........##\n", 7)
	drawn, err := match.ParseMap("\x1b[2Jpen\n", "##############\n"+inner+"##############")
	if err != nil || drawn.String() != "[2Jpen" {
		t.Fatalf("%q, %v", drawn, err)
	}
	rules := match.Versus.Rules()
	rules.SetMap(drawn)
	rules.Lengths = [2]int{match.MaxLength, match.MinLength}
	if m := start(t, rules, 1); m.Board.Snakes[match.One].Tail.X != 2 || m.Board.Snakes[match.One].Length != match.MaxLength {
		t.Errorf("got\n%s", sketch.Draw(&m.Board))
	}
}

// Files only name these maps, so a change to one, or to the tour's order, would spoil replays.
func TestTheWideMapsNeverChange(t *testing.T) {
	rules := match.Party.Rules()
	rules.Apples = 0
	m, pictures, names := start(t, rules, 1), "", map[string]bool{}
	for range match.WideMaps {
		pictures, names[m.Map().String()] = pictures+sketch.Draw(&m.Board), true
		m.NextRound()
	}
	if got := fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(pictures))); got != "afa23b2e" || len(names) != 12 {
		t.Errorf("%d maps have the sum %s", len(names), got)
	}
}

func FuzzParseMap(f *testing.F) {
	for _, seed := range []string{yard, "#\n.A\n.\n...#.#\n..\n.......A\n........#", strings.Repeat("A.....B\n", 2) + yard, strings.Repeat(".......\n", 7)} {
		f.Add("a name", seed)
	}
	f.Fuzz(func(t *testing.T, name, text string) { tryMap(t, name, text) })
}

// Random text is seldom fair, so these drawings are made so.
func TestEveryAcceptedMapCanBePlayed(t *testing.T) {
	random, accepted := match.NewRandom(1, 1, match.One), 0
	for range 1500 {
		w, h := match.MinSide+random.IntN(9), match.MinSide+random.IntN(5)
		cells := []byte(strings.Repeat(".", w*h))
		for _, twins := range append(slices.Repeat([]string{"##"}, random.IntN(14)), []string{"AA", "BC", "BC"}[:random.IntN(4)]...) {
			i := random.IntN(len(cells))
			cells[i], cells[len(cells)-1-i] = twins[0], twins[1]
		}
		if tryMap(t, "random", string(bytes.Join(slices.Collect(slices.Chunk(cells, w)), []byte("\n")))) {
			accepted++
		}
	}
	if accepted < 200 {
		t.Errorf("only %d maps were accepted", accepted)
	}
}

// tryMap reports whether a drawing is accepted. If so it must read back, and be playable.
func tryMap(t *testing.T, name, text string) bool {
	drawn, err := match.ParseMap(name, text)
	if err != nil {
		return false
	}
	var again match.Map
	if spelt, _ := drawn.MarshalText(); again.UnmarshalText(spelt) != nil || again != drawn {
		t.Fatalf("it does not read back from\n%s", spelt)
	}
	for _, lengths := range [][2]int{{2, 2}, {3, 5}, {match.MaxLength, 4}} {
		rules := match.Party.Rules()
		rules.SetMap(drawn)
		rules.Lengths, rules.Wrap, rules.Overtime = lengths, lengths[match.One] == 3, 60
		m := start(t, rules, 1)
		playRound(&m, func(match.Match, match.Moves) {})
	}
	return true
}
