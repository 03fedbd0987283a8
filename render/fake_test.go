package render

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"
	"time"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/render/canvas"
)

// fakeBackend has a clock of its own, which only its drawing and the test move.
type fakeBackend struct {
	Report
	now        time.Time
	drawTime   time.Duration
	polls      int
	shown      []time.Time
	fullscreen []bool
	layout     map[input.Key]string

	noSpeaker, sounding bool
	opened, loaded      int
	played              []float32 // the volumes
	plates, developed   int
}

func (b *fakeBackend) Poll() *Report                  { b.polls++; return &b.Report }
func (b *fakeBackend) KeyName(key input.Key) string   { return b.layout[key] }
func (*fakeBackend) Copy(string)                      {}
func (*fakeBackend) Paste()                           {}
func (*fakeBackend) Size() (width, height int)        { return 800, 600 }
func (*fakeBackend) RefreshRate() int                 { return 60 }
func (b *fakeBackend) Draw(*canvas.Canvas)            { b.now = b.now.Add(b.drawTime) }
func (b *fakeBackend) Show()                          { b.shown = append(b.shown, b.now) }
func (b *fakeBackend) SetFullscreen(on bool)          { b.fullscreen = append(b.fullscreen, on) }
func (b *fakeBackend) LoadSound(view.CueKind, []byte) { b.loaded++ }
func (b *fakeBackend) CloseSpeaker()                  { b.sounding = false }
func (b *fakeBackend) NewPlate(_, _ int) Plate        { b.plates++; return b }
func (b *fakeBackend) Close()                         { b.plates-- }

func (b *fakeBackend) Play(_ view.CueKind, volume, _ float32) { b.played = append(b.played, volume) }

func (b *fakeBackend) OpenSpeaker() bool {
	b.opened++
	b.sounding = !b.noSpeaker
	return b.sounding
}

// Develop gives each frame a shade of its own.
func (b *fakeBackend) Develop(_ *canvas.Canvas, into *image.RGBA) {
	b.developed++
	b.now = b.now.Add(3 * ms)
	draw.Draw(into, into.Rect, image.NewUniform(color.Gray{uint8(b.developed)}), image.Point{}, draw.Src)
}

// fakeApp notes what it is told.
type fakeApp struct {
	view    view.View
	events  []input.Event
	frame   input.Frame
	elapsed time.Duration
	tick    time.Duration // 0 is none
	late    time.Duration // the most by which a tick was
	handle  func(input.Event)
}

func (a *fakeApp) Update(frame input.Frame, elapsed time.Duration) bool {
	a.view.Cues, a.frame, a.events = a.view.Cues[:0], frame, append(a.events, frame.Events...)
	if a.elapsed += elapsed; a.tick > 0 && a.elapsed%a.tick < elapsed {
		a.late = max(a.late, a.elapsed%a.tick)
	}
	for _, e := range frame.Events {
		a.handle(e)
	}
	return len(frame.Events) > 0 || a.view.Moving
}

func (a *fakeApp) View() *view.View    { return &a.view }
func (*fakeApp) Wake() <-chan struct{} { return nil }

func (a *fakeApp) NextTick() (time.Duration, bool) {
	return a.tick - a.elapsed%max(a.tick, 1), a.tick > 0
}

type rig struct {
	*fakeBackend
	t      *testing.T
	app    *fakeApp
	driver *Driver
}

// newRig has shown a still menu of those items.
func newRig(t *testing.T, labels ...string) rig {
	r := rig{t: t, fakeBackend: &fakeBackend{now: time.Unix(1, 0), drawTime: ms}, app: &fakeApp{handle: func(input.Event) {}}}
	r.app.view.Page = menu(labels...)
	var err error
	r.driver, err = NewDriver(r.fakeBackend, func() time.Time { return r.now }, func(view.Camera) (App, error) { return r.app, nil })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.driver.Close)
	r.driver.Step()
	return r
}

func menu(labels ...string) view.Page {
	page := view.Page{Layout: view.Library}
	for _, label := range labels {
		page.Items = append(page.Items, view.Item{Label: label})
	}
	return page
}

// run steps and waits as Driver.Run does, for that long.
func (r rig) run(span time.Duration) {
	for end := r.now.Add(span); r.now.Before(end); r.now = r.now.Add(max(r.driver.Idle(), 0)) {
		r.driver.Step()
	}
}

// place is a point of the last picture at which a click gives such an event.
func (r rig) place(kind input.Kind, item int) canvas.Vec {
	for y := float32(0); y < 600; y += 4 {
		for x := float32(0); x < 800; x += 4 {
			if e, _ := r.driver.scene.Click(canvas.V(x, y)); e.Kind == kind && e.Item == item {
				return canvas.V(x, y)
			}
		}
	}
	r.t.Fatalf("there is no target %d of kind %d", item, kind)
	return canvas.Vec{}
}

func (r rig) click(at canvas.Vec) {
	r.PointerDown(at)
	r.PointerUp()
}

// hears takes one step, and checks the events that the app got in it.
func (r rig) hears(want ...input.Event) {
	r.t.Helper()
	r.app.events = nil
	if r.driver.Step(); !slices.Equal(r.app.events, want) {
		r.t.Errorf("the app got %+v, want %+v", r.app.events, want)
	}
}
