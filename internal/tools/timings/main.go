// Timings prints how long each interface of a built snakeduel takes, on a usual input and on one
// ten times the size. "make bench" runs it from the top of the checkout, under Xvfb.
package main

import (
	"log"
	"os"
	"path/filepath"
	"time"

	"snakeduel/internal/tools/table"
)

// rig is the binary under test, and a scratch folder for its inputs and its home.
type rig struct{ binary, dir string }

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: timings BINARY")
	}
	if err := run(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(binary string) error {
	dir, err := os.MkdirTemp("", "snakeduel-timings")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	s := rig{binary, dir}
	if err := os.Setenv("SNAKEDUEL_HOME", filepath.Join(dir, "home")); err != nil {
		return err
	}
	table.Heading()
	for _, rows := range []func() error{s.startUp, s.arena, s.autopilot, s.serve, s.check, s.gif, s.records, s.puzzles, goBenchmarks} {
		if err := rows(); err != nil {
			return err
		}
	}
	return nil
}

// each is the cost of one unit of the work, which should not grow with the input.
func each(d time.Duration, count int, unit string) string {
	return table.Time(d/time.Duration(count)) + " a " + unit
}
