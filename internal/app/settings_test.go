package app_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"snakeduel/internal/app"
	"snakeduel/internal/input"
	"snakeduel/internal/settings"
	"snakeduel/internal/store"
	"snakeduel/internal/testkit/apptest"
	"snakeduel/internal/view"
	"snakeduel/match"
)

func saved(p *apptest.Player) settings.Settings {
	p.Quit()
	files := store.OpenAt(p.Home)
	if err := files.Close(); err != nil {
		p.T.Fatal(err)
	}
	return files.Settings()
}

func TestOnlyWhatIsChangedInTheMenuIsSaved(t *testing.T) {
	p := apptest.New(t, func(flags *app.Config) { flags.Settings.Mute, flags.Settings.Level = true, 5 })
	p.Choose("Settings")
	p.Adjust("Theme", 1)
	expect(t, "volume", p.View().Look.Volume, 0)
	want := settings.Default()
	want.Theme = view.Light
	expect(t, "saved", saved(p), want)
}

func TestBadSettingsAreReportedAndLeftAlone(t *testing.T) {
	const text = "version = 1\nvolme = 3\n"
	home := t.TempDir()
	path := filepath.Join(home, "settings.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	p := apptest.In(t, home)
	for where, said := range map[string]string{"the window": p.View().Notice.Text, "stderr": p.Stderr.String(), "the log": p.Log.String()} {
		expect(t, where+" names the key", strings.Contains(said, "volme"), true)
	}
	p.Press(right, enter)
	p.Expect("countdown")
	p.Quit()
	after, _ := os.ReadFile(path)
	expect(t, "the file", string(after), text+"level = 2\n")
}

func TestKeysAreReboundAndAClashIsCaught(t *testing.T) {
	p := apptest.New(t)
	p.Choose("Settings")
	p.Choose("Players and keys")
	p.Choose("Up")
	for _, taken := range []input.Key{left, 'S', 'P'} {
		p.Send(input.Press(taken), input.Event{Kind: input.Typed, Char: 'x'})
		expect(t, taken.String()+" is refused", p.View().Refusal, true)
	}
	p.Press('I') // a spare key of player two's, until somebody claims it
	p.Choose("Name")
	p.Send(input.Event{Kind: input.Typed, Char: 'Z'}, input.Press('W'), input.Event{Kind: input.Typed, Char: 'ö'}, input.Event{Kind: input.PadPressed, Button: input.PadRight},
		input.Event{Kind: input.PadPressed, Button: input.PadUp}, input.Press(enter))
	p.Press(escape, escape)
	p.Choose("Two players")
	p.Choose("Start")
	p.Press('I')
	p.Ticks(1)
	expect(t, "headings", headings(p), match.Moves{match.Up, match.Left})
	expect(t, "name", p.View().Stage.Sides[match.One].Name, "ZöB")
	expect(t, "saved key", saved(p).Players[match.One].Keys[match.Up], 'I')
}

func TestRulesThatCannotBePlayedAreNotSaved(t *testing.T) {
	p := apptest.New(t)
	p.Choose("Rules")
	p.Choose("Adjust the rules")
	p.Adjust("Map", 1)
	expect(t, "the preview has obstacles", p.Board().Walls.Count() > 0, true)
	for range 9 {
		p.Adjust("Width", -1)
	}
	expect(t, "the reason", p.View().Note, "Not saved: the pillars map needs a board of at least 13x13.")
	expect(t, "saved width", saved(p).Duel.Size.W, 13)
}

func TestTheArrowsReachEveryItem(t *testing.T) {
	for _, path := range [][]string{{}, {"Rules", "Adjust the rules"}, {"Records"}, {"Settings", "Players and keys"}} {
		p := apptest.New(t)
		for _, label := range path {
			p.Choose(label)
		}
		reached := map[int]bool{}
		for range 40 {
			reached[p.View().Cursor] = true
			if p.Press(down); !p.View().Items[p.View().Cursor].Adjustable {
				from := p.View().Cursor
				if p.Press(right); p.View().Cursor != from {
					reached[p.View().Cursor] = true
					p.Press(left)
				}
			}
		}
		expect(t, p.View().Screen+" items reached", len(reached), len(p.View().Items))
	}
}

func TestTheLogEndsWithAFrameSummary(t *testing.T) {
	p := apptest.New(t)
	for i := range 200 {
		p.Input.FrameTime = 16 * time.Millisecond
		if i < 3 {
			p.Input.FrameTime = 40 * time.Millisecond
		}
		p.Send()
	}
	p.Quit()
	expect(t, "summary", strings.Contains(p.Log.String(), `"count":200,"mean_ms":16.36,"median_ms":16.1,"p99_ms":40,"worst_ms":40`), true)
}

func TestTheRulesScreenSavesNoFlag(t *testing.T) {
	p := apptest.New(t, func(flags *app.Config) { flags.Settings.Duel.Size = match.Size{W: 9, H: 9} })
	p.Choose("Rules")
	p.Choose("Adjust the rules")
	p.Adjust("Apples", 1)
	want := match.Clash.Rules()
	want.Apples++
	expect(t, "saved", saved(p).Duel, want)
}
