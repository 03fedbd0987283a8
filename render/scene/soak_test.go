package scene_test

import (
	"flag"
	"math/rand/v2"
	"testing"
	"time"

	"snakeduel/internal/app"
	"snakeduel/internal/input"
	"snakeduel/internal/testkit/apptest"
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
	"snakeduel/render/scene"
)

var (
	soakInputs = flag.Int("soak.inputs", 4000, "how many random inputs TestSoak sends")
	soakSeed   = flag.Uint64("soak.seed", 1, "the seed of TestSoak")
)

func randomEvent(random *rand.Rand, s *scene.Scene, v *view.View) input.Event {
	keys := []input.Key{
		input.KeyEnter, input.KeyEnter, input.KeyUp, input.KeyDown, input.KeyDown, input.KeyLeft, input.KeyRight, input.KeyEscape,
		input.KeySpace, input.KeyBackspace, input.KeyHome, input.KeyEnd, input.KeyF3, 'W', 'A', 'S', 'D',
	}
	switch n := random.IntN(20); {
	case n < 5 && len(v.Hints) > 0:
		hint := v.Hints[random.IntN(len(v.Hints))]
		return input.Press(max(hint.Keys[random.IntN(2)], hint.Keys[0]*input.Key(random.IntN(2))))
	case n < 12:
		return input.Event{Kind: input.KeyPressed, Key: keys[random.IntN(len(keys))], Repeat: random.IntN(9) == 0}
	case n < 14:
		return input.Event{Kind: input.PadPressed, Pad: match.Seat(random.IntN(2)), Button: 1 + input.Button(random.IntN(int(input.Buttons)-1))}
	case n < 19:
		e, _ := s.Click(canvas.V(random.Float32()*s.Bounds.W, random.Float32()*s.Bounds.H))
		return e
	}
	return []input.Event{
		{Kind: input.Typed, Char: []rune("aé世 \x1b")[random.IntN(5)]}, {Kind: input.Scrolled, Step: 1 - 2*random.IntN(2)},
		{Kind: input.PadLost},
	}[random.IntN(3)]
}

// goHome leaves any screen by the way that it offers.
func goHome(t *testing.T, p *apptest.Player) {
	for range 200 {
		v := p.View()
		switch p.Wait(600 * time.Millisecond); {
		case v.Screen == "menu":
			return
		case v.Screen == "paused" && len(v.Items) > 0:
			p.Choose(v.Items[len(v.Items)-1].Label)
		case v.Layout == view.Gallery:
			p.Send(input.Event{Kind: input.PadPressed, Button: input.PadB})
		default:
			p.Press(input.KeyEscape)
		}
	}
	t.Fatalf("no way out of the screen %s", p.View().Screen)
}

func TestSoak(t *testing.T) {
	random, s := rand.New(rand.NewPCG(*soakSeed, 0)), scene.New(keyboard{})
	p := apptest.New(t, func(c *app.Config) { c.Settings.Duel.Size, c.Settings.Duel.Rounds = match.Size{W: 9, H: 8}, 2 })
	p.Shown = s.React
	seen, width, height := map[string]int{}, 800, 600
	for i := range *soakInputs {
		if random.IntN(100) == 0 {
			width, height = 640+random.IntN(1500), 480+random.IntN(900)
			p.Input.Unfocused, p.Input.Minimised = random.IntN(4) == 0, random.IntN(8) == 0
		}
		s.Draw(p.View(), width, height)
		checkPicture(t, s, p.View())
		p.Step(time.Duration(random.IntN(120))*time.Millisecond, randomEvent(random, s, p.View()))
		if p.View().Screen == "puzzle" && random.IntN(6) == 0 { // chance alone would seldom get to the end of one
			p.Solve(func() { s.Draw(p.View(), width, height) })
		}
		if random.IntN(8) == 0 {
			p.Wait(time.Duration(random.IntN(4000)) * time.Millisecond)
		}
		if seen[p.View().Screen]++; i%80 == 0 {
			if goHome(t, p); i%800 == 0 {
				p.Choose("Puzzles")
			}
			p.Log.Reset()
		}
	}
	if t.Log(seen); len(seen) < 14 || seen["solved"] == 0 {
		t.Errorf("only %d screens were reached", len(seen))
	}
	if p.Stderr.Len() > 0 {
		t.Errorf("stderr has:\n%s", &p.Stderr)
	}
}
