package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/render"
)

const stubGIF = "GIF89a, newly drawn"

// stubDisplay opens for one frame, and for what play does.
type stubDisplay struct {
	fails  bool
	opened bool
	play   func(render.App)
}

func (d *stubDisplay) Run(_ context.Context, _ *view.Window, start func(view.Camera) (render.App, error)) error {
	if d.opened = true; d.fails {
		return errors.New("no display")
	}
	a, err := start(nil)
	if err == nil {
		a.Update(input.Frame{}, 0)
	}
	if err == nil && d.play != nil {
		d.play(a)
	}
	return err
}

func (d *stubDisplay) Export(context.Context, view.Film, func(float32)) ([]byte, error) {
	if d.opened = true; d.fails {
		return nil, errors.New("no display")
	}
	return []byte(stubGIF), nil
}

func (d *stubDisplay) run(ctx context.Context, line string) (status int, stderr string) {
	var errs strings.Builder
	status = Run(ctx, strings.Fields(line), Env{Stdout: io.Discard, Stderr: &errs, Display: d})
	return status, errs.String()
}

func mustRun(t *testing.T, line string) {
	t.Helper()
	if status, stderr := new(stubDisplay).run(t.Context(), line); status != 0 {
		t.Fatalf("%s: %s", line, stderr)
	}
}

func noErrors(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func contents(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

// inScratchFolder moves to a folder with a home and the replay m.json.
func inScratchFolder(t *testing.T) {
	t.Helper()
	sample := contents(sampleReplay)
	t.Chdir(t.TempDir())
	t.Setenv("SNAKEDUEL_HOME", "home")
	noErrors(t, os.WriteFile("m.json", []byte(sample), 0o600), os.Mkdir("home", 0o700))
}

func TestAnOutputDestroysNoOtherKindOfFile(t *testing.T) {
	inScratchFolder(t)
	mustRun(t, "play --log old.log")
	noErrors(t, os.Symlink("m.json", "soft"), os.Link("m.json", "hard"), os.WriteFile("home/settings.toml", nil, 0o600),
		os.WriteFile("notes.txt", []byte("Buy apples."), 0o600), os.WriteFile("old.gif", []byte("GIF87a"), 0o600),
		os.WriteFile("server.log", []byte(`{"time":"2027-01-02T09:00:00Z","level":"INFO","msg":"listening"}`+"\n"), 0o600))
	for line, want := range map[string]string{
		"replay m.json --log m.json":             "reads that file",
		"replay m.json --gif ./m.json":           "reads that file",
		"replay m.json --gif soft":               "reads that file",
		"replay soft --log hard":                 "reads that file",
		"play --log home/settings.toml":          "reads that file",
		"play --log home/records.json":           "reads that file",
		"play --log notes.txt":                   "not a Snake Duel log",
		"play --log server.log":                  "not a Snake Duel log",
		"play --log old.gif":                     "not a Snake Duel log",
		"play --log home":                        "a folder",
		"replay m.json --gif notes.txt":          "not a GIF",
		"replay m.json --gif old.log":            "not a GIF",
		"replay m.json --gif notes.txt/film.gif": "no folder notes.txt",
	} {
		path := line[strings.LastIndex(line, " ")+1:]
		before, display := contents(path), new(stubDisplay)
		if status, stderr := display.run(t.Context(), line); status != 1 || !strings.Contains(stderr, want) || display.opened || contents(path) != before {
			t.Errorf("%s: status %d, opened %v, %s", line, status, display.opened, stderr)
		}
	}
}

func TestAnOutputReplacesItsOwnKindOnceTheWorkCanStart(t *testing.T) {
	inScratchFolder(t)
	defer syscall.Umask(syscall.Umask(0o077))
	for _, command := range []string{"--log ", "play --log ", "replay m.json --log ", "replay m.json --gif "} {
		dir := t.TempDir()
		link, file, empty := filepath.Join(dir, "link"), filepath.Join(dir, "file"), filepath.Join(dir, "empty")
		noErrors(t, os.Symlink("file", link), os.WriteFile(empty, nil, 0o600))
		(&stubDisplay{fails: true}).run(t.Context(), command+link)
		if entries, _ := os.ReadDir(dir); len(entries) != 2 {
			t.Errorf("%s: without a display it made %v", command, entries)
		}
		mustRun(t, command+empty)
		mustRun(t, command+link)
		old := contents(file) + strings.Repeat("old", 1000)
		noErrors(t, os.WriteFile(file, []byte(old), 0))
		if (&stubDisplay{fails: true}).run(t.Context(), command+link); contents(file) != old {
			t.Errorf("%s: without a display it touched the file", command)
		}
		mustRun(t, command+link)
		_, err := os.Readlink(link)
		if info, _ := os.Stat(file); err != nil || info.Mode() != 0o600 || info.Size() == 0 || strings.Contains(contents(file), "oldold") {
			t.Errorf("%s: %v, %v, %.80q", command, err, info.Mode(), contents(file))
		}
	}
}

func TestAnOutputMayBeAPipeOrADevice(t *testing.T) {
	inScratchFolder(t)
	noErrors(t, syscall.Mkfifo("pipe", 0o600))
	for command, want := range map[string]string{"play --log ": `"msg":"screen"`, "replay m.json --gif ": stubGIF} {
		mustRun(t, command+os.DevNull)
		read := make(chan string)
		go func() { read <- contents("pipe") }()
		mustRun(t, command+"pipe")
		if got := <-read; !strings.Contains(got, want) {
			t.Errorf("%spipe: got %q", command, got)
		}
	}
}

func TestAnOutputToStdoutAddsToTheFileThatThisIs(t *testing.T) {
	inScratchFolder(t)
	noErrors(t, os.WriteFile("all", []byte("earlier "), 0o600))
	file, err := os.OpenFile("all", os.O_WRONLY|os.O_APPEND, 0)
	noErrors(t, err)
	defer file.Close()
	defer func(before *os.File) { os.Stdout = before }(os.Stdout)
	os.Stdout = file
	mustRun(t, fmt.Sprint("replay m.json --gif /dev/fd/", file.Fd()))
	if got := contents("all"); got != "earlier "+stubGIF {
		t.Errorf("got %q", got)
	}
}

func TestAnInterruptEndsTheWaitForAPipe(t *testing.T) {
	inScratchFolder(t)
	for i, line := range []string{"replay %d --check", "play --log %d", "replay m.json --gif %d"} {
		noErrors(t, syscall.Mkfifo(fmt.Sprint(i), 0o600))
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		if status, stderr := new(stubDisplay).run(ctx, fmt.Sprintf(line, i)); status != 1 || !strings.Contains(stderr, "interrupted") {
			t.Errorf("%s: status %d, %s", line, status, stderr)
		}
		cancel()
	}
}

func TestAReplayMayComeThroughAPipe(t *testing.T) {
	inScratchFolder(t)
	noErrors(t, syscall.Mkfifo("pipe", 0o600))
	sample := contents("m.json")
	go func() { _ = os.WriteFile("pipe", []byte(sample), 0) }()
	wantRun(t, 0, "Ada beat Level 3", "replay", "pipe", "--check")
}

func TestQuittingWithAResultUnsavedFails(t *testing.T) {
	inScratchFolder(t)
	t.Setenv("SNAKEDUEL_HOME", "m.json")
	display := &stubDisplay{play: func(a render.App) {
		for range 3000 { // both snakes go straight on, until the match is over
			a.Update(input.Frame{}, 10*time.Millisecond)
		}
	}}
	status, stderr := display.run(t.Context(), "duel --rules versus --length 4,9 --rounds 1")
	if status != 1 || !strings.Contains(stderr, "Lost: the result of Blue") {
		t.Errorf("status %d, %s", status, stderr)
	}
}
