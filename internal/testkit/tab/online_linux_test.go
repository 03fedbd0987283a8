//go:build !headless

package tab_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"snakeduel/internal/app"
	"snakeduel/internal/online"
	"snakeduel/internal/online/server"
	"snakeduel/internal/testkit/desk"
	"snakeduel/internal/testkit/tab"
	_ "snakeduel/render/raylib" // so that a change to the window makes the cached results stale
)

// buildWithPage is the desktop's game as make builds it, and leaves the checkout as it is.
func buildWithPage(t *testing.T) string {
	built, _ := filepath.Abs("../../site/page/built")
	replaced, dir := map[string]string{}, t.TempDir()
	files, _ := os.ReadDir(site)
	for _, file := range files {
		replaced[filepath.Join(built, file.Name())] = filepath.Join(site, file.Name())
	}
	overlay, _ := json.Marshal(map[string]any{"Replace": replaced})
	if err := os.WriteFile(filepath.Join(dir, "overlay.json"), overlay, 0o600); err != nil {
		t.Fatal(err)
	}
	game := filepath.Join(dir, "snakeduel")
	if out, err := exec.Command("go", "build", "-tags", "x11", "-overlay", filepath.Join(dir, "overlay.json"), "-o", game, "snakeduel").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return game
}

func ticksOf(lines []desk.Line) (ticks []string) {
	for _, line := range lines {
		if line.Msg == "tick" || line.Msg == "round" {
			ticks = append(ticks, fmt.Sprint(line.Tick, line.Moves, line.Heads, line.Winner))
		}
	}
	return ticks
}

// newGuest is a tab that notes when a room has answered it.
func newGuest(chromium *tab.Browser, device tab.Device, settings string) *tab.Tab {
	page := newTab(chromium, device, settings)
	page.Prepare(`WebSocket = class extends WebSocket {
		constructor(url) { super(url); this.addEventListener("message", () => window.answers = (window.answers ?? 0) + 1) }
	}`)
	return page
}

// awaitSeat lasts for a few pings, by when the host too has seen the guest come.
func awaitSeat(guest *tab.Tab) { guest.Until(`window.answers > 3`) }

func TestABrowserGuestAgainstADesktopHost(t *testing.T) {
	t.Parallel()
	d := desk.New(660, 520, t.Fatal)
	t.Cleanup(d.Close)
	d.Manage()
	host := d.Launch(buildWithPage(t), "host", "--listen", "127.0.0.1:0", "--mute", "--rules", "wrap", "--rounds", "1", "--apples", "0", "--overtime", "40")
	host.AwaitScreen("lobby")
	link := host.Stdout()
	guest := newGuest(tab.Launch(t), tab.Phone, "reduced_motion = true\n")
	guest.Visit(tab.Plain(link))
	if first := guest.AwaitMsg("screen"); first.Name != "lobby" {
		t.Fatalf("the link opened the screen %s", first.Name)
	}
	awaitSeat(guest)
	guest.Keys("Enter")
	host.Keys("Return")
	guest.AwaitMsg("tick")
	guest.Keys("ArrowUp")
	guest.Await("turn up", func(l desk.Line) bool { return l.Msg == "tick" && l.Moves[1] == "up" })
	guest.AwaitMsg("round")
	host.AwaitMsg("round")
	if there, here := ticksOf(host.Lines), ticksOf(guest.Lines); !slices.Equal(there, here) {
		t.Errorf("the host saw\n%q\nand the guest\n%q", there, here)
	}
	if foreign := tab.Eval[[]string](guest, `performance.getEntriesByType("resource").map(e => e.name).filter(url => !url.startsWith(origin))`); len(foreign) > 0 {
		t.Errorf("the page loaded %v", foreign)
	}
	if stderr := host.Quit(); stderr != "" {
		t.Errorf("the host said %s", stderr)
	}
}

func TestABrowserHostsOnARoomServerAndAGuestKeepsItsSeat(t *testing.T) {
	t.Parallel()
	listener, err := server.Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	go (&server.Server{Version: online.VersionOf("1.2.3"), Page: os.DirFS(site)}).Serve(ctx, listener) //nolint:errcheck // the pages show whether it serves
	chromium, url := tab.Launch(t), "http://"+listener.Addr().String()+"/"
	const settings = "reduced_motion = true\n[duel]\npreset = 'wrap'\napples = 0\n"
	host, guest := newTab(chromium, tab.Laptop, settings), newGuest(chromium, tab.Laptop, settings)
	host.Prepare(`document.hasFocus = () => true`)
	guest.Prepare(`document.hasFocus = () => true`)
	host.Play(url)
	newTwin(t, host, func(config *app.Config) {
		config.Host = func() (online.Venue, error) { return online.Venue{}, errors.ErrUnsupported }
	}).choose("Two players", "Invite a friend")
	host.Until(`location.pathname.length == 9`)
	link := tab.Eval[string](host, `origin + location.pathname`)

	// The guest begins on a static site.
	guest.Play(serve(t, http.FileServer(http.Dir(site))))
	newTwin(t, guest).choose("Two players", "Join")
	guest.Until(`document.activeElement.id == "field"`)
	guest.Type(link)
	guest.Keys("Enter")
	awaitSeat(guest)
	guest.Keys("Enter")
	host.Keys("Enter")
	before := guest.AwaitMsg("tick")
	guest.Run(`location.reload()`)
	guest.AwaitScreen("lobby")
	if after := guest.AwaitMsg("move"); after.Tick <= before.Tick {
		t.Errorf("after the reload the guest moved on tick %d", after.Tick)
	}
}
