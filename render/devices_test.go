package render

import (
	"slices"
	"testing"
	"time"

	"snakeduel/internal/input"
	"snakeduel/internal/testkit/sketch"
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

func clicked(item int) input.Event { return input.Event{Kind: input.Clicked, Item: item} }
func typed(char rune) input.Event  { return input.Event{Kind: input.Typed, Char: char} }

func TestKeysAndCharactersKeepTheirOrder(t *testing.T) {
	r := newRig(t, "a")
	r.KeyDown('A', false)
	r.Type('a')
	r.KeyRepeat('A')
	r.Type('a')
	r.KeyRepeat(input.KeyBackspace)
	r.Type('é')
	r.KeyDown(input.KeyEnter, true)
	r.Drop("file")
	r.hears(typed('a'), typed('a'), input.Press('A'), input.Event{Kind: input.KeyPressed, Key: input.KeyBackspace, Repeat: true}, typed('é'),
		input.Event{Kind: input.KeyPressed, Key: input.KeyEnter, Alt: true}, input.Event{Kind: input.FileDropped, Path: "file"})
	r.hears()
}

func TestEveryClickOfAPollCountsWhereItHappened(t *testing.T) {
	r := newRig(t, "a", "b", "c")
	first, last := r.place(input.Clicked, 0), r.place(input.Clicked, 2)
	for range 500 {
		r.click(last)
		r.click(first)
		r.click(canvas.V(1, 1))
	}
	r.PointerMove(first)
	r.PointerMove(last)
	r.now = r.now.Add(time.Second)
	r.hears(append(slices.Repeat([]input.Event{clicked(2), clicked(0)}, 500), input.Event{Kind: input.Pointed, Item: 2})...)
	if r.app.elapsed != time.Second+r.drawTime {
		t.Errorf("%v passed", r.app.elapsed)
	}
	r.PointerMove(last)
	r.hears()
}

func TestAClickLandsOnTheScreenThatTheOneBeforeOpened(t *testing.T) {
	r := newRig(t, "a", "b", "c")
	r.app.handle = func(input.Event) { r.app.view.Page = menu() }
	item := r.place(input.Clicked, 2)
	r.click(item)
	r.click(item)
	r.hears(clicked(2))
}

func TestADragFollowsTheTimelineUntilItsRelease(t *testing.T) {
	r := newRig(t)
	stage := view.Still(newMatch(t))
	stage.Insight = &view.Insight{Chances: make([]float32, 101)}
	r.app.view.Page, r.Exposed = view.Page{Layout: view.Gallery, Stage: stage}, true
	r.run(time.Second)
	r.PointerDown(r.place(input.Scrubbed, 0))
	r.driver.Step()
	r.PointerMove(canvas.V(2000, 0))
	r.hears(input.Event{Kind: input.Scrubbed, Tick: 100})
	r.PointerUp()
	r.PointerMove(canvas.V(-10, 0))
	r.hears()
}

func TestFractionsOfANotchAddUp(t *testing.T) {
	r := newRig(t, "a")
	r.Wheel(0.75)
	r.hears()
	r.Wheel(0.75)
	r.Wheel(0.5)
	r.Wheel(-3)
	scrolled := func(step int) input.Event { return input.Event{Kind: input.Scrolled, Step: step} }
	r.hears(scrolled(1), scrolled(1), scrolled(-3))
}

func TestATapGlowsAndAHeldKeyStaysLit(t *testing.T) {
	r := newRig(t, "a")
	keys := &r.driver.devices.keyboard
	r.KeyDown('W', false)
	r.KeyUp('W')
	r.KeyDown('S', false)
	if r.run(glow / 2); !keys.Lit('W') || !keys.Lit('S') || keys.Lit('A') {
		t.Error("just the keys pressed must be lit")
	}
	if r.run(time.Second); keys.Lit('W') || !keys.Lit('S') {
		t.Error("just the held key must stay lit")
	}
	r.Unfocused = true
	if r.driver.Step(); keys.Lit('S') {
		t.Error("its release would go to another window")
	}
}

func TestLabelsFollowTheLayout(t *testing.T) {
	r := newRig(t, "a")
	keys := &r.driver.devices.keyboard
	r.layout = map[input.Key]string{'W': "z", '1': "&"}
	for key, want := range map[input.Key]string{'W': "Z", '1': "1", 'Q': "Q", input.KeyEscape: "Esc", input.KeyTab: "Tab"} {
		if got := keys.Label(key); got != want {
			t.Errorf("%v is %q, want %q", key, got, want)
		}
	}
	r.layout['W'], r.Unfocused = "ц", true
	if r.driver.Step(); keys.Label('W') != "Ц" {
		t.Error("a change of layout in another window is not seen")
	}
}

func newMatch(t *testing.T) match.Match {
	m, err := match.New(sketch.LapRules(), 1)
	if err != nil {
		t.Fatal(err)
	}
	return m
}
