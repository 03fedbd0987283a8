//go:build linux

package desk

import (
	"bufio"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// Line is a line of the event log.
type Line struct {
	Time    time.Time
	Msg     string
	Name    string
	Tick    int
	Move    string
	Moves   []string
	Heads   [][2]int
	Lengths []int
	Winner  int
	Causes  []string
	Text    string
	Count   int
	Keys    int
	Mean    float64 `json:"mean_ms"`
	P99     float64 `json:"p99_ms"`
}

// Game is a running program whose event log is being read.
type Game struct {
	*Desk
	Lines          []Line // those read so far
	cmd            *exec.Cmd
	stdout, stderr *os.File
	log            *os.File
	reader         *bufio.Reader
}

// Launch starts a program that takes --log FILE.
func (d *Desk) Launch(program string, args ...string) *Game {
	log := d.scratchFile()
	g := &Game{Desk: d, cmd: d.Command(program, append(args, "--log", log.Name())...), log: log, reader: bufio.NewReader(log), stderr: d.scratchFile()}
	g.stdout = d.scratchFile()
	g.cmd.Stdout, g.cmd.Stderr = g.stdout, g.stderr
	d.Start(g.cmd)
	return g
}

// Stdout is what it has printed so far.
func (g *Game) Stdout() string { return g.read(g.stdout) }

// Next reads one more line, if there is one yet.
func (g *Game) Next() (line Line, ok bool) {
	text, err := g.reader.ReadBytes('\n')
	if err != nil { // half a line is read again, since Wine's empty file holds a zero for a moment
		_, err = g.log.Seek(-int64(len(text)), io.SeekCurrent)
		g.check(err)
		return line, false
	}
	if err := json.Unmarshal(text, &line); err != nil {
		g.fail(fmt.Sprintf("line %d of the log is %q: %v", len(g.Lines)+1, text, err))
	}
	g.Lines = append(g.Lines, line)
	return line, true
}

// Await reads on to the next line that matches.
func (g *Game) Await(what string, matches func(Line) bool) (found Line) {
	g.Until(awaited{what, g}, func() bool {
		for ok := true; ok; {
			if found, ok = g.Next(); ok && matches(found) {
				return true
			}
		}
		return false
	})
	return found
}

// awaited is a line that has not come, with what may tell why.
type awaited struct {
	what string
	game *Game
}

func (a awaited) String() string {
	var lines strings.Builder
	for _, line := range a.game.Lines[max(len(a.game.Lines)-8, 0):] {
		fmt.Fprintln(&lines, line.Msg, line.Name, line.Text)
	}
	return a.what + ", after:\n" + lines.String() + a.game.read(a.game.stderr)
}

// AwaitMsg reads on to the next line of that kind.
func (g *Game) AwaitMsg(msg string) Line {
	return g.Await("a "+msg+" line", func(l Line) bool { return l.Msg == msg })
}

// AwaitScreen reads on until that screen is shown.
func (g *Game) AwaitScreen(name string) Line {
	return g.Await("the screen "+name, func(l Line) bool { return l.Msg == "screen" && l.Name == name })
}

// Window is the X window's number.
func (g *Game) Window() string { return g.Do("search", "--sync", "--name", "^Snake Duel$") }

var number = regexp.MustCompile(`-?\d+`)

// numbers is the first four in the part of a text after the label, or as many as there are.
func numbers(text, label string) (found [4]int) {
	_, text, _ = strings.Cut(text, label)
	for i, digits := range number.FindAllString(text, len(found)) {
		found[i], _ = strconv.Atoi(digits) // the pattern allows only numbers
	}
	return found
}

// Bounds is where the X window lies on the screen.
func (g *Game) Bounds() image.Rectangle {
	info := g.Run("xwininfo", "-id", g.Window())
	corner, size := numbers(info, "Absolute upper-left X:"), numbers(info, "Width:")
	return image.Rect(0, 0, size[0], size[1]).Add(image.Pt(corner[0], corner[1]))
}

// Frame is Bounds with the title bar and borders that a window manager adds.
func (g *Game) Frame() image.Rectangle {
	const left, right, top, bottom = 0, 1, 2, 3
	inner, by := g.Bounds(), numbers(g.Run("xprop", "-id", g.Window(), "_NET_FRAME_EXTENTS"), "=")
	return image.Rect(inner.Min.X-by[left], inner.Min.Y-by[top], inner.Max.X+by[right], inner.Max.Y+by[bottom])
}

// PID is its process's.
func (g *Game) PID() int { return g.cmd.Process.Pid }

// Signal sends one.
func (g *Game) Signal(signal os.Signal) { g.check(g.cmd.Process.Signal(signal)) }

// Stop sends a signal, waits for the end, reads the rest of the log and gives all of stderr.
func (g *Game) Stop(signal os.Signal) string {
	g.Signal(signal)
	return g.wait(signal == os.Kill)
}

// Quit is Stop with an interrupt, or with Alt+F4 under Wine, which passes on no signal.
func (g *Game) Quit() string {
	if g.cmd.Args[0] != wine {
		return g.Stop(os.Interrupt)
	}
	g.Keys("alt+F4")
	return g.wait(false)
}

func (g *Game) wait(killed bool) string {
	defer time.AfterFunc(patience, func() { _ = g.cmd.Process.Kill() }).Stop()
	if err := g.cmd.Wait(); err != nil && !killed {
		g.fail(fmt.Sprintf("the game ended with %v\n%s", err, g.read(g.stderr)))
	}
	for ok := true; ok; {
		_, ok = g.Next()
	}
	return g.read(g.stderr)
}

func (g *Game) procField(path string, index int) int {
	text, err := os.ReadFile(path)
	g.check(err)
	n, err := strconv.Atoi(strings.Fields(string(text))[index])
	g.check(err)
	return n
}

// Memory is the resident size in MiB.
func (g *Game) Memory() float64 {
	return float64(g.procField(fmt.Sprintf("/proc/%d/statm", g.cmd.Process.Pid), 1)*os.Getpagesize()) / (1 << 20)
}

// CPU is the time that all the threads have run so far.
func (g *Game) CPU() (total time.Duration) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", g.cmd.Process.Pid))
	g.check(err)
	for _, path := range threads {
		total += time.Duration(g.procField(path, 0))
	}
	return total
}
