//go:build linux && !headless

package desk_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snakeduel/internal/testkit/desk"
)

// checkTaps sends 1,000 taps of both players' keys, with no delay at all.
func checkTaps(t *testing.T, d *desk.Desk, program string) {
	g := d.Launch(program, "duel", "--wrap", "--apples", "0", "--tick", "1s")
	g.AwaitScreen("countdown")
	awaitColour(d, blue)
	d.Keys(append(slices.Repeat([]string{"w", "w", "Left", "d", "Down"}, 200), "p")...)
	g.AwaitScreen("paused")
	stopQuietly(t, g)
	taps := g.Lines[len(g.Lines)-1].Keys - 1
	if filepath.Ext(program) == ".exe" {
		taps -= 2 // Alt and F4
	}
	if taps != 1000 {
		t.Errorf("%d of 1,000 taps arrived", taps)
	}
}

// checkClicks sends 1,000 clicks of no length, in turn on two items of the menu, and leaves each
// screen as it opens.
func checkClicks(t *testing.T, d *desk.Desk, program string) {
	g := d.Launch(program)
	g.AwaitScreen("menu")
	var script []string
	for _, item := range []image.Point{selectItem(d, "End", "Left"), selectItem(d, "Up")} {
		script = slices.Concat(script, desk.Tap(item), []string{"key", "--delay", "0", "Escape"})
	}
	d.Do(append(slices.Repeat(script, 500), "key", "Home", "Return")...)
	g.AwaitScreen("countdown")
	stopQuietly(t, g)
	var opened []string
	for _, line := range g.Lines {
		if line.Name == "settings" || line.Name == "records" {
			opened = append(opened, line.Name)
		}
	}
	if !slices.Equal(opened, slices.Repeat([]string{"settings", "records"}, 500)) {
		t.Errorf("1,000 clicks opened %d screens, or not the right ones", len(opened))
	}
}

func TestNoTapIsLost(t *testing.T)   { checkTaps(t, newDesk(t, 800, 600), game) }
func TestNoClickIsLost(t *testing.T) { checkClicks(t, newDesk(t, 800, 600), game) }

func TestANameIsTypedWithDeadKeys(t *testing.T) {
	const altGr, accentKey = "108", "49" // X key codes
	for _, c := range []struct{ layout, keys, name string }{
		{"us -variant intl", "dead_acute e dead_tilde n dead_diaeresis u dead_acute E", "éñüÉ"},
		{"us -variant intl", "dead_circumflex space dead_tilde x dead_acute Left a", "^~xa"},
		{"us -variant altgr-intl", accentKey + " a " + altGr + "+" + accentKey + " a", "`aà"},
		{"fr", "dead_circumflex o", "ô"},
		{"us", "asciitilde n a b BackSpace c", "~nac"},
	} {
		d := newDesk(t, 800, 600)
		d.Run("setxkbmap", strings.Fields(c.layout)...)
		g := d.Launch(game)
		g.AwaitScreen("menu")
		d.Keys("End", "Left", "Return", "End", "Return")
		g.AwaitScreen("players")
		d.Keys(strings.Fields("Return " + c.keys + " Return Escape")...)
		g.AwaitScreen("settings")
		stopQuietly(t, g)
		if text, err := os.ReadFile(filepath.Join(d.Home(), "settings.toml")); !strings.Contains(strings.ReplaceAll(string(text), "'", `"`), `"`+c.name+`"`) {
			t.Errorf("%s on %s is not %s: %v\n%s", c.keys, c.layout, c.name, err, text)
		}
	}
}
