//go:build linux

// Pictures remakes the README's pictures from the real game, and the icon, in the folder given.
package main

import (
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"time"

	"snakeduel/internal/testkit/desk"
	"snakeduel/render/scene"
)

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func save(name string, picture image.Image) {
	file, err := os.Create(filepath.Join(os.Args[1], name))
	check(err)
	check((&png.Encoder{CompressionLevel: png.BestCompression}).Encode(file, picture))
	check(file.Close())
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: pictures FOLDER")
	}
	check(os.MkdirAll(os.Args[1], 0o755))
	save("icon.png", scene.Icon(256))

	d := desk.New(1280, 720, log.Fatal)
	defer d.Close()
	game, err := desk.Build(d.Dir, "snakeduel")
	check(err)
	screen := d.Screen()
	shoot := func(g *desk.Game, name string) {
		save(name, screen.Shot())
		g.Stop(os.Interrupt)
	}
	// watchUntil runs a round of the default rules quickly, until the snakes are that long together.
	watchUntil := func(length int, flags ...string) *desk.Game {
		g := d.Launch(game, append([]string{"watch", "6", "7", "--seed", "3"}, flags...)...)
		g.AwaitScreen("countdown")
		d.Keys("Up", "Up")
		g.Await("long snakes", func(l desk.Line) bool { return l.Msg == "tick" && l.Lengths[0]+l.Lengths[1] >= length })
		return g
	}

	g := d.Launch(game, "--seed", "3")
	time.Sleep(12 * time.Second)
	shoot(g, "menu.png")

	g = watchUntil(60, "--rules", "party")
	d.Keys("p")
	time.Sleep(time.Second)
	shoot(g, "watch.png")

	// Taking over gives a person's view of a round well under way, unless the snake crashes at once.
	for length, crashed := 68, true; crashed; length++ {
		g = watchUntil(length)
		d.Keys("1")
		g.AwaitScreen("countdown")
		g.AwaitMsg("tick")
		time.Sleep(30 * time.Millisecond)
		shoot(g, "play.png")
		crashed = g.Lines[len(g.Lines)-2].Msg != "tick"
	}
}
