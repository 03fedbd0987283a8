package scene_test

import (
	"strings"
	"testing"
	"time"

	"snakeduel/internal/app"
	"snakeduel/internal/input"
	"snakeduel/internal/online"
	"snakeduel/internal/testkit/apptest"
	"snakeduel/internal/testkit/netsim"
	"snakeduel/internal/view"
	"snakeduel/match"
)

func TestTheScreensOfARoomFitAndCanBeClicked(t *testing.T) {
	network := netsim.New(1)
	link := online.Link{Server: "https://" + strings.Repeat("long", 20), Code: online.NewCode()}
	var all []*apptest.Player
	var lines []*netsim.Line
	check := func(after time.Duration) {
		t.Helper()
		for range after / apptest.Frame {
			network.Pass(apptest.Frame)
			for _, p := range all {
				p.Step(apptest.Frame)
			}
		}
		for _, p := range all {
			checkScreen(t, p.View())
		}
	}
	arrive := func(label string) *apptest.Player {
		line := network.Line(20*time.Millisecond, 0)
		p := apptest.New(t, func(c *app.Config) {
			c.Settings.Players[match.One].Name, c.Dial = "WWWWWWWWWWWW", line.Dial
			c.Host = func() (online.Venue, error) { return online.Venue{Link: link, QR: view.QR{{true}}}, nil }
		})
		all, lines = append(all, p), append(lines, line)
		p.Choose("Two players")
		checkScreen(t, p.View())
		p.Choose(label)
		check(0)
		return p
	}
	host := arrive("Invite a friend")
	check(time.Second)
	for range 2 {
		arrive("Join").Send(input.Event{Kind: input.Pasted, Text: link.String()}, input.Press(input.KeyEnter))
	}
	check(time.Second)
	host.Choose("People")
	checkScreen(t, host.View())
	host.Press(input.KeyEscape, input.KeyHome, input.KeyEnter)
	all[1].Press(input.KeyEnter)
	check(3 * time.Second)
	host.Press('P')
	check(time.Second)
	lines[1].Drop(time.Hour, true)
	check(online.Hold + 5*time.Second)
	host.Expect("cut-short")
}
