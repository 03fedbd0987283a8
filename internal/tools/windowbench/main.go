//go:build linux && !headless

// Windowbench measures the real window on a virtual display: frames, ticks, keys, start-up,
// memory and rest. Run it on a quiet machine.
package main

import (
	"fmt"
	"image/color"
	"log"
	"os"
	"slices"
	"time"

	"snakeduel/internal/testkit/desk"
	"snakeduel/internal/tools/table"
)

type bench struct {
	*desk.Desk
	game, bare string
}

func main() {
	if len(os.Args) > 1 && os.Args[1] == halfFullCommand {
		halfFull(os.Args[2], os.Args[4])
		return
	}
	b := bench{Desk: desk.New(1280, 720, log.Fatal)}
	defer b.Close()
	b.game, b.bare = must(desk.Build(b.Dir, "snakeduel")), must(desk.Build(b.Dir, "snakeduel/render/raylib/internal/bare"))
	for _, step := range []struct {
		name string
		run  func()
	}{{"launch", b.launch}, {"memory", b.memory}, {"frames", b.frames}, {"ticks", b.ticks}, {"keys", b.keys}, {"rest", b.rest}, {"clip", b.clip}} {
		if len(os.Args) == 1 || slices.Contains(os.Args[1:], step.name) {
			step.run()
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// launch times from exec until the screen shows a frame, taking the two programs in turn.
func (b bench) launch() {
	const runs = 11
	screen := b.Screen()
	blank := func() bool { return screen.At(640, 2) == color.RGBA{A: 255} }
	var took [2][]time.Duration
	for range runs {
		for i, program := range []string{b.bare, b.game} {
			b.Until("a blank screen", blank)
			began := time.Now()
			g := b.Launch(program)
			for blank() && time.Since(began) < time.Minute {
				time.Sleep(time.Millisecond)
			}
			took[i] = append(took[i], time.Since(began))
			g.Stop(os.Interrupt)
		}
	}
	bare, game := slices.Sorted(slices.Values(took[0]))[runs/2], slices.Sorted(slices.Values(took[1]))[runs/2]
	table.Row("window: launch", "to the first frame, median", table.Time(game), fmt.Sprintf("%.2fx a bare window's %s", float64(game)/float64(bare), table.Time(bare)))
}

func (b bench) memory() {
	resident := func(program string, args ...string) float64 {
		g := b.Launch(program, args...)
		defer g.Stop(os.Interrupt)
		time.Sleep(5 * time.Second)
		return g.Memory()
	}
	bare, game := resident(b.bare), resident(b.game, "play")
	table.Row("window: memory", "play, at the default level", fmt.Sprintf("%.0f MiB", game), fmt.Sprintf("%.0f MiB over a bare window", game-bare))
}

func (b bench) frames() {
	summary := func(what string, g *desk.Game, span time.Duration) {
		g.AwaitScreen("playing")
		time.Sleep(span)
		g.Stop(os.Interrupt)
		frames := g.Lines[len(g.Lines)-1]
		table.Row("window: frames", what, fmt.Sprintf("%.1f/s", 1000/frames.Mean), fmt.Sprintf("99%% within %.1f ms", frames.P99))
	}
	for _, run := range [][2]string{{"half full, level 8 on one side", "1"}, {"half full, level 8 on both sides", "8"}} {
		g := b.Launch(must(os.Executable()), halfFullCommand, run[1])
		g.AwaitScreen("paused")
		b.Keys("p")
		summary(run[0], g, 10*time.Second)
	}
	summary("watch party, level 8 on both sides", b.Launch(b.game, "watch", "--rules", "party", "--seed", "1"), 10*time.Second)
	for _, size := range []string{"7x7", "32x32"} {
		for _, mode := range []string{"play", "duel", "watch", "solo"} {
			// On a wrapping board a snake that nobody steers lives on.
			g := b.Launch(b.game, mode, "--size", size, "--wrap")
			g.AwaitMsg("screen")
			b.Keys("d")
			summary(mode+" on "+size, g, 2*time.Second)
		}
	}
}

func (b bench) ticks() {
	const tick, allowed = 45 * time.Millisecond, 25 * time.Millisecond
	g := b.Launch(b.game, "watch", "8", "8", "--tick", tick.String(), "--rounds", "99", "--seed", "1")
	time.Sleep(20 * time.Second)
	g.Stop(os.Interrupt)
	var start time.Time
	var offsets []time.Duration
	for _, line := range g.Lines {
		if line.Name == "playing" {
			start = line.Time
		} else if line.Msg == "tick" {
			offsets = append(offsets, (line.Time.Sub(start) - time.Duration(line.Tick)*tick).Abs())
		}
	}
	slices.Sort(offsets)
	onTime, _ := slices.BinarySearch(offsets, allowed)
	table.Row("window: ticks", "45 ms, level 8 on both sides; 99% within", table.Time(offsets[len(offsets)*99/100]), fmt.Sprintf("%d of %d within 25 ms", onTime, len(offsets)))
}

func (b bench) keys() {
	const taps = 1000
	g := b.Launch(b.game, "duel", "--wrap", "--tick", "1s")
	g.AwaitScreen("playing")
	b.Keys(slices.Repeat([]string{"w", "Left", "d", "Down"}, taps/4)...)
	time.Sleep(300 * time.Millisecond)
	g.Stop(os.Interrupt)
	table.Row("window: keys", "1,000 taps at zero delay", fmt.Sprint(taps-g.Lines[len(g.Lines)-1].Keys), "lost")
}

func (b bench) rest() {
	const span = 5 * time.Second
	b.Manage()
	measure := func(what string, rest func(g *desk.Game), args ...string) {
		g := b.Launch(b.game, args...)
		defer g.Stop(os.Interrupt)
		g.AwaitScreen("playing")
		rest(g)
		g.AwaitScreen("paused")
		time.Sleep(3 * time.Second)
		before := g.CPU()
		time.Sleep(span)
		table.Row("window: rest", what, fmt.Sprintf("%.2f%%", 100*float64(g.CPU()-before)/float64(span)), "of a core")
	}
	measure("paused", func(*desk.Game) { b.Keys("p") }, "play", "--level", "8")
	measure("minimised", func(g *desk.Game) { b.Do("windowminimize", g.Window()) }, "watch")
}
