//go:build linux && !headless

package desk_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"testing"

	"snakeduel/internal/testkit/desk"
)

// clickPlay starts a match with a click, and goes back to the menu.
func clickPlay(g *desk.Game) {
	// The cursor's trip to the foot of the menu and back proves that the picture is a new one.
	screen := g.Screen().Bounds()
	g.Keys("End")
	findElsewhere(g.Desk, selected, image.Rect(0, 0, screen.Dx(), screen.Dy()/2))
	play := selectItem(g.Desk, "Home")
	box := find(g.Desk, selected)
	g.Click(play)
	g.AwaitScreen("countdown")
	g.Do("mousemove", "1", "1", "key", "p", "Up", "Return")
	g.AwaitScreen("menu")
	g.Until("the menu's picture", func() bool { return find(g.Desk, selected).Size() == box.Size() })
}

// openMenu waits until the first screen can be seen.
func openMenu(d *desk.Desk, program string) *desk.Game {
	g := d.Launch(program)
	g.AwaitScreen("menu")
	find(d, selected)
	return g
}

func TestTheWindowOpensInTheWorkArea(t *testing.T) {
	for _, c := range []struct{ width, height, scale int }{{1366, 768, 100}, {1366, 768, 150}, {1920, 1080, 150}, {1024, 600, 100}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			d := newDesk(t, c.width, c.height)
			d.Scale(c.scale)
			d.Manage()
			g := openMenu(d, game)
			if frame := g.Frame(); frame == g.Bounds() || !frame.In(image.Rect(0, 0, c.width, c.height-desk.Panel)) || frame.Dy() < c.height*3/4 {
				t.Errorf("it lies at %v", frame)
			}
			stopQuietly(t, g)
		})
	}
}

// checkSizes takes a window at 150% through fullscreen, resizing, maximising and restarts.
func checkSizes(t *testing.T, program string) {
	screen, chosen := image.Pt(1400, 1000), image.Pt(1050, 750)
	d := newDesk(t, screen.X, screen.Y)
	d.Scale(150)
	d.Manage()
	g := openMenu(d, program)
	restart := func() {
		stopQuietly(t, g)
		g = openMenu(d, program)
	}
	becomes := func(want image.Point) {
		awaitSize(g, want)
		clickPlay(g)
	}
	opened := g.Bounds()
	d.Keys("F11")
	becomes(screen)
	d.Keys("F11")
	if becomes(opened.Size()); g.Bounds() != opened {
		t.Errorf("it was at %v, and came back to %v", opened, g.Bounds())
	}
	d.Do("windowsize", g.Window(), fmt.Sprint(chosen.X), fmt.Sprint(chosen.Y))
	becomes(chosen)
	d.Keys("F11", "F11", "F11", "F11")
	restart()
	becomes(chosen)

	d.Keys("alt+Return")
	becomes(screen)
	restart()
	becomes(screen)
	d.Keys("F11")
	becomes(chosen)

	maximised := func() bool { return g.Frame() == image.Rect(0, 0, screen.X, screen.Y-desk.Panel) }
	d.Keys(desk.MaximiseKey)
	d.Until("a maximised window", maximised)
	clickPlay(g)
	restart()
	d.Until("a window that comes back maximised", maximised)
	d.Keys(desk.MaximiseKey)
	becomes(chosen)
	restart()
	awaitSize(g, chosen)
	stopQuietly(t, g)
	if _, err := os.Stat(filepath.Join(d.Home(), "settings.toml")); err == nil {
		t.Error("settings.toml was written, though no setting was changed")
	}
}

func TestTheWindowComesBackAsItStoodAndClicksLand(t *testing.T) { checkSizes(t, game) }
