package tab_test

import (
	"fmt"
	"image"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"snakeduel/internal/app"
	_ "snakeduel/internal/cli" // so that a change to the game makes the cached results stale
	"snakeduel/internal/input"
	"snakeduel/internal/online"
	"snakeduel/internal/records"
	"snakeduel/internal/testkit/apptest"
	"snakeduel/internal/testkit/desk"
	"snakeduel/internal/testkit/tab"
	"snakeduel/render/canvas"
	"snakeduel/render/scene"
)

// site is the folder of a fresh build.
var site string

func TestMain(m *testing.M) {
	var err error
	if site, err = os.MkdirTemp("", "snakeduel-site-"); err != nil {
		log.Fatal(err)
	}
	if out, err := exec.Command("go", "run", "snakeduel/internal/tools/site", "../../site/page/index.html", site).CombinedOutput(); err != nil {
		log.Fatalf("%v\n%s", err, out)
	}
	m.Run()
	_ = os.RemoveAll(site) // it is in the system's temporary folder
}

// serve puts a handler in a folder of a server, and gives that folder's URL.
func serve(t testing.TB, handler http.Handler) string {
	const folder = "/some/folder"
	server := httptest.NewServer(http.StripPrefix(folder, handler))
	t.Cleanup(server.Close)
	return tab.Plain(server.URL) + folder + "/"
}

func serveSite(t testing.TB) string {
	for _, sources := range []string{"../../browser", "../../site/page", "../../tools/site", "../../../render/web"} {
		_, _ = os.ReadDir(sources) // so that a change there makes the cached results stale, too
	}
	return serve(t, http.FileServer(http.Dir(site)))
}

// brief is settings under which a snake that is left alone soon loses the match.
const brief = "reduced_motion = true\n[duel]\npreset = 'versus'\nsize = '11x11'\nrounds = 1\n"

// unhurried leaves a busy machine time to steer.
const unhurried = brief + "pace = '400ms'\n"

// newTab has those settings, unless others have been stored.
func newTab(browser *tab.Browser, device tab.Device, settings string) *tab.Tab {
	page := browser.NewTab(device)
	page.Prepare(fmt.Sprintf(`localStorage["snakeduel/settings.toml"] ??= %q`, "0 version = 1\n"+settings))
	return page
}

func play(t testing.TB, device tab.Device, settings string) *tab.Tab {
	page := newTab(tab.Launch(t), device, settings)
	page.Play(serveSite(t))
	return page
}

func stored(page *tab.Tab, name string) string {
	_, text, _ := strings.Cut(tab.Eval[string](page, `localStorage["snakeduel/`+name+`"] ?? ""`), " ")
	return text
}

func storedRecords(t testing.TB, page *tab.Tab) records.Ledger {
	ledger, err := records.DecodeLedger([]byte(stored(page, "records.json")))
	if err != nil {
		t.Fatal(err)
	}
	return ledger
}

func linesOf(page *tab.Tab, msg string) []desk.Line {
	return slices.DeleteFunc(slices.Clone(page.Lines), func(l desk.Line) bool { return l.Msg != msg })
}

// twin is the same app with no window, from which a test learns where things are on the screen.
type twin struct {
	*apptest.Player
	page *tab.Tab
}

type anyBrowser struct{ app.Browser }

func (anyBrowser) CanFillScreen() bool { return true }

type stillKeys struct{}

func (stillKeys) Label(key input.Key) string { return key.String() }
func (stillKeys) Lit(input.Key) bool         { return false }

func newTwin(t testing.TB, page *tab.Tab, options ...func(*app.Config)) twin {
	return twin{apptest.New(t, append(options, func(config *app.Config) {
		config.Browser = anyBrowser{}
		config.Dial = func(online.Link, func()) online.Conn { panic("a twin only offers rooms") }
	})...), page}
}

// boxOf is around all the points at which a click gives a wanted event.
func (w twin) boxOf(wanted func(input.Event) bool) (box image.Rectangle) {
	s := scene.New(stillKeys{})
	s.Device = scene.Device{Density: 1, Handheld: w.page.Touchscreen, Touch: w.page.Touchscreen}
	s.Draw(w.View(), w.page.Width, w.page.Height)
	for y := range w.page.Height {
		for x := range w.page.Width {
			if e, _ := s.Click(canvas.V(float32(x), float32(y))); wanted(e) {
				box = box.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return box
}

// find is a point in the item with that label, or in the leftmost.
func (w twin) find(label string) image.Point {
	w.T.Helper()
	box := w.boxOf(func(e input.Event) bool { return e.Kind == input.Clicked && w.View().Items[e.Item].Label == label })
	if box.Empty() {
		w.T.Fatalf("the screen %s does not show %q", w.View().Screen, label)
	}
	return box.Min.Add(image.Pt(box.Dx()/8, box.Dy()/2)) // clear of a value's arrows
}

// choose taps or clicks items, one after another.
func (w twin) choose(labels ...string) {
	w.T.Helper()
	for _, label := range labels {
		w.page.Point(w.find(label))
		w.Choose(label)
	}
}
