package tab

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"snakeduel/internal/testkit/desk"
)

// patience is for a machine that is busy, and draws in software.
const patience = 60 * time.Second

// Device is a screen, in CSS pixels.
type Device struct {
	Width, Height int
	Density       float64
	Touchscreen   bool
}

// Small, coarse screens, since every pixel costs.
var (
	Laptop = Device{Width: 640, Height: 480, Density: 0.5}
	Phone  = Device{Width: 360, Height: 640, Density: 0.5, Touchscreen: true}
)

const plainHost = "snake.test"

// Plain gives a URL on 127.0.0.1 a name that the browser does not trust. As on a home network, the
// page then lacks all that is kept for https.
func Plain(url string) string { return strings.Replace(url, "127.0.0.1", plainHost, 1) }

// Browser is a Chromium with an empty profile, until the end of a test.
type Browser struct {
	t   testing.TB
	ctx context.Context
}

// Launch starts the chromium on PATH. It can reach nothing but 127.0.0.1.
func Launch(t testing.TB, flags ...string) *Browser {
	t.Helper()
	program, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal("these tests need chromium on PATH, which make test installs")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("host-resolver-rules", "MAP "+plainHost+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	for _, flag := range append(flags, "enable-unsafe-swiftshader", "disable-quic", "disable-component-update", "no-proxy-server") {
		options = append(options, chromedp.Flag(flag, true))
	}
	// By default it is killed when the starting thread ends, as any does that a computer player has thought on.
	options = append(options, chromedp.ModifyCmdFunc(func(*exec.Cmd) {}))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	ctx, stop := chromedp.NewContext(allocator)
	t.Cleanup(stop)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	return &Browser{t, ctx}
}

// Tab is a page whose console is being read.
type Tab struct {
	Device
	Lines []desk.Line // of the event log, as far as it has been read
	Other []string    // the rest of the console
	Close func()

	t       testing.TB
	ctx     context.Context
	console chan string
}

// NewTab opens an empty one, in a window of its own.
func (b *Browser) NewTab(device Device) *Tab {
	b.t.Helper()
	ctx, stop := chromedp.NewContext(b.ctx, chromedp.WithNewWindow(true))
	b.t.Cleanup(stop)
	tab := &Tab{Close: stop, t: b.t, ctx: ctx, console: make(chan string, 1<<16)}
	tab.Resize(device)
	messages := chromedp.Console(ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			tab.console <- message.Text
		}
	}()
	return tab
}

// Do runs chromedp's actions.
func (tab *Tab) Do(actions ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	tab.check(chromedp.Do(tab.ctx, actions...))
}

// Call sends a command of the DevTools protocol.
func Call[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	result, err := chromedp.Call(tab.ctx, command, params)
	tab.check(err)
	return result
}

// Eval gives the value of a script, or of the promise that is its value.
func Eval[T any](tab *Tab, script string) T {
	tab.t.Helper()
	value, err := chromedp.Run(tab.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	tab.check(err)
	return value
}

// Run runs a script for its effect.
func (tab *Tab) Run(script string) {
	tab.t.Helper()
	Eval[bool](tab, "{"+script+"}; true")
}

// Prepare runs a script at the start of every page that is loaded from now on.
func (tab *Tab) Prepare(script string) {
	tab.t.Helper()
	Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// Resize makes the tab that of another device, or of one that has been turned.
func (tab *Tab) Resize(to Device) {
	tab.t.Helper()
	options := []chromedp.EmulateViewportOption{chromedp.EmulateScale(to.Density)}
	if tab.Device = to; to.Touchscreen {
		options = append(options, chromedp.EmulateTouch, chromedp.EmulateMobile)
	}
	tab.Do(chromedp.EmulateViewport(int64(to.Width), int64(to.Height), options...))
}

// Visit loads a page with its event log on, and does not wait for the game.
func (tab *Tab) Visit(url string) {
	tab.t.Helper()
	Call(tab, page.Navigate, page.NavigateParams{URL: url + "?log"})
}

// Play loads the game, and waits for its first picture.
func (tab *Tab) Play(url string) {
	tab.t.Helper()
	tab.Visit(url)
	tab.AwaitScreen("menu")
	tab.Until(`document.getElementById("status").hidden`)
}

// Until waits for a script to be true, in whatever page is loaded by then.
func (tab *Tab) Until(script string) {
	tab.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		met, err := chromedp.Run(tab.ctx, chromedp.Evaluate[bool]("Boolean("+script+")"))
		if met {
			return
		} else if time.Now().After(deadline) {
			tab.fail(fmt.Sprintf("%s never held (%v)", script, err))
		}
	}
}

// Next reads one more line of the event log, if one comes in that time.
func (tab *Tab) Next(wait time.Duration) (line desk.Line, ok bool) {
	for timeout := time.After(wait); ; {
		select {
		case <-timeout:
			return line, false
		case text := <-tab.console:
			if json.Unmarshal([]byte(text), &line) == nil {
				tab.Lines = append(tab.Lines, line)
				return line, true
			}
			tab.Other = append(tab.Other, text)
		}
	}
}

// Await reads on to the next line that matches.
func (tab *Tab) Await(what string, matches func(desk.Line) bool) desk.Line {
	tab.t.Helper()
	for deadline := time.Now().Add(patience); ; {
		if line, ok := tab.Next(time.Until(deadline)); !ok {
			tab.fail("there was no " + what)
		} else if matches(line) {
			return line
		}
	}
}

// AwaitMsg reads on to the next line of that kind.
func (tab *Tab) AwaitMsg(msg string) desk.Line {
	tab.t.Helper()
	return tab.Await(msg+" line", func(l desk.Line) bool { return l.Msg == msg })
}

// AwaitScreen reads on until that screen is shown.
func (tab *Tab) AwaitScreen(name string) desk.Line {
	tab.t.Helper()
	return tab.Await("screen "+name, func(l desk.Line) bool { return l.Msg == "screen" && l.Name == name })
}

// Screenshot is a PNG file.
func (tab *Tab) Screenshot() []byte {
	tab.t.Helper()
	file, err := chromedp.Run(tab.ctx, chromedp.CaptureScreenshot())
	tab.check(err)
	return file
}

func (tab *Tab) check(err error) {
	if tab.t.Helper(); err != nil {
		tab.fail(err.Error())
	}
}

func (tab *Tab) fail(why string) {
	tab.t.Helper()
	for range len(tab.console) {
		tab.Next(time.Millisecond)
	}
	for _, line := range tab.Lines[max(len(tab.Lines)-8, 0):] {
		why += fmt.Sprint("\n", line.Msg, " ", line.Name, line.Text)
	}
	tab.t.Fatal(why + "\n" + strings.Join(tab.Other, "\n"))
}
