//go:build linux && !headless

package desk_test

import (
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/image/draw"

	"snakeduel/internal/testkit/desk"
)

var updateGolden = flag.Bool("golden.update", false, "remake the golden pictures from what the game shows now")

// A picture matches while few of its pixels are clearly another colour: drivers round differently,
// but one changed digit is more than this.
const (
	clearlyDifferent = 40
	strayPixels      = 6
)

// gallery compares a window of 800 by 600 with the pictures in testdata/golden, at half that size.
type gallery struct {
	*desk.Game
	t      *testing.T
	screen *desk.Screen
	window image.Rectangle
}

func openGallery(t *testing.T, settings string, args ...string) *gallery {
	t.Setenv("TZ", "UTC")
	d := newDesk(t, 1024, 768)
	err := os.CopyFS(d.Home(), os.DirFS("testdata/golden/home"))
	if err == nil {
		err = os.WriteFile(filepath.Join(d.Home(), "settings.toml"), []byte("reduced_motion = true\n"+settings), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
	g := &gallery{Game: d.Launch(game, args...), t: t, screen: d.Screen()}
	g.AwaitMsg("screen")
	var corner image.Point
	if _, err := fmt.Sscanf(d.Do("getwindowgeometry", "--shell", g.Window()), "WINDOW=%d\nX=%d\nY=%d", new(int), &corner.X, &corner.Y); err != nil {
		t.Fatal(err)
	}
	g.window = image.Rect(0, 0, 800, 600).Add(corner)
	return g
}

func (g *gallery) shot() *image.RGBA {
	small := image.NewRGBA(image.Rect(0, 0, 400, 300))
	draw.ApproxBiLinear.Scale(small, small.Rect, g.screen.Shot(), g.window, draw.Src, nil)
	return small
}

func differing(a, b image.Image) (count int) {
	apart := func(x, y uint32) bool { return max(x, y)-min(x, y) > clearlyDifferent<<8 }
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			r1, g1, b1, _ := a.At(x, y).RGBA()
			r2, g2, b2, _ := b.At(x, y).RGBA()
			if apart(r1, r2) || apart(g1, g2) || apart(b1, b2) {
				count++
			}
		}
	}
	return count
}

// shows taps keys, then waits for the window to look like the picture of that name.
func (g *gallery) shows(name string, keys ...string) {
	g.t.Helper()
	if len(keys) > 0 {
		g.Keys(keys...)
	}
	path := filepath.Join("testdata", "golden", name+".png")
	if *updateGolden {
		g.save(path, g.atRest())
		return
	}
	file, err := os.Open(path)
	if err != nil {
		g.t.Fatal(err)
	}
	defer file.Close()
	want, err := png.Decode(file)
	if err != nil {
		g.t.Fatal(err)
	}
	for began := time.Now(); differing(g.shot(), want) > strayPixels; {
		if time.Since(began) > 30*time.Second {
			got := filepath.Join(os.TempDir(), "snakeduel-"+name+".png")
			g.save(got, g.shot())
			g.t.Fatalf("%s differs from %s in %d pixels; if that is meant, run with -golden.update", got, path, differing(g.shot(), want))
		}
	}
}

// atRest is the picture once it has not changed for a while.
func (g *gallery) atRest() *image.RGBA {
	last, since := g.shot(), time.Now()
	g.Until("a still picture", func() bool {
		if now := g.shot(); differing(now, last) > 0 {
			last, since = now, time.Now()
		}
		return time.Since(since) > 2*time.Second
	})
	return last
}

func (g *gallery) save(path string, picture image.Image) {
	file, err := os.Create(path)
	if err != nil {
		g.t.Fatal(err)
	}
	defer file.Close()
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(file, picture); err != nil {
		g.t.Fatal(err)
	}
}

func TestGoldenMenus(t *testing.T) {
	g := openGallery(t, "", "--seed", "1")
	g.shows("menu")
	g.shows("presets", "End", "Up", "Up", "Left", "Return")
	g.shows("rules", "Down", "Return")
	g.shows("how-to-play", "Escape", "Escape", "Right", "Return")
	g.shows("prizes", "Right")
	g.shows("replays", "Escape", "Down", "Return")
	g.shows("records", "Escape", "Left", "Return")
	g.shows("ladder", "Return", "Right", "Right", "Right", "Right")
	g.shows("settings", "Escape", "Escape", "Down", "Return")
	g.shows("players", "End", "Return")
	g.shows("lobby", "Escape", "Escape", "Home", "Down", "Return")
	g.shows("watch", "Escape", "Down", "Return", "Down", "Left", "Left", "Left")
}

func TestGoldenPuzzle(t *testing.T) {
	openGallery(t, "", "puzzles").shows("puzzle", "Return", "h")
}

func TestGoldenViewer(t *testing.T) {
	g := openGallery(t, "theme = 'light'", "replay", "home/match.snakeduel")
	g.shows("viewer", "p", "Next", "End", "Left", "Left", "Left", "t")
	g.Keys("t", "r")
	g.AwaitMsg("review")
	g.shows("review")
}

func TestGoldenPlay(t *testing.T) {
	g := openGallery(t, "theme = 'contrast'", "solo", "--seed", "1", "--apples", "2")
	g.shows("paused", "p")

	g = openGallery(t, "theme = 'mono'", "duel", "--seed", "1", "--rules", "trails", "--size", "15x11", "--rounds", "1")
	g.Keys("w")
	g.AwaitScreen("match-over")
	g.shows("match-over")
}
