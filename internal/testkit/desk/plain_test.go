//go:build linux && !headless && plain

package desk_test

// These tests are of a plain go build, which has both X11 and Wayland. make test-wayland runs them.

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func plainBuild(t *testing.T) string {
	path := filepath.Join(t.TempDir(), "snakeduel")
	if out, err := exec.Command("go", "build", "-o", path, "snakeduel").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return path
}

func TestPlainBuildOnX11(t *testing.T) { checkSizes(t, plainBuild(t)) }

func TestPlainBuildOnWaylandAtScale2(t *testing.T) {
	program, d := plainBuild(t), newDesk(t, 1920, 1080)
	// Its panel would have a button that opens a terminal.
	settings := filepath.Join(d.Dir, "weston.ini")
	if err := os.WriteFile(settings, []byte("[shell]\npanel-position=none\nstartup-animation=none\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	d.Env = append(d.Env, "XDG_RUNTIME_DIR="+d.Dir)
	d.Start(d.Command("weston", "--backend=x11-backend.so", "--use-pixman", "--config="+settings, "--socket=weston", "--scale=2", "--width=960", "--height=540"))
	d.Until("Weston", func() bool {
		_, err := os.Stat(filepath.Join(d.Dir, "weston"))
		return err == nil
	})
	d.Do("search", "--sync", "--onlyvisible", "--class", "Weston", "windowfocus")
	d.Do("mousemove", "2", "2") // Weston may take the first movement only as where the pointer starts
	d.Env = append(d.Env, "WAYLAND_DISPLAY=weston", "XDG_SESSION_TYPE=wayland")
	g := openMenu(d, program)
	clickPlay(g)
	if windows := d.Run("xwininfo", "-root", "-tree"); strings.Contains(windows, "Snake Duel") {
		t.Fatalf("the game is a client of X:\n%s", windows)
	}
	windowed := find(d, selected).Dx()
	const maximise = "super+shift+m" // Weston's key
	for range 2 {
		d.Keys("F11")
		d.Until("fullscreen", func() bool { return find(d, selected).Dx() > windowed })
		clickPlay(g)
		d.Keys("F11")
		d.Until("the size that it had", func() bool { return find(d, selected).Dx() == windowed })
		clickPlay(g)
	}
	stopQuietly(t, g)

	// Ticks come between a picture's drawing and its showing, and so may a change of size.
	g = d.Launch(program, "watch", "4", "4", "--rules", "versus", "--overtime", "0", "--tick", "10ms")
	for range 40 {
		g.AwaitMsg("tick")
		d.Keys(maximise)
		g.AwaitMsg("tick")
	}
	stopQuietly(t, g)
}
