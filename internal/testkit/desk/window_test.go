//go:build linux && !headless

package desk_test

import (
	"image/color"
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"snakeduel/internal/testkit/desk"
)

func TestARoundAgainstTheComputerFromTheMenu(t *testing.T) {
	d := newDesk(t, 1280, 720)
	g := d.Launch(game, "--seed", "1", "--tick", "60ms", "--rounds", "1")
	g.AwaitScreen("menu")
	d.Keys("Return")
	g.AwaitScreen("countdown")
	d.Keys("Up")
	awaitColour(d, blue)
	awaitColour(d, hatchling)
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
	stopQuietly(t, g)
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

func TestAHangUpEndsTheGameUnlessItWasIgnored(t *testing.T) {
	d := newDesk(t, 640, 480)
	g := d.Launch("env", "--default-signal=HUP", game)
	g.AwaitScreen("menu")
	g.Stop(syscall.SIGHUP)

	g = d.Launch("nohup", game, "watch", "--tick", "30ms")
	g.AwaitScreen("countdown")
	g.Signal(syscall.SIGHUP)
	g.Await("play long after the hang-up", func(l desk.Line) bool { return l.Tick > 5 })
	stopQuietly(t, g)
}
