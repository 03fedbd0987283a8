//go:build linux && !headless && wine

package desk_test

// These tests play the Windows builds under Wine. make test-windows runs them.

import (
	"archive/zip"
	"debug/pe"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snakeduel/internal/testkit/desk"
)

var release = flag.String("wine.zip", "", "the Windows archive that make dist ships")

// Wine 8 lacks the one function by which Go gets random numbers.
const randomSource = `#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
`

// pc is a Windows of Wine's with the game on it.
type pc struct {
	dir      string
	exe, com string // as they are shipped
	plain    string // as go build makes it without a C compiler
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newPC(t *testing.T) pc {
	p := pc{dir: t.TempDir()}
	archive, err := zip.OpenReader(*release)
	check(t, err)
	defer archive.Close()
	check(t, os.CopyFS(p.dir, archive))
	folder := filepath.Join(p.dir, strings.TrimSuffix(filepath.Base(*release), ".zip"))
	p.exe, p.com, p.plain = filepath.Join(folder, "snakeduel.exe"), filepath.Join(folder, "snakeduel.com"), filepath.Join(p.dir, "plain.exe")
	build := exec.Command("go", "build", "-o", p.plain, "snakeduel")
	build.Env, build.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS=windows", "GOARCH=amd64"), os.Stderr
	check(t, build.Run())

	d := p.sit(t, newDesk(t, 64, 64))
	d.Run("wineboot.exe", "--init")
	check(t, os.WriteFile(filepath.Join(d.Dir, "random.c"), []byte(randomSource), 0o600))
	d.Run("x86_64-w64-mingw32-gcc", "-shared", "-o", filepath.Join(p.dir, "wine/drive_c/windows/system32/bcryptprimitives.dll"), "random.c", "-ladvapi32")
	shutDown(d)
	return p
}

// sit has a desk's Windows programs run on this PC. It has no Mono to fetch, no sound card, and no
// debugger to wait after a crash.
func (p pc) sit(t *testing.T, d *desk.Desk) *desk.Desk {
	d.Env = append(d.Env, "WINEPREFIX="+filepath.Join(p.dir, "wine"), "WINEDEBUG=-all",
		"WINEDLLOVERRIDES=mscoree,mshtml,winealsa.drv,winepulse.drv,winedbg.exe,winemenubuilder.exe=")
	t.Cleanup(func() { shutDown(d) })
	return d
}

func shutDown(d *desk.Desk) {
	_ = d.Command("wineserver", "--kill").Run() // it fails if Wine has ended by itself
	d.Run("wineserver", "--wait")
}

// desktop is a screen with a task bar, at a scale in percent. A program named second.exe gets a
// desktop of its own, and so keeps the keyboard.
func (p pc) desktop(t *testing.T, size image.Point, scale int, options ...string) *desk.Desk {
	d := p.sit(t, newDesk(t, size.X, size.Y, options...))
	check(t, os.WriteFile(filepath.Join(d.Dir, "desktop.reg"), fmt.Appendf(nil, `REGEDIT4
[HKEY_CURRENT_USER\Control Panel\Desktop]
"LogPixels"=dword:%08x
[HKEY_CURRENT_USER\Software\Wine\Explorer]
"Desktop"="shell"
[HKEY_CURRENT_USER\Software\Wine\AppDefaults\second.exe\Explorer]
"Desktop"="second"
[HKEY_CURRENT_USER\Software\Wine\Explorer\Desktops]
"shell"="%[2]dx%[3]d"
"second"="%[2]dx%[3]d"
`, 96*scale/100, size.X, size.Y), 0o600))
	d.Run("reg.exe", "import", "desktop.reg")
	shutDown(d)
	return d
}

var (
	fullHD      = image.Pt(1920, 1080)
	smallLaptop = image.Pt(1366, 768)
)

func TestWindows(t *testing.T) {
	p := newPC(t)
	for _, c := range []struct {
		name, program string
		screen        image.Point
		scale         int
	}{
		{"shipped at 100%", p.exe, smallLaptop, 100},
		{"shipped at 150%", p.exe, fullHD, 150},
		{"without cgo at 150%", p.plain, fullHD, 150},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := p.desktop(t, c.screen, c.scale)
			checkPlacement(t, d, c.program, c.screen)
			checkTaps(t, d, c.program)
			checkClicks(t, d, c.program)
			checkModesAndRecords(t, d, c.program)
		})
	}
	t.Run("two copies", p.checkTwoCopies)
	t.Run("terminal", p.checkTerminal)
	t.Run("double click", p.checkDoubleClick)
	t.Run("interrupted unpacking", p.checkUnpacking)
}

func checkPlacement(t *testing.T, d *desk.Desk, program string, screen image.Point) {
	g := openMenu(d, program)
	taskBar := d.Screen().At(screen.X*3/4, screen.Y-4)
	work := image.Rectangle{Max: screen}
	for pixels := d.Screen(); pixels.At(screen.X*3/4, work.Max.Y-4) == taskBar; {
		work.Max.Y--
	}
	opened := g.Bounds() // Wine draws the title bar inside its X window
	if !opened.In(work) || opened.Dy() < screen.Y*3/4 {
		t.Errorf("it lies at %v, and the work area is %v", opened, work)
	}
	clickPlay(g)
	d.Keys("alt+Return")
	awaitSize(g, screen)
	clickPlay(g)
	stopQuietly(t, g)

	g = openMenu(d, program)
	awaitSize(g, screen)
	d.Keys("F11")
	d.Until("the place that it had", func() bool { return g.Bounds().In(opened.Inset(-2)) && opened.In(g.Bounds().Inset(-2)) })
	clickPlay(g)
	stopQuietly(t, g)
}

func matchesOnRecord(t *testing.T, d *desk.Desk, program string) int {
	var records struct{ Matches int }
	check(t, json.Unmarshal([]byte(d.Run(program, "records", "--json")), &records))
	return records.Matches
}

// checkModesAndRecords plays a match in each mode, each time from a new start.
func checkModesAndRecords(t *testing.T, d *desk.Desk, program string) {
	before := matchesOnRecord(t, d, program)
	for _, c := range []struct{ mode, keys, moves string }{{"play", "w", "up"}, {"duel", "w Down", "up down"}, {"watch 3 1", "x", ""}} {
		g := d.Launch(program, strings.Fields(c.mode+" --seed 1 --size 11x9 --tick 60ms --overtime 30 --rounds 1")...)
		g.AwaitScreen("countdown")
		awaitColour(d, map[bool]color.RGBA{true: blue, false: hatchling}[c.mode == "duel"])
		d.Keys(strings.Fields(c.keys)...)
		if moves := strings.Join(g.AwaitMsg("tick").Moves, " "); !strings.HasPrefix(moves, c.moves) {
			t.Errorf("%s: the first moves are %s", c.mode, moves)
		}
		if c.mode == "duel" {
			g.AwaitMsg("round") // mirrored moves draw
			g.AwaitScreen("countdown")
			d.Keys("w")
		}
		g.AwaitScreen("match-over")
		stopQuietly(t, g)
	}
	if added := matchesOnRecord(t, d, program) - before; added != 2 {
		t.Errorf("the two matches of people added %d to the records", added)
	}
}

func (p pc) checkTwoCopies(t *testing.T) {
	const matches = 5
	first := p.desktop(t, image.Pt(800, 600), 100)
	other := p.sit(t, newDesk(t, 800, 600))
	other.Env = append(other.Env, "SNAKEDUEL_HOME="+first.Home())
	second := filepath.Join(other.Dir, "second.exe")
	check(t, os.Link(p.exe, second))
	args := strings.Fields("duel --size 15x7 --tick 30ms --rounds 1")
	for range matches {
		games := []*desk.Game{first.Launch(p.exe, args...), other.Launch(second, args...)}
		for _, g := range games {
			g.AwaitScreen("countdown")
			awaitColour(g.Desk, blue)
			g.Keys("p")
			g.AwaitScreen("paused")
		}
		for _, g := range games { // they go on together, and so save within a moment of each other
			g.Keys("Return", "w")
		}
		for _, g := range games {
			g.AwaitScreen("match-over")
		}
		for _, g := range games {
			stopQuietly(t, g)
		}
	}
	if got := matchesOnRecord(t, first, p.exe); got != 2*matches {
		t.Errorf("%d of %d matches are on record", got, 2*matches)
	}
}

func (p pc) checkTerminal(t *testing.T) {
	d := p.desktop(t, image.Pt(800, 600), 100)
	d.Env = append(d.Env, "WINEPATH="+filepath.Dir(p.exe))
	for _, program := range []string{"snakeduel", "snakeduel.exe"} {
		script := strings.ReplaceAll(`@echo off
GAME --version > version.txt
echo %errorlevel%
GAME arena 9 9 2> error.txt
echo %errorlevel%
GAME --nonsense 2> nul
echo %errorlevel%
GAME arena 2 1 --games 3 --json | find "games" > piped.txt
`, "GAME", program)
		check(t, os.WriteFile(filepath.Join(d.Dir, "run.bat"), []byte(script), 0o600))
		if statuses := strings.Fields(d.Run("cmd.exe", "/c", "run.bat")); !slices.Equal(statuses, []string{"0", "1", "2"}) {
			t.Errorf("%s: the exit statuses are %q", program, statuses)
		}
		for file, want := range map[string]string{"version.txt": "snakeduel ", "error.txt": `"9"`, "piped.txt": `"games"`} {
			if text, err := os.ReadFile(filepath.Join(d.Dir, file)); !strings.Contains(string(text), want) {
				t.Errorf("%s: %s has %q: %v", program, file, text, err)
			}
		}
		// script gives Wine a terminal, of which it makes a console.
		if seen := d.Run("script", "--quiet", "--command", "wine cmd /c "+program+" --version", os.DevNull); !strings.Contains(seen, "snakeduel") {
			t.Errorf("%s: the terminal shows %q", program, seen)
		}
	}
	for program, want := range map[string]uint16{p.exe: pe.IMAGE_SUBSYSTEM_WINDOWS_GUI, p.com: pe.IMAGE_SUBSYSTEM_WINDOWS_CUI} {
		file, err := pe.Open(program)
		check(t, err)
		defer file.Close()
		resources, err := file.Section(".rsrc").Data()
		check(t, err)
		if got := file.OptionalHeader.(*pe.OptionalHeader64).Subsystem; got != want || !strings.Contains(string(resources), "\x89PNG") {
			t.Errorf("%s is of subsystem %d, or has no icon", program, got)
		}
	}
}

// checkDoubleClick starts the game as Explorer does, on a PC without OpenGL.
func (p pc) checkDoubleClick(t *testing.T) {
	d := p.desktop(t, image.Pt(800, 600), 100, "-extension", "GLX")
	start := d.Command("start.exe", "/wait", "/unix", p.exe)
	d.Start(start)
	d.Until("a dialog", func() bool { return d.Screen().Find(color.RGBA{245, 245, 245, 255}).Dy() > 100 })
	d.Do("mousemove", "400", "300", "key", "Return")
	var failed *exec.ExitError
	if err := start.Wait(); !errors.As(err, &failed) || failed.ExitCode() != 1 {
		t.Errorf("it ended with %v", err)
	}
	if out, _ := d.Command(p.com).CombinedOutput(); !strings.Contains(string(out), "OpenGL 3.3") || strings.Contains(string(out), "DISPLAY") {
		t.Errorf("the message is %s", out)
	}
}

func (p pc) checkUnpacking(t *testing.T) {
	d := p.desktop(t, image.Pt(800, 600), 100)
	d.Run(p.plain, "--version")
	libraries := 0
	check(t, filepath.WalkDir(filepath.Join(p.dir, "wine/drive_c/users"), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".dll" {
			return err
		}
		libraries++
		whole, err := entry.Info()
		check(t, err)
		for _, size := range []int64{0, 4096, whole.Size() / 2, whole.Size() - 512} {
			check(t, os.Truncate(path, size))
			d.Run(p.plain, "--version")
			if now, err := os.Stat(path); err != nil || now.Size() != whole.Size() {
				t.Errorf("%s was cut to %d bytes, and is not whole again: %v", path, size, err)
			}
		}
		return nil
	}))
	if libraries != 2 {
		t.Errorf("%d libraries were unpacked", libraries)
	}
}
