//go:build linux && !headless

package main

import (
	"fmt"
	"log"
	"os"
	"path/filepath"
	"time"

	"snakeduel/internal/tools/table"
)

// clip times G on a match's summary, from the key until the file is there.
func (b bench) clip() {
	for _, rules := range []string{"clash", "party", "versus"} {
		g := b.Launch(b.game, "watch", "4", "4", "--rules", rules, "--seed", "1", "--rounds", "1")
		g.AwaitScreen("countdown")
		b.Keys("Up", "Up", "Up", "Up")
		g.AwaitScreen("match-over")
		time.Sleep(time.Second)
		began := time.Now()
		b.Keys("g")
		var file os.FileInfo
		path := filepath.Join(b.Home(), "gifs", "snakeduel-1-round-1-clip.gif")
		b.Until("the clip", func() bool {
			file, _ = os.Stat(path) // it is not there yet
			return file != nil && file.Size() > 0
		})
		table.Row("window: a clip", rules, table.Time(time.Since(began)), fmt.Sprint(file.Size()>>10, " KiB"))
		g.Stop(os.Interrupt)
		if err := os.Remove(path); err != nil {
			log.Fatal(err)
		}
	}
}
