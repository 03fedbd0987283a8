package tab_test

import (
	"bytes"
	"image/gif"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"

	"snakeduel/internal/replay"
	"snakeduel/internal/testkit/desk"
	"snakeduel/internal/testkit/tab"
	"snakeduel/match"
)

func TestAReloadInMidMatch(t *testing.T) {
	t.Parallel()
	page := play(t, tab.Laptop, "reduced_motion = true\n[solo]\nwrap = true\n")
	newTwin(t, page).choose("Solo")
	page.Keys("ArrowRight")
	page.Await("third tick", func(l desk.Line) bool { return l.Tick == 3 })
	page.Run(`dispatchEvent(new KeyboardEvent("keydown", {code: "KeyM", key: "m"})); location.reload()`)
	page.AwaitScreen("menu")
	ticks := linesOf(page, "tick")
	last := ticks[len(ticks)-1]
	page.Keys("ArrowDown", "Enter")
	page.AwaitScreen("paused")
	page.Keys("Enter")
	// A closing page's last lines may not reach the console.
	if next := page.AwaitMsg("tick"); next.Tick <= last.Tick || next.Heads[0][1] != last.Heads[0][1] {
		t.Errorf("tick %d at %v follows tick %d at %v", next.Tick, next.Heads, last.Tick, last.Heads)
	}
	if settings := stored(page, "settings.toml"); !strings.Contains(settings, "mute = true") {
		t.Errorf("the last change is not in the settings:\n%s", settings)
	}
}

func TestFullOrDeniedStorageIsSaidOnce(t *testing.T) {
	t.Parallel()
	for cause, script := range map[string]string{
		"full":       `for (let size = 1 << 22, n = 0; size; ) try { localStorage[n++] = "x".repeat(size) } catch { size >>= 1 }`,
		"turned off": `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("Denied", "SecurityError") }})`,
	} {
		page := tab.Launch(t).NewTab(tab.Laptop)
		page.Prepare(script)
		page.Play(serveSite(t))
		page.Keys("KeyM", "Enter", "ArrowUp")
		page.AwaitMsg("round")
		page.Keys("KeyM")
		page.Next(300 * time.Millisecond)
		if said := linesOf(page, "error"); len(said) != 1 || !strings.Contains(said[0].Text, "this browser: its storage is "+cause) {
			t.Errorf("of storage that is %s it said %v", cause, said)
		}
		page.Close()
	}
}

func TestTwoTabsLoseNothing(t *testing.T) {
	t.Parallel()
	chromium, url := tab.Launch(t), serveSite(t)
	pages := []*tab.Tab{newTab(chromium, tab.Phone, brief), newTab(chromium, tab.Phone, brief)}
	for _, page := range pages {
		page.Prepare(`document.hasFocus = () => true`)
		page.Play(url)
	}
	// On one signal, each changes a setting of its own and starts a match, which both lose on the same tick.
	for i, keys := range []string{`["KeyM", "Enter", "ArrowUp"]`, `["ArrowRight", "Enter", "ArrowUp"]`} {
		pages[i].Run(`addEventListener("message", () => ` + keys + `.forEach(code => dispatchEvent(new KeyboardEvent("keydown", {code}))))
			window.signal = new BroadcastChannel("go"); signal.onmessage = () => postMessage(0)`)
	}
	pages[0].Run(`new BroadcastChannel("go").postMessage(0)`)
	for _, page := range pages {
		page.AwaitMsg("round")
	}
	pages[0].Until(`Object.keys(localStorage).filter(key => key.includes("/replays/")).length == 2 &&
		!Object.keys(localStorage).some(key => /results|unfinished|locks/.test(key))`)
	if recent := storedRecords(t, pages[0]).Recent; len(recent) != 2 {
		t.Errorf("the records have %d matches", len(recent))
	}
	if settings := stored(pages[0], "settings.toml"); !strings.Contains(settings, "mute = true") || !strings.Contains(settings, "level = 2") {
		t.Errorf("a change is not in the settings:\n%s", settings)
	}
}

// downloaded waits for a file in dir, and gives its contents.
func downloaded(t *testing.T, dir, pattern string) []byte {
	for began := time.Now(); time.Since(began) < 3*time.Minute; time.Sleep(50 * time.Millisecond) {
		if found, _ := filepath.Glob(filepath.Join(dir, pattern)); found != nil {
			if data, _ := os.ReadFile(found[0]); len(data) > 0 {
				return data
			}
		}
	}
	t.Fatalf("no %s was downloaded", pattern)
	return nil
}

func TestReplaysAndGIFsAreTheDesktopsFiles(t *testing.T) {
	t.Parallel()
	page, dir := play(t, tab.Laptop, brief), t.TempDir()
	tab.Call(page, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir})
	page.Keys("Enter", "ArrowUp")
	page.AwaitMsg("round")
	played := len(linesOf(page, "tick"))
	page.Run(`location.reload()`)
	page.AwaitScreen("menu")
	page.Until(`document.getElementById("status").hidden`)
	newTwin(t, page).choose("Replays")
	page.Keys("KeyF")
	if saved, err := replay.Decode(downloaded(t, dir, "*"+replay.Extension)); err != nil || saved.Ticks(1) != match.Tick(played) {
		t.Errorf("the file is not the replay of %d ticks: %v", played, err)
	}

	page.Keys("Enter")
	page.AwaitScreen("playing")
	page.Keys("KeyP", "KeyF")
	film, err := gif.DecodeAll(bytes.NewReader(downloaded(t, dir, "*.gif")))
	if err != nil {
		t.Fatal(err)
	}
	if first := film.Image[0]; len(film.Image) < played || first.Palette.Convert(blue) != blue {
		t.Errorf("the GIF has %d frames, and %v for the snake", len(film.Image), first.Palette.Convert(blue))
	}

	page.Keys("Escape")
	page.AwaitScreen("replays")
	page.Open("../../replay/testdata/v1-versus.snakeduel")
	page.AwaitScreen("playing")
	page.Open("doc.go")
	if said := page.AwaitMsg("error").Text; said != "doc.go: this is not a Snake Duel replay file" {
		t.Errorf("of another file it said %q", said)
	}
}
