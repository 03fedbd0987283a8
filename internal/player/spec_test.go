package player

import (
	"strings"
	"testing"
)

func TestSpecsReadBackAsTheyAreWritten(t *testing.T) {
	for text, want := range map[string]Spec{
		"": {}, "1": AtLevel(1), "8": AtLevel(8), "greedy": {Kind: Greedy}, "autopilot": {Kind: Autopilot},
		"https://bot.example/a": {Kind: Bot, URL: "https://bot.example/a"},
	} {
		var got Spec
		if err := got.UnmarshalText([]byte(text)); err != nil || got != want || got.String() != text {
			t.Errorf("%q gave %#v, %v", text, got, err)
		}
	}
}

func TestWhatIsNoPlayerIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"": "unknown player", "0": "unknown player", "9": "unknown player", "Greedy!": "unknown player",
		"ftp://bot.example": "not a bot's URL", "http://": "not a bot's URL",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("http://127.0.0.1:8000")
	f.Add("3")
	f.Fuzz(func(t *testing.T, text string) {
		if spec, err := Parse(text); err == nil && (spec.Kind == Person || spec.String() != text) {
			t.Errorf("%q gave %#v", text, spec)
		}
	})
}
