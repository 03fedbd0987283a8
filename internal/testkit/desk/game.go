//go:build linux

package desk

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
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
	Lines   []Line // those read so far
	cmd     *exec.Cmd
	stderr  strings.Builder
	log     *bufio.Reader
	partial []byte
}

// Launch starts a program that takes --log FILE.
func (d *Desk) Launch(program string, args ...string) *Game {
	log, err := os.CreateTemp(d.Dir, "log-")
	d.check(err)
	g := &Game{Desk: d, cmd: d.Command(program, append(args, "--log", log.Name())...), log: bufio.NewReader(log)}
	g.cmd.Stderr = &g.stderr
	d.start(g.cmd)
	return g
}

// Next reads one more line, if there is one yet.
func (g *Game) Next() (line Line, ok bool) {
	text, err := g.log.ReadBytes('\n')
	if g.partial = append(g.partial, text...); err != nil {
		return line, false
	}
	g.check(json.Unmarshal(g.partial, &line))
	g.partial, g.Lines = nil, append(g.Lines, line)
	return line, true
}

// Await reads on to the next line that matches.
func (g *Game) Await(what string, matches func(Line) bool) (found Line) {
	g.Until(what, func() bool {
		for ok := true; ok; {
			if found, ok = g.Next(); ok && matches(found) {
				return true
			}
		}
		return false
	})
	return found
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

// Stop sends a signal, waits for the end, reads the rest of the log and gives all of stderr.
func (g *Game) Stop(signal os.Signal) string {
	g.check(g.cmd.Process.Signal(signal))
	if err := g.cmd.Wait(); err != nil && signal != os.Kill {
		g.fail(fmt.Sprintf("the game ended with %v\n%s", err, g.stderr.String()))
	}
	for ok := true; ok; {
		_, ok = g.Next()
	}
	return g.stderr.String()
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
