package tab_test

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"snakeduel/internal/testkit/tab"
)

func readSite(t testing.TB, pattern string) []byte {
	found, _ := filepath.Glob(filepath.Join(site, pattern))
	if len(found) != 1 {
		t.Fatalf("%s is %v", pattern, found)
	}
	data, err := os.ReadFile(found[0])
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTheDownloadIsSmall(t *testing.T) {
	t.Parallel()
	if size := len(readSite(t, "index.html")) + len(readSite(t, "*.wasm.gz")); size > 2_500_000 {
		t.Errorf("the site has %d bytes", size)
	}
}

func awaitSentence(page *tab.Tab, part string) {
	page.Until(fmt.Sprintf(`document.body.innerText.includes(%q)`, part))
}

func TestAFailureGetsASentence(t *testing.T) {
	t.Parallel()
	page := tab.Launch(t, "disable-webgl2").NewTab(tab.Phone)
	page.Visit(serveSite(t))
	awaitSentence(page, "The game needs WebGL2")

	page, code := tab.Launch(t).NewTab(tab.Phone), readSite(t, "*.wasm.gz")
	for _, answer := range []http.HandlerFunc{
		http.NotFound,
		func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(code[:len(code)/2]) },
		func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<p>Please log in to this network") },
	} {
		routes := http.NewServeMux()
		routes.Handle("/{$}", http.FileServer(http.Dir(site)))
		routes.Handle("/", answer)
		url := serve(t, routes)
		page.Visit(url)
		page.Until(fmt.Sprintf(`location.href.startsWith(%q)`, url))
		awaitSentence(page, "The game could not be downloaded")
	}
}

// An old file with no word on caching is one that a browser keeps without asking.
func TestTheCodeIsCachedAndAnUpgradeIsSeenAtOnce(t *testing.T) {
	t.Parallel()
	var upgraded, halfway atomic.Bool
	var downloads atomic.Int32
	index, code, longAgo := readSite(t, "index.html"), readSite(t, "*.wasm.gz"), time.Now().AddDate(-1, 0, 0)
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/" && upgraded.Load():
			newer := regexp.MustCompile(`(game-|edition = ")\w+`).ReplaceAll(index, []byte("${1}newer"))
			http.ServeContent(w, r, "index.html", longAgo.Add(time.Hour), bytes.NewReader(newer))
		case r.URL.Path == "/":
			http.ServeContent(w, r, "index.html", longAgo, bytes.NewReader(index))
		case r.URL.Path == "/game-newer.wasm.gz":
			downloads.Add(1)
			w.Header().Set("Content-Encoding", "gzip") // as some servers do for that name
			_, _ = w.Write(code)
		default:
			downloads.Add(1)
			_, _ = w.Write(code[:len(code)/2])
			for w.(http.Flusher).Flush(); !halfway.Load() && r.Context().Err() == nil; {
				time.Sleep(10 * time.Millisecond)
			}
			_, _ = w.Write(code[len(code)/2:])
		}
	}))
	page := newTab(tab.Launch(t), tab.Phone, brief)
	page.Visit(url)
	page.Until(`bar.position > 0.4 && bar.position < 0.6`)
	halfway.Store(true)
	page.AwaitScreen("menu")
	for _, want := range []int32{1, 2} {
		page.Visit("about:blank")
		if page.Play(url); downloads.Load() != want {
			t.Fatalf("the code was downloaded %d times, want %d", downloads.Load(), want)
		}
		upgraded.Store(true)
	}
}

func TestLevelsOneToSevenPlayAsOnTheDesktop(t *testing.T) {
	t.Parallel()
	goTool := func(env []string, args ...string) string {
		command := exec.Command("go", args...)
		command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
		out, err := command.Output()
		if err != nil {
			t.Fatal(err)
		}
		return strings.TrimSpace(string(out))
	}
	want, dir := strings.Split(goTool(nil, "run", "./testdata/moves"), "\n"), t.TempDir()
	goTool([]string{"GOOS=js", "GOARCH=wasm"}, "build", "-trimpath", "-o", filepath.Join(dir, "moves.wasm"), "./testdata/moves")
	routes := http.NewServeMux()
	routes.Handle("/", http.FileServer(http.Dir(dir)))
	routes.Handle("/wasm_exec.js", http.FileServer(http.Dir(filepath.Join(goTool(nil, "env", "GOROOT"), "lib", "wasm"))))
	routes.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,"><script src="wasm_exec.js"></script><script>
			const go = new Go(), print = console.log; console.log = line => { print(line); window.printed = (window.printed ?? 0) + 1 }
			WebAssembly.instantiateStreaming(fetch("moves.wasm"), go.importObject).then(made => go.run(made.instance))</script>`)
	})
	page := tab.Launch(t).NewTab(tab.Phone)
	page.Visit(serve(t, routes))
	for line := range want {
		page.Until(fmt.Sprint("window.printed > ", line))
	}
	if page.Next(500 * time.Millisecond); len(want) < 7 || !slices.Equal(page.Other, want) {
		t.Errorf("in the browser:\n%s\non the desktop:\n%s", strings.Join(page.Other, "\n"), strings.Join(want, "\n"))
	}
}
