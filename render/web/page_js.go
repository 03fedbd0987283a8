package web

import (
	"syscall/js"
	"time"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/render"
)

var (
	window    = js.Global()
	document  = window.Get("document")
	navigator = window.Get("navigator")
)

func element(id string) js.Value { return document.Call("getElementById", id) }

// Page is the document that the game is in. It implements render.Backend.
type Page struct {
	// Opened gets a file that the user has chosen or dropped, and gives the path for the app.
	Opened func(name string, data []byte) (path string)
	// Hidden is called once the app knows that it is out of sight. No more may ever run.
	Hidden func()

	screen
	speaker
	keys   keys
	field  field
	pads   gamepads
	report render.Report
	driver *render.Driver

	unseen, gone  bool
	events, frame signal
}

// signal wakes Run. Go runs it until it waits again before it returns to the browser, so what an
// event leads to still counts as the user's gesture.
type signal chan struct{}

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

// Open takes over the page, whose loader has found WebGL2.
func Open() *Page {
	p := &Page{events: make(signal, 1), frame: make(signal, 1)}
	p.openScreen()
	p.listenToPointers()
	p.listenToKeys()
	p.listenToField()
	p.listenToFiles()
	look := func(js.Value) { p.look() }
	p.on(window, "focus", look)
	p.on(window, "blur", look)
	p.on(document, "visibilitychange", look)
	p.on(window, "pagehide", func(js.Value) { p.gone = true; p.look() })
	p.on(window, "pageshow", func(js.Value) { p.gone = false; p.look() })
	p.look()
	return p
}

// on handles a kind of event, and has the app updated after each.
func (p *Page) on(target js.Value, kind string, handle func(event js.Value)) {
	target.Call("addEventListener", kind, p.callback(handle), map[string]any{"passive": false})
}

// callback is a function for the browser to call, for as long as the page lasts.
func (p *Page) callback(handle func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		p.events.raise()
		return nil
	})
}

func prevent(event js.Value) { event.Call("preventDefault") }

// look notes whether anyone can see the game, or type to it.
func (p *Page) look() {
	p.unseen = p.gone || document.Get("hidden").Bool()
	p.report.Minimised, p.report.Unfocused = p.unseen || p.lost, !document.Call("hasFocus").Bool()
}

// Run shows an app for as long as the page lasts. It returns only if the app does not start.
func (p *Page) Run(start func(view.Camera) (render.App, error)) (err error) {
	var app render.App
	p.driver, err = render.NewDriver(p, time.Now, func(camera view.Camera) (_ render.App, err error) {
		app, err = start(camera)
		return app, err
	})
	if err != nil {
		return err
	}
	askForFrame := window.Get("requestAnimationFrame").Call("bind", window, js.FuncOf(func(js.Value, []js.Value) any {
		p.frame.raise()
		return nil
	}))
	asked, unseen := false, false
	for timer := time.NewTimer(0); ; timer.Reset(p.driver.Patience()) {
		step := p.driver.Advance
		select {
		case <-p.frame:
			asked, step = false, p.driver.Frame
		case <-p.events:
		case <-app.Wake():
		case <-timer.C:
		}
		step()
		p.field.follow(app.View().Typing)
		if p.unseen && !unseen {
			p.Hidden()
		}
		if unseen = p.unseen; !asked && p.driver.WantsFrame() {
			asked = true
			askForFrame.Invoke()
		}
	}
}

// Poll implements render.Backend.
func (p *Page) Poll() *render.Report {
	p.pads.read(p.report.Pads[:])
	return &p.report
}

// KeyName implements render.Backend.
func (p *Page) KeyName(key input.Key) string { return p.keys.labels[key] }
