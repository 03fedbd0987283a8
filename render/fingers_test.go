package render

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"snakeduel/internal/input"
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
	"snakeduel/render/scene"
)

// touching gives fingers on a phone's picture of a view.
func touching(v *view.View, width, height int) *fingers {
	s := scene.New(&keyboard{name: func(input.Key) string { return "" }, labels: map[input.Key]string{}})
	s.Handheld, s.Touch = true, true
	s.Draw(v, width, height)
	return &fingers{scene: s, touches: map[int]finger{}}
}

func inPlay() *view.View {
	m, _ := match.New(match.Clash.Rules(), 1)
	stage := view.Still(m)
	stage.Phase = view.Playing
	return &view.View{Page: view.Page{Layout: view.Arena, Stage: stage}}
}

// stroke draws a finger through points, a pixel or two at a time, and gives the events.
func (f *fingers) stroke(points ...canvas.Vec) (events []input.Event) {
	const id = 1
	note := func(e input.Event, ok bool) {
		if ok {
			events = append(events, e)
		}
	}
	note(f.down(id, points[0]))
	for i, to := range points[1:] {
		steps := max(int(to.Sub(points[i]).Len()/2), 1)
		for step := range steps {
			note(f.move(id, points[i].Towards(to, float32(step+1)/float32(steps))))
		}
	}
	note(f.up(id, points[len(points)-1]))
	return events
}

func dirsOf(events []input.Event) (dirs []match.Dir) {
	for _, e := range events {
		dirs = append(dirs, e.Dir)
	}
	return dirs
}

func TestInAPuzzleAFingerMakesOneMoveAndNoDoubtfulOne(t *testing.T) {
	v, solving := canvas.V, inPlay()
	solving.Layout, solving.Puzzle = view.Solving, &view.Puzzle{Turns: 3}
	for name, c := range map[string]struct {
		path []canvas.Vec
		want []match.Dir
	}{
		"a hook":   {[]canvas.Vec{v(300, 300), v(300, 240), v(360, 240)}, []match.Dir{match.Up}},
		"a slant":  {[]canvas.Vec{v(300, 300), v(340, 338)}, nil},
		"a wobble": {[]canvas.Vec{v(300, 300), v(285, 300)}, nil},
	} {
		if got := dirsOf(touching(solving, 640, 360).stroke(c.path...)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestSwipes(t *testing.T) {
	v := canvas.V
	for name, c := range map[string]struct {
		path []canvas.Vec
		want []match.Dir
	}{
		"a long swipe is one turn":       {[]canvas.Vec{v(100, 200), v(300, 210)}, []match.Dir{match.Right}},
		"one gesture makes a U-turn":     {[]canvas.Vec{v(200, 200), v(200, 160), v(150, 160)}, []match.Dir{match.Up, match.Left}},
		"a lifting thumb's hook is none": {[]canvas.Vec{v(200, 200), v(200, 120), v(212, 118)}, []match.Dir{match.Up}},
		"a slanted flick counts":         {[]canvas.Vec{v(200, 200), v(228, 224)}, []match.Dir{match.Right}},
		"a short flick counts":           {[]canvas.Vec{v(200, 200), v(200, 211)}, []match.Dir{match.Down}},
		"a tap steers nowhere":           {[]canvas.Vec{v(200, 200), v(202, 201)}, nil},
	} {
		if got := dirsOf(touching(inPlay(), 640, 360).stroke(c.path...)); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestASwipeTurnsBeforeTheFingerLifts(t *testing.T) {
	f := touching(inPlay(), 640, 360)
	f.down(1, canvas.V(100, 200))
	if e, ok := f.move(1, canvas.V(100, 200-firstSwipe)); !ok || e.Dir != match.Up {
		t.Errorf("got %+v, %v", e, ok)
	}
}

func TestNoCrookedSwipeIsLostOrMistaken(t *testing.T) {
	random, f := rand.New(rand.NewPCG(1, 1)), touching(inPlay(), 640, 360)
	for range 1000 {
		want, start := match.Dirs[random.IntN(4)], canvas.V(100+300*random.Float32(), 100+100*random.Float32())
		angle := float32(want-1+4)*math.Pi/2 + (random.Float32()-0.5)*math.Pi/2.5
		if got := dirsOf(f.stroke(start, start.Along(canvas.Unit(angle), 10+90*random.Float32()))); !slices.Equal(got, []match.Dir{want}) {
			t.Fatalf("a swipe %v gave %v", want, got)
		}
	}
}

func TestTwoPeopleSwipeAtOnceEachOnTheirHalf(t *testing.T) {
	for _, c := range []struct {
		width, height int
		starts        [2]canvas.Vec
	}{{1024, 768, [2]canvas.Vec{{X: 500, Y: 400}, {X: 520, Y: 400}}}, {768, 1024, [2]canvas.Vec{{X: 400, Y: 520}, {X: 400, Y: 500}}}} {
		f := touching(inPlay(), c.width, c.height)
		f.down(7, c.starts[match.One])
		f.down(8, c.starts[match.Two])
		one, _ := f.move(7, c.starts[match.Two])
		two, _ := f.move(8, c.starts[match.One])
		// Each has swiped towards the rival's end, and so across the middle of the screen.
		if one != (input.Event{Kind: input.Swiped, Dir: match.Right}) || two != (input.Event{Kind: input.Swiped, Dir: match.Left, Pad: match.Two}) {
			t.Errorf("%dx%d: got %+v and %+v", c.width, c.height, one, two)
		}
	}
}

func TestADragScrollsAMenuAndATapChoosesFromIt(t *testing.T) {
	v := inPlay()
	v.Layout, v.Items = view.Form, make([]view.Item, 20)
	f := touching(v, 360, 640)
	tapped := f.stroke(canvas.V(180, 500), canvas.V(183, 502))
	if len(tapped) != 1 || tapped[0].Kind != input.Clicked {
		t.Fatalf("a tap gave %+v", tapped)
	}
	dragged := f.stroke(canvas.V(180, 500), canvas.V(180, 440))
	if len(dragged) != 1 || dragged[0].Kind != input.Scrolled {
		t.Fatalf("a drag by one row gave %+v", dragged)
	}
	v.Cursor += dragged[0].Step
	f.scene.Draw(v, 360, 640)
	if again := f.stroke(canvas.V(180, 500)); again[0].Item != tapped[0].Item+1 {
		t.Errorf("item %d was under the finger, and now it is %d", tapped[0].Item, again[0].Item)
	}
}
