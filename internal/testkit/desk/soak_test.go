//go:build linux && !headless

package desk_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

var soakTime = flag.Duration("soak.time", 8*time.Second, "how long TestSoak works the window")

func TestSoak(t *testing.T) {
	const mostGrowth = 30 // MiB; the graphics driver's buffers follow the window's size
	keys := strings.Fields("Escape Escape Escape Up Down Down Left Right Right w a s d p Tab r v t l n e g q 1 2 Home End Prior Next F3")
	random, d := rand.New(rand.NewPCG(1, 0)), newDesk(t, 1280, 800)
	d.Manage()
	g := d.Launch(game, "--size", "13x13", "--tick", "60ms")
	g.AwaitScreen("menu")
	window, inputs := g.Window(), 0
	var memory []float64
	for began := time.Now(); time.Since(began) < *soakTime; inputs++ {
		switch n := random.IntN(100); {
		case n < 18: // the first column, which keeps clear of Quit
			d.Keys(slices.Concat([]string{"Home"}, slices.Repeat([]string{"Down"}, random.IntN(11)), []string{"Return"})...)
		case n < 80:
			d.Keys(keys[random.IntN(len(keys))])
		case n < 94:
			d.Do("mousemove", "--window", window, fmt.Sprint(20+random.IntN(600)), fmt.Sprint(20+random.IntN(310)), "click", "--delay", "0", "1")
		case n < 97:
			d.Do("windowsize", window, fmt.Sprint(640+random.IntN(640)), fmt.Sprint(480+random.IntN(280)))
		case n < 98:
			d.Keys("F11")
		default:
			d.Do("windowminimize", window, "sleep", "0.2", "windowactivate", window)
		}
		time.Sleep(time.Duration(random.IntN(120)) * time.Millisecond)
		memory = append(memory, g.Memory())
	}
	stopQuietly(t, g)
	screens := map[string]int{}
	for _, line := range g.Lines {
		if line.Msg == "screen" {
			screens[line.Name]++
		}
	}
	third := len(memory) / 3
	middle, last := slices.Max(memory[:2*third]), slices.Max(memory[2*third:])
	if t.Logf("%d inputs; screens %v; peak memory %.0f MiB, then %.0f MiB in the last third", inputs, screens, middle, last); last > middle+mostGrowth {
		t.Error("memory grows")
	}
}
