package scene_test

import (
	"log/slog"
	"math"
	"runtime"
	"testing"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/app"
	"snakeduel/internal/input"
	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/internal/replay"
	"snakeduel/internal/settings"
	"snakeduel/internal/testkit/apptest"
	"snakeduel/internal/testkit/sketch"
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
	"snakeduel/render/scene"
)

type keyboard struct{}

func (keyboard) Label(key input.Key) string { return labels[key] }
func (keyboard) Lit(input.Key) bool         { return false }

var labels = func() (all [350]string) {
	for key := range all {
		all[key] = input.Key(key).String()
	}
	return all
}()

// checkPicture fails if text leaves the window, or a vertex is not a number.
func checkPicture(t *testing.T, s *scene.Scene, v *view.View) {
	t.Helper()
	start := 0
	for _, batch := range s.Batches {
		for _, x := range s.Vertices[start:batch.End] {
			lost := batch.Program == canvas.Stencil && !s.Bounds.Inset(-1, -1).Contains(x.Position)
			if lost || math.IsNaN(float64(x.Position.X+x.Position.Y+x.Local.X+x.Local.Y+x.Form[0])) {
				t.Fatalf("the screen %s in %v has the vertex %+v", v.Screen, s.Bounds, x)
			}
		}
		start = batch.End
	}
}

// screens are those that every layout is tried on: windows, then a phone and a tablet both ways round.
var screens = []struct {
	width, height int
	scene.Device
}{
	{640, 480, scene.Device{Density: 1}}, {1024, 600, scene.Device{Density: 1}}, {700, 1200, scene.Device{Density: 1}},
	{3840, 2160, scene.Device{Density: 1}}, {500, 800, scene.Device{Density: 1}},
	{720, 1280, scene.Device{Density: 2, Handheld: true, Touch: true}}, {1280, 720, scene.Device{Density: 2, Handheld: true, Touch: true}},
	{768, 1024, scene.Device{Density: 1, Handheld: true, Touch: true}}, {1024, 768, scene.Device{Density: 1, Handheld: true, Touch: true}},
}

// reachable lists what a press on the middle of each target gives. Under a finger, a target must
// be 44 CSS pixels each way.
func reachable(t *testing.T, s *scene.Scene, v *view.View) map[input.Event]bool {
	found := map[input.Event]bool{}
	for area, e := range s.Targets() {
		if s.Handheld && min(area.W, area.H) < 44*s.Density || !s.Bounds.Contains(area.Centre()) {
			t.Errorf("%s in %v: the target of %+v is %v", v.Screen, s.Bounds, e, area)
		}
		for _, across := range []float32{0.02, 0.5} {
			hit, _ := s.Click(area.At(across, 0.5))
			found[hit] = true
		}
	}
	return found
}

// checkScreen fails unless the view fits every screen, with all its items and hints within reach.
func checkScreen(t *testing.T, v *view.View) {
	t.Helper()
	for _, screen := range screens {
		s := scene.New(keyboard{})
		s.Device = screen.Device
		s.Draw(v, screen.width, screen.height)
		checkPicture(t, s, v)
		found := reachable(t, s, v)
		for _, hint := range v.Hints {
			missing := !found[input.Press(hint.Keys[0])] || hint.Keys[1] != 0 && !found[input.Press(hint.Keys[1])]
			if missing && !hint.OfMenu {
				t.Errorf("%s in %v: the hint %q cannot be clicked", v.Screen, s.Bounds, hint.Label)
			}
		}
		for i, item := range v.Items {
			scrolled := *v
			scrolled.Cursor = i
			s.Draw(&scrolled, screen.width, screen.height)
			if found = reachable(t, s, v); !found[input.Event{Kind: input.Clicked, Item: i}] || item.Adjustable && !found[input.Event{Kind: input.Clicked, Item: i, Step: -1}] {
				t.Errorf("%s in %v: the item %q cannot be clicked", v.Screen, s.Bounds, item.Label)
			}
		}
	}
}

func TestEveryScreenFitsAndCanBeClicked(t *testing.T) {
	p := apptest.New(t, func(c *app.Config) {
		c.Settings.Players[match.One].Name, c.Settings.Players[match.Two].Name, c.Settings.Duel.Rounds = "WWWWWWWWWWWW", "MMMMMMMMMMMM", 1
	})
	check := func() {
		t.Helper()
		checkScreen(t, p.View())
	}
	visit := func(label string) {
		p.Choose(label)
		check()
	}
	press := func(key input.Key) {
		p.Press(key)
		check()
	}
	for _, mode := range []string{"Two players", "Solo"} {
		if visit(mode); mode == "Two players" {
			p.Press(input.KeyEscape)
			p.Start(records.Duel, [2]player.Spec{}, [2]string{})
		}
		press('W')
		p.Reach("match-over")
		p.Wait(time.Second)
		check()
		press(map[string]input.Key{"Two players": 'R', "Solo": input.KeyTab}[mode])
		p.Press(input.KeyEscape)
		press(input.KeyEscape)
	}
	for _, label := range []string{"Rules", "How to play", "Records", "Replays"} {
		visit(label)
		p.Press(input.KeyEscape)
	}
	visit("How to play")
	press(input.KeyRight)
	p.Press(input.KeyEscape)
	visit("Rules")
	visit("Adjust the rules")
	p.Press(input.KeyEscape, input.KeyEscape)
	visit("Puzzles")
	for _, way := range []string{"Lessons", "Train", "Today's puzzle"} {
		visit(way)
		p.Solve(check)
		p.Press(input.KeyEscape)
	}
	press(input.KeyEscape)
	visit("Watch")
	visit("A duel")
	press('H')
	press('N')
	press('1')
	press('P')
	visit("Settings")
	visit("Players and keys")
}

func TestAMissedWinFitsAndCanBeClicked(t *testing.T) {
	p := apptest.New(t)
	p.Squander()
	checkScreen(t, p.View())
	p.Press('X')
	p.Reach("puzzle")
	p.Solve(func() { checkScreen(t, p.View()) })
}

// halfFull is a person against a computer on a board that is half full, and its next frame.
func halfFull(tb testing.TB) (p *apptest.Player, frame func()) {
	m, err := match.New(sketch.LapRules(), 1)
	if err != nil {
		tb.Fatal(err)
	}
	recording := replay.New(&m, [2]string{"One", "Two"})
	sketch.LapToHalf(&m, func(moves match.Moves) { recording.Add(&m, moves) })
	p = apptest.New(tb, func(c *app.Config) { c.Log = slog.New(slog.DiscardHandler) },
		apptest.Script(func(board *match.State, seat match.Seat) ai.Decision {
			return ai.Decision{Move: sketch.Lap(board, seat)}
		}))
	p.Continue(records.Game{ID: records.NewGameID(), Players: [2]player.Spec{{}, player.AtLevel(8)}, Recording: recording})
	p.Press('P')
	p.Reach("playing")
	_ = p.Store.Close() // its writer's allocations would be counted as the frame's
	s, keys, events := scene.New(keyboard{}), settings.Default().Players[match.One].Keys, make([]input.Event, 1)
	return p, func() {
		events[0] = input.Press(keys[sketch.Lap(p.Board(), match.One)])
		p.Step(time.Second/60, events...)
		s.React(p.View())
		s.Draw(p.View(), 1280, 720)
	}
}

func TestFramesOfPlayDoNotAllocate(t *testing.T) {
	p, frame := halfFull(t)
	const seconds = 10
	allocating := 0
	for i := range 2 * seconds * 60 {
		var before, after runtime.MemStats
		runtime.Gosched()
		runtime.ReadMemStats(&before)
		frame()
		if runtime.ReadMemStats(&after); i >= seconds*60 && after.Mallocs > before.Mallocs {
			allocating++
		}
	}
	// A buffer or the recording may still grow, rarely.
	if p.Expect("playing"); allocating > 3 {
		t.Errorf("%d frames allocated in %d s", allocating, seconds)
	}
}

// A page is built again only when something on it changes, and may then allocate its bindings.
func TestBuildingThePageOfPlayAllocatesLittle(t *testing.T) {
	p, frame := halfFull(t)
	rebuild := []input.Event{input.Press(input.KeyF11)}
	before := &p.View().Hints[0]
	allocations := testing.AllocsPerRun(100, func() {
		p.Step(0, rebuild...)
		frame()
	})
	if before == &p.View().Hints[0] || allocations > 20 {
		t.Errorf("%v allocations, or the page was not built again", allocations)
	}
}

func BenchmarkFrameOfPlay(b *testing.B) {
	p, frame := halfFull(b)
	b.ReportAllocs()
	for b.Loop() {
		if frame(); p.Board().Snakes[match.One].Length > 200 {
			b.StopTimer()
			p.Quit()
			p, frame = halfFull(b)
			b.StartTimer()
		}
	}
}

// boardShare is the part of the picture that the largest upright patch, the board's chequer, covers.
func boardShare(s *scene.Scene) (share float32) {
	start := 0
	for _, batch := range s.Batches {
		for i := start; i < batch.End && batch.Program == canvas.Stencil; i += 6 {
			span := s.Vertices[i+2].Position.Sub(s.Vertices[i].Position)
			share = max(share, span.X*span.Y/(s.Bounds.W*s.Bounds.H))
		}
		start = batch.End
	}
	return share
}

func TestTheDefaultBoardFillsHalfAWideWindow(t *testing.T) {
	for _, mode := range []string{"Play", "Watch"} {
		p, s := apptest.New(t), scene.New(keyboard{})
		if p.Choose(mode); mode == "Watch" {
			p.Choose("A duel")
		}
		p.Reach("playing")
		for _, height := range []int{720, 768, 1080, 2160} {
			s.Draw(p.View(), height*16/9, height)
			if t.Log(mode, height, boardShare(s)); boardShare(s) < 0.5 {
				t.Errorf("%s, %d high: the board covers %.3f", mode, height, boardShare(s))
			}
		}
	}
}

func TestNothingCoversTheCountdown(t *testing.T) {
	for x := range 19 {
		for y := range 13 {
			stage := view.Still(match.Match{Board: match.State{Size: match.Size{W: 21, H: 13}, Solo: true}})
			if err := stage.Match.Board.Place(match.One, []match.Cell{match.At(x+1, y), match.At(x, y)}); err != nil {
				t.Fatal(err)
			}
			stage.Settle()
			stage.Phase, stage.Count, stage.Sides[match.One].Name, stage.Sides[match.One].Person = view.Countdown, 3, "Someone", true
			s := scene.New(keyboard{})
			s.Draw(&view.View{Page: view.Page{Layout: view.Arena, Stage: stage}, Look: view.Look{Calm: true}}, 800, 600)
			var disc, tag canvas.Rect
			for i := 0; i < len(s.Vertices); i += 6 {
				corner, half := s.Vertices[i].Position, s.Vertices[i].Form
				if box := canvas.R(corner.X, corner.Y, 2*half[0], 2*half[1]); half[0] == 55 && half[1] == 55 {
					disc = box
				} else if half[1] == 24 && half[0] > 70 {
					tag = box
				}
			}
			if apart := disc.X >= tag.X+tag.W || tag.X >= disc.X+disc.W || disc.Y >= tag.Y+tag.H || tag.Y >= disc.Y+disc.H; !apart || disc.W == 0 || tag.W == 0 {
				t.Fatalf("with the head on (%d,%d) the countdown is at %v and the key card at %v", x+1, y, disc, tag)
			}
		}
	}
}

func TestEveryRungFitsAndCanBeClicked(t *testing.T) {
	p := apptest.New(t)
	p.Choose("Rivals")
	for range p.View().Ladder.Rungs {
		checkScreen(t, p.View())
		p.Press(input.KeyRight)
	}
	for _, screen := range screens {
		s := scene.New(keyboard{})
		s.Device = screen.Device
		s.Draw(p.View(), screen.width, screen.height)
		for i := range p.View().Ladder.Rungs {
			if !reachable(t, s, p.View())[input.Event{Kind: input.Clicked, Item: i}] {
				t.Errorf("in %v rung %d cannot be clicked", s.Bounds, i+1)
			}
		}
	}
}
