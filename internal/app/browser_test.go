package app_test

import (
	"fmt"
	"strings"
	"testing"

	"snakeduel/internal/app"
	"snakeduel/internal/input"
	"snakeduel/internal/testkit/apptest"
)

// iPhone is a browser with no fullscreen.
type iPhone struct{ asked int }

func (b *iPhone) ChooseFile()           { b.asked++ }
func (*iPhone) Download(string, []byte) {}
func (*iPhone) CanFillScreen() bool     { return false }

func TestWhatABrowserCannotDoIsNotOffered(t *testing.T) {
	browser := &iPhone{}
	inBrowser, onDesktop := apptest.New(t, func(config *app.Config) { config.Browser = browser }), apptest.New(t)
	for _, c := range []struct {
		screen, label string
		inBrowser     bool
	}{{"", "Quit", false}, {"", "Fullscreen", false}, {"Settings", "Fullscreen", false}, {"Replays", "Open a file", true}} {
		for p, want := range map[*apptest.Player]bool{inBrowser: c.inBrowser, onDesktop: !c.inBrowser} {
			if p.Press(input.KeyEscape); c.screen != "" {
				p.Choose(c.screen)
			}
			if strings.Contains(fmt.Sprint(p.View().Items, p.View().Hints), c.label) != want {
				t.Errorf("on the screen %s, %s should be offered: %v", p.View().Screen, c.label, want)
			}
		}
	}
	if inBrowser.Press('O', input.KeyF11); browser.asked != 1 || inBrowser.View().Fullscreen {
		t.Errorf("a file was asked for %d times, and fullscreen is %v", browser.asked, inBrowser.View().Fullscreen)
	}
}
