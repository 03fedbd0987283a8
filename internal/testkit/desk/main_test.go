//go:build linux && !headless

package desk_test

import (
	"fmt"
	"image"
	"image/color"
	"log"
	"os"
	"strings"
	"testing"
	"time"

	_ "snakeduel/internal/cli" // so that a change to the game makes the cached results stale
	"snakeduel/internal/site"
	"snakeduel/internal/testkit/desk"
	_ "snakeduel/render/raylib"
)

var game string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "snakeduel-test-")
	if err == nil {
		game, err = desk.Build(dir, "snakeduel")
	}
	if err != nil {
		log.Fatal(err)
	}
	m.Run()
	_ = os.RemoveAll(dir) // it is in the system's temporary folder
}

func newDesk(t *testing.T, width, height int, options ...string) *desk.Desk {
	d := desk.New(width, height, t.Fatal, options...)
	t.Cleanup(d.Close)
	return d
}

func stopQuietly(t *testing.T, g *desk.Game) {
	t.Helper()
	// A host's remark depends on what was built before.
	if stderr := g.Quit(); strings.TrimPrefix(stderr, "snakeduel: "+site.Remedy+"\n") != "" {
		t.Errorf("stderr has:\n%s", stderr)
	}
}

// The colours of the default theme.
var (
	blue      = color.RGBA{0x3f, 0x8c, 0xff, 255}
	hatchling = color.RGBA{0xd3, 0xf0, 0xa0, 255}
	selected  = color.RGBA{0xb6, 0xe3, 0x5c, 255}
)

// stillness is longer than a frame takes on a busy machine.
const stillness = 150 * time.Millisecond

// find waits for a colour to stand still on the screen, and gives the box around all of it.
func find(d *desk.Desk, colour color.RGBA) image.Rectangle {
	return findElsewhere(d, colour, image.Rectangle{})
}

// findElsewhere waits until the colour has left a place, too.
func findElsewhere(d *desk.Desk, colour color.RGBA, left image.Rectangle) (box image.Rectangle) {
	screen := d.Screen()
	d.Until(fmt.Sprint("the colour ", colour, " outside ", left), func() bool {
		if box = screen.Find(colour); box.Empty() || box.Overlaps(left) {
			return false
		}
		time.Sleep(stillness)
		return box == screen.Find(colour) // or it was on its way
	})
	return box
}

// awaitColour waits for any of a colour, moving or not.
func awaitColour(d *desk.Desk, colour color.RGBA) {
	screen := d.Screen()
	d.Until(fmt.Sprint("the colour ", colour), func() bool { return !screen.Find(colour).Empty() })
}

// selectItem presses keys that each move a menu's cursor, and gives a point in the item that it comes to.
func selectItem(d *desk.Desk, keys ...string) image.Point {
	box := find(d, selected)
	for _, key := range keys {
		d.Keys(key)
		box = findElsewhere(d, selected, box)
	}
	return box.Min.Add(image.Pt(box.Dx()/3, box.Dy()/2))
}

func awaitSize(g *desk.Game, want image.Point) {
	g.Until(fmt.Sprint("the size ", want), func() bool { return g.Bounds().Size() == want })
}
