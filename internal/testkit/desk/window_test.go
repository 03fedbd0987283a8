//go:build linux && !headless

package desk_test

import (
	"fmt"
	"image"
	"image/color"
	"image/gif"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	_ "snakeduel/internal/cli" // so that a change to the game makes the cached results stale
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

func newDesk(t *testing.T, width, height int) *desk.Desk {
	d := desk.New(width, height, t.Fatal)
	t.Cleanup(d.Close)
	return d
}

func stopQuietly(t *testing.T, g *desk.Game) {
	t.Helper()
	if stderr := g.Stop(os.Interrupt); stderr != "" {
		t.Errorf("stderr has:\n%s", stderr)
	}
}

// The colours of the default theme.
var (
	blue, orange = color.RGBA{0x3f, 0x8c, 0xff, 255}, color.RGBA{0xff, 0xa5, 0x3a, 255}
	selected     = color.RGBA{0xb6, 0xe3, 0x5c, 255}
)

// find waits for a colour to be on the screen, and gives the box around all of it.
func find(d *desk.Desk, want color.RGBA) (box image.Rectangle) {
	screen := d.Screen()
	d.Until(fmt.Sprint("the colour ", want), func() bool {
		shot := screen.Shot()
		for i := 0; i < len(shot.Pix); i += 4 {
			if x, y := i%shot.Stride/4, i/shot.Stride; shot.RGBAAt(x, y) == want {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
		return !box.Empty()
	})
	return box
}

func TestARoundAgainstTheComputerFromTheMenu(t *testing.T) {
	d := newDesk(t, 1280, 720)
	g := d.Launch(game, "--seed", "1", "--tick", "60ms", "--rounds", "1")
	g.AwaitScreen("menu")
	d.Keys("Return")
	g.AwaitScreen("countdown")
	d.Keys("Up")
	find(d, blue)
	find(d, orange)
	if tick := g.AwaitMsg("tick"); tick.Moves[0] != "up" {
		t.Errorf("the first tick is %+v", tick)
	}
	if round := g.AwaitMsg("round"); round.Winner != 2 || round.Causes[0] != "wall" {
		t.Errorf("the round is %+v", round)
	}
	g.AwaitScreen("match-over")
	stopQuietly(t, g) // with no sound device, too

	replays, _ := filepath.Glob(filepath.Join(d.Home(), "*", "*.snakeduel"))
	if len(replays) != 1 {
		t.Fatalf("the replays are %v", replays)
	}
	d.Run(game, "replay", replays[0], "--gif", "round.gif")
	file, err := os.Open(filepath.Join(d.Dir, "round.gif"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	movie, err := gif.DecodeAll(file)
	if err != nil || len(movie.Image) < 50 || !slices.Contains(movie.Image[0].Palette, color.Color(blue)) {
		t.Errorf("the GIF is not of the round: %v", err)
	}

	folder := filepath.Join(d.Dir, "folder.gif")
	if err := os.Mkdir(folder, 0o700); err != nil {
		t.Fatal(err)
	}
	out, refused := d.Command(game, "replay", replays[0], "--gif", folder).CombinedOutput()
	if info, err := os.Stat(folder); refused == nil || err != nil || info.Mode() != os.ModeDir|0o700 {
		t.Errorf("an export onto a folder must fail and leave it as it was: %v, %v\n%s", refused, err, out)
	}
}

func TestARoundOfTwoPlayersOnAZERTY(t *testing.T) {
	d := newDesk(t, 1024, 600)
	d.Run("setxkbmap", "fr")
	g := d.Launch(game, "duel", "--size", "7x7", "--apples", "0", "--tick", "700ms")
	g.AwaitScreen("playing")
	const whereWIs, whereAIs = "25", "38" // X key codes
	d.Keys(whereWIs, "Down", whereAIs, "Right")
	var moves []string
	for len(moves) < 2 {
		if tick := g.AwaitMsg("tick"); len(moves) > 0 || tick.Moves[0] != "right" {
			moves = append(moves, strings.Join(tick.Moves, " "))
		}
	}
	if want := []string{"up down", "left right"}; !slices.Equal(moves, want) {
		t.Errorf("moves %q, want %q", moves, want)
	}
	if round := g.AwaitMsg("round"); round.Winner != 0 {
		t.Errorf("mirrored moves gave %+v", round)
	}
	d.Keys(slices.Repeat([]string{"x", "c"}, 500)...)
	d.Until("the pause", func() bool {
		d.Keys("Escape")
		time.Sleep(300 * time.Millisecond)
		for line, ok := g.Next(); ok; line, ok = g.Next() {
			if line.Name == "paused" {
				return true
			}
		}
		return false
	})
	stopQuietly(t, g)
	if keys := g.Lines[len(g.Lines)-1].Keys; keys < 1005 {
		t.Errorf("only %d key presses arrived", keys)
	}
}

func TestARoundOfComputersWithFocusAndMinimising(t *testing.T) {
	d := newDesk(t, 1280, 720)
	d.Manage()
	g := d.Launch(game, "watch", "3", "8", "--size", "9x9", "--tick", "30ms", "--overtime", "60")
	g.AwaitMsg("round")
	d.Do("windowminimize", g.Window())
	g.AwaitScreen("paused")
	stopQuietly(t, g)

	g = d.Launch(game, "duel", "--wrap", "--apples", "0")
	g.AwaitScreen("countdown")
	window := g.Window()
	rival := d.Launch(game)
	g.AwaitScreen("paused")
	rival.Stop(os.Interrupt)
	d.Do("windowactivate", "--sync", window)
	d.Keys("Return")
	g.AwaitScreen("countdown")
	stopQuietly(t, g)
}

func TestClicksLandOnASmallScreenAfterFullscreenAndResizing(t *testing.T) {
	d := newDesk(t, 1024, 600)
	d.Manage()
	g := d.Launch(game)
	size := func() (size image.Point) {
		_, geometry, _ := strings.Cut(d.Do("getwindowgeometry", g.Window()), "Geometry: ")
		_, _ = fmt.Sscanf(geometry, "%dx%d", &size.X, &size.Y) // a failure leaves a size that no check accepts
		return size
	}
	becomes := func(want image.Point) {
		d.Until(fmt.Sprint("the size ", want), func() bool { return size() == want })
	}
	clickPlay := func() {
		time.Sleep(500 * time.Millisecond)
		play := find(d, selected)
		d.Click(play.Min.Add(image.Pt(play.Dx()/3, play.Dy()/2)))
		g.AwaitScreen("countdown")
		d.Keys("p", "Up", "Return")
		g.AwaitScreen("menu")
	}
	find(d, selected)
	opened := size()
	if opened.X < 640 || opened.X > 1024 || opened.Y > 580 {
		t.Errorf("it opens at %v", opened)
	}
	clickPlay()
	d.Keys("F11")
	becomes(image.Pt(1024, 600))
	clickPlay()
	d.Keys("F11")
	becomes(opened)
	d.Do("windowsize", g.Window(), "700", "500")
	becomes(image.Pt(700, 500))
	clickPlay()
	stopQuietly(t, g)

	g = d.Launch(game)
	becomes(image.Pt(700, 500))
	if _, err := os.Stat(filepath.Join(d.Home(), "settings.toml")); err == nil {
		t.Error("settings.toml was written, though no setting was changed")
	}
}

func TestAMatchSurvivesASignalAndAKill(t *testing.T) {
	d := newDesk(t, 1280, 720)
	g := d.Launch(game, "solo", "--wrap", "--tick", "50ms")
	g.AwaitScreen("ready")
	d.Keys("Right")
	for signal, mayLose := range map[os.Signal]int{syscall.SIGTERM: 0, os.Kill: 40} {
		first := g.AwaitMsg("tick").Tick
		g.Await("a later tick", func(l desk.Line) bool { return l.Tick > first+50 })
		g.Stop(signal)
		last := slices.MaxFunc(g.Lines, func(a, b desk.Line) int { return a.Tick - b.Tick }).Tick
		g = d.Launch(game)
		g.AwaitScreen("menu")
		d.Keys("Down", "Return")
		g.AwaitScreen("paused")
		d.Keys("Return")
		if lost := last + 1 - g.AwaitMsg("tick").Tick; lost < 0 || lost > mayLose {
			t.Errorf("after %v, %d ticks were lost", signal, lost)
		}
	}
}

func TestNoDisplayIsAClearError(t *testing.T) {
	cmd := newDesk(t, 64, 64).Command(game, "play")
	cmd.Env = append(cmd.Env, "DISPLAY=")
	out, err := cmd.CombinedOutput()
	if text := string(out); err == nil || strings.Count(text, "\n") != 2 || !strings.Contains(text, "DISPLAY") {
		t.Errorf("%v:\n%s", err, out)
	}
}
