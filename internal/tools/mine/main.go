// Mine plays rounds between the levels, proves the wins in them, and writes the best as the
// shipped puzzles. With the same levels, the same flags give the same file.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"snakeduel/internal/puzzle"
	"snakeduel/match"
)

func main() {
	log.SetFlags(0)
	rounds := flag.Int("rounds", 30000, "how many rounds to play")
	first := flag.Uint64("seed", 1, "the seed of the first round")
	count := flag.Int("count", 740, "the most puzzles to keep")
	out := flag.String("out", "internal/puzzle/shipped.txt", "the file to write")
	if flag.Parse(); flag.NArg() > 0 || *rounds < 1 || *count < len(puzzle.Lessons) {
		log.Fatalf("mine takes only flags, at least 1 round, and a count of at least %d for the lessons", len(puzzle.Lessons))
	}
	found := mine(match.Seed(*first), *rounds)
	chosen, err := choose(found, *count)
	if err != nil {
		log.Fatal(err)
	}
	var file []byte
	for _, p := range chosen {
		file = fmt.Appendln(file, p.Puzzle)
	}
	if err := os.WriteFile(*out, file, 0o666); err != nil {
		log.Fatal(err)
	}
	report("found", found)
	report("kept", chosen)
}

// mine gives the finds of that many rounds, in their order however many cores there are.
func mine(first match.Seed, rounds int) []find {
	finds := make([][]find, rounds)
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := range finds {
		workers.Go(func() (err error) {
			finds[i], err = mineRound(first + match.Seed(i))
			return err
		})
	}
	if err := workers.Wait(); err != nil {
		log.Fatal(err)
	}
	return slices.Concat(finds...)
}

func report(what string, finds []find) {
	ideas, grades, turns := map[string]int{}, map[int]int{}, map[int]int{}
	for _, f := range finds {
		ideas[f.Idea.String()]++
		grades[f.Rating.Grade()]++
		turns[f.Turns]++
	}
	fmt.Printf("%s %d\n  by idea  %v\n  by grade %v\n  by turns %v\n", what, len(finds), ideas, grades, turns)
}
