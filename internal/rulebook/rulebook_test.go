package rulebook

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"snakeduel/match"
)

func TestWhateverTheDialsMakeReadsBackFromText(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, preset := range match.Presets {
		want := preset.Rules()
		for range 300 {
			dials := Dials(want)
			dials[random.IntN(len(dials))].Turn(&want, 2*random.IntN(2)-1)
			var got match.Rules
			for _, rule := range Rules {
				if err := rule.Set(&got, rule.Get(want)); err != nil {
					t.Fatalf("%s = %q: %v", rule.Key, rule.Get(want), err)
				}
			}
			if got != want {
				t.Fatalf("%s read back as %s", Describe(want), Describe(got))
			}
		}
	}
}

func TestADescriptionNamesWhatDiffersFromThePreset(t *testing.T) {
	for want, texts := range map[string]map[string]string{
		"versus, 25x25": {"preset": "versus"},
		"wrap, 31x21, walls, rooms map, 1 apple, lengths 4 and 8, first to 5, no overtime, relaxed": {
			"preset": "wrap", "size": "31x21", "wrap": "false", "map": "rooms", "apples": "1", "length": "4,8", "rounds": "5", "overtime": "0", "pace": "relaxed",
		},
		"classic, 20x20, length 5, 90ms a tick":              {"preset": "classic", "length": "5,9", "pace": "90 ms"},
		"versus, 25x25, 200ms less 3ms per 2 apples to 85ms": {"preset": "versus", "pace_start": "200ms", "pace_interval": "2"},
	} {
		var rules match.Rules
		for _, rule := range Rules {
			if text, given := texts[rule.Key]; given {
				if err := rule.Set(&rules, text); err != nil {
					t.Fatal(err)
				}
			}
		}
		if got := Describe(rules); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNoScreenSaysTickOrPreset(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, preset := range match.Presets {
		rules := preset.Rules()
		for range 300 {
			words, dials := Caption(rules), Dials(rules)
			for _, dial := range dials {
				words += "\n" + dial.Label + ": " + dial.Value + ". " + dial.Help
			}
			if lower := strings.ToLower(words); strings.Contains(lower, "tick") || strings.Contains(lower, "preset") {
				t.Fatal(words)
			}
			dials[random.IntN(len(dials))].Turn(&rules, 2*random.IntN(2)-1)
		}
	}
	rules := match.Clash.Rules()
	rules.Pace, rules.Overtime, rules.Pickups = match.Steady(120*time.Millisecond), 250, match.Only(match.Ice)
	if got, want := Caption(rules), "Clash, 21×13, ice, overtime after 30 s, 8.3 moves a second"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestADrawnMapReadsBackAndSetsTheSize(t *testing.T) {
	drawn, err := match.ParseMap("ørken", "#.......\n"+strings.Repeat("........\n", 5)+".......#")
	if err != nil {
		t.Fatal(err)
	}
	want, got := match.Versus.Rules(), match.Versus.Rules()
	want.SetMap(drawn)
	if err := obstacles.Set(&got, obstacles.Get(want)); err != nil || got != want || Describe(got) != "versus, 8x7, ørken map" {
		t.Errorf("got %s, %v", Describe(got), err)
	}
	if TurnMap(&got, match.Maps, 1); got != match.Versus.Rules() {
		t.Errorf("the next map gives %s", Describe(got))
	}
}

func TestNoRuleTakesNonsense(t *testing.T) {
	for _, rule := range Rules {
		for _, text := range []string{"", "nonsense", "-1", "99999999999", "1,2,3"} {
			if rules := match.Versus.Rules(); rule.Set(&rules, text) == nil {
				t.Errorf("%s took %q", rule.Key, text)
			}
		}
	}
}
