//go:build linux && !headless

package desk_test

import (
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"snakeduel/internal/online"
	"snakeduel/internal/testkit/desk"
)

// delayingProxy passes connections on to a link's server, late each way. It gives its own link,
// and what cuts the connections that are open.
func delayingProxy(t *testing.T, text string, delay time.Duration) (proxied string, cut func()) {
	link, err := online.ParseLink(text)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	var open sync.Map
	cut = func() { open.Range(func(c, _ any) bool { _ = c.(io.Closer).Close(); return true }) }
	t.Cleanup(func() { _ = listener.Close(); cut() })
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			open.Store(near, nil)
			if far, err := net.Dial("tcp", link.Host()); err == nil {
				go copyLate(far, near, delay)
				go copyLate(near, far, delay)
			}
		}
	}()
	return online.Link{Server: "http://" + listener.Addr().String(), Code: link.Code}.String(), cut
}

func copyLate(to io.WriteCloser, from io.Reader, delay time.Duration) {
	type chunk struct {
		due  time.Time
		data []byte
	}
	chunks := make(chan chunk, 1024)
	go func() {
		defer to.Close()
		for c := range chunks {
			time.Sleep(time.Until(c.due))
			_, _ = to.Write(c.data) // the reader of that end sees any fault
		}
	}()
	defer close(chunks)
	buffer := make([]byte, 4096)
	for n, err := from.Read(buffer); err == nil; n, err = from.Read(buffer) {
		chunks <- chunk{time.Now().Add(delay), slices.Clone(buffer[:n])}
	}
}

// neighbour is one of several small windows on one desktop, with files of its own.
type neighbour struct {
	*desk.Game
	home, window string
}

func launchNeighbour(t *testing.T, d *desk.Desk, screen string, args ...string) neighbour {
	n := neighbour{home: t.TempDir()}
	if err := os.WriteFile(filepath.Join(n.home, "window.json"), []byte(`{"format":"snakeduel window","version":2,"width":640,"height":480}`), 0o600); err != nil {
		t.Fatal(err)
	}
	d.Env = append(d.Env, "SNAKEDUEL_HOME="+n.home)
	n.Game = d.Launch(game, append(args, "--mute")...)
	n.AwaitScreen(screen)
	n.window = d.Do("search", "--sync", "--all", "--pid", fmt.Sprint(n.PID()), "--name", "^Snake Duel$")
	return n
}

func (n neighbour) press(keys ...string) {
	n.Do("windowactivate", "--sync", n.window)
	n.Keys(keys...)
}

func (n neighbour) ticks() (ticks []string) {
	for _, line := range n.Lines {
		if line.Msg == "tick" || line.Msg == "round" {
			ticks = append(ticks, fmt.Sprint(line.Tick, line.Moves, line.Heads, line.Winner))
		}
	}
	return ticks
}

func TestTwoWindowsPlayThroughADelayingProxy(t *testing.T) {
	d := newDesk(t, 1300, 600)
	d.Manage()
	host := launchNeighbour(t, d, "lobby", "host", "--listen", "127.0.0.1:0", "--rules", "wrap", "--apples", "0", "--overtime", "90", "--rounds", "1", "--seed", "1")
	link, cut := delayingProxy(t, host.Stdout(), 75*time.Millisecond)
	guest := launchNeighbour(t, d, "lobby", "join", link)
	both := func(screen string) {
		host.AwaitScreen(screen)
		guest.AwaitScreen(screen)
	}
	guest.press("Return")
	host.press("Return")
	both("playing")

	guest.press("p")
	both("paused")
	guest.press("p")
	both("playing")
	cut()
	both("waiting")
	both("playing")

	way := guest.AwaitMsg("move").Move
	guest.press(map[bool]string{true: "Left", false: "Up"}[way == "up" || way == "down"])
	turn := guest.Await("the turn", func(l desk.Line) bool { return l.Msg == "move" && l.Move != way })
	both("match-over")
	if !slices.ContainsFunc(host.Lines, func(l desk.Line) bool { return l.Msg == "tick" && l.Tick == turn.Tick && l.Moves[1] == turn.Move }) {
		t.Errorf("the host did not play %+v", turn)
	}
	if !slices.Equal(host.ticks(), guest.ticks()) {
		t.Errorf("the host logged\n%v\nand the guest\n%v", host.ticks(), guest.ticks())
	}
	var results []string
	for _, n := range []neighbour{guest, host} {
		stopQuietly(t, n.Game)
		replays, _ := filepath.Glob(filepath.Join(n.home, "replays", "*.snakeduel"))
		if len(replays) != 1 {
			t.Fatalf("the replays are %v", replays)
		}
		results = append(results, d.Run(game, "replay", "--check", replays[0]))
	}
	if results[0] != results[1] {
		t.Errorf("the replays differ: %q", results)
	}
}

func TestAnInvitationIsCopiedAndPasted(t *testing.T) {
	d := newDesk(t, 1300, 600)
	d.Manage()
	host := launchNeighbour(t, d, "menu")
	host.press("Down", "Return")
	host.AwaitScreen("lobby")
	host.press("Down", "Return", "c")
	guest := launchNeighbour(t, d, "menu")
	guest.press("Down", "Return", "Down", "Right", "Return")
	guest.AwaitScreen("join")
	guest.press("ctrl+v")
	d.Until("the paste", func() bool {
		guest.press("Return") // refused until the link is there
		time.Sleep(300 * time.Millisecond)
		line, _ := guest.Next()
		return line.Name == "lobby"
	})
	stopQuietly(t, host.Game)
	if text := guest.AwaitMsg("error").Text; !strings.Contains(text, "the host has left") {
		t.Errorf("the guest was told %q", text)
	}
}
