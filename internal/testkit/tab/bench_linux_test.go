package tab_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"snakeduel/internal/puzzle"
	"snakeduel/internal/testkit/desk"
	"snakeduel/internal/testkit/tab"
)

// stopwatch times every stretch for which the game has the browser's thread, and counts frames.
const stopwatch = `window.stretches = []; window.drawn = 0
	Object.defineProperty(window, "Go", {configurable: true, set(Go) {
		const resume = Go.prototype._resume
		Go.prototype._resume = function() { const began = performance.now(); resume.call(this); stretches.push(performance.now() - began) }
		Object.defineProperty(window, "Go", {value: Go})
	}})
	const clear = WebGL2RenderingContext.prototype.clear
	WebGL2RenderingContext.prototype.clear = function(what) {
		if (!drawn++) requestAnimationFrame(() => window.firstShown ??= performance.now())
		clear.call(this, what)
	}`

func timed(b *testing.B, settings string) *tab.Tab {
	page := newTab(tab.Launch(b), tab.Laptop, settings)
	page.Prepare(stopwatch)
	page.Play(serveSite(b))
	return page
}

// stretchesDuring gives them in milliseconds, shortest first, and the number of frames.
func stretchesDuring(page *tab.Tab, span func()) (stretches []float64, frames float64) {
	page.Run(`stretches = []; drawn = 0; console.log = () => {}`) // a watched console is slow, and no part of the game
	span()
	seen := tab.Eval[[]float64](page, `[drawn, ...stretches]`)
	return slices.Sorted(slices.Values(seen[1:])), seen[0]
}

func report(b *testing.B, milliseconds float64) {
	b.ReportMetric(milliseconds*float64(time.Millisecond), "ns/op")
}

// twoYearsOfPuzzles leaves only the hardest untried.
func twoYearsOfPuzzles() (progress puzzle.Progress) {
	for i, p := range puzzle.Shipped() {
		if progress.Days = append(progress.Days, time.Now().AddDate(0, 0, -1-i).Truncate(time.Second)); p.Rating < 2000 {
			progress.Tries = append(progress.Tries, puzzle.Try{ID: p.ID, Solved: true})
		}
	}
	return puzzle.Progress{}.With(progress)
}

func BenchmarkTableBrowser(b *testing.B) {
	b.Run("first screen, with an empty cache", func(b *testing.B) {
		page := timed(b, "")
		page.Until(`window.firstShown`)
		report(b, tab.Eval[float64](page, `firstShown`))
	})

	b.Run("all our work in a frame of play", func(b *testing.B) {
		page := timed(b, "[solo]\nwrap = true\n")
		newTwin(b, page).choose("Solo")
		page.Keys("ArrowRight")
		page.Await("warm-up", func(l desk.Line) bool { return l.Tick == 20 })
		stretches, frames := stretchesDuring(page, func() { time.Sleep(10 * time.Second) })
		var total float64
		for _, stretch := range stretches {
			total += stretch
		}
		report(b, total/frames)
		b.ReportMetric(frames/10, "frames/s")
	})

	longest := func(b *testing.B, page *tab.Tab, span func()) {
		stretches, _ := stretchesDuring(page, span)
		report(b, stretches[len(stretches)-1])
		b.ReportMetric(stretches[len(stretches)*99/100], "p99-ms")
		b.ReportMetric(stretches[len(stretches)/2], "median-ms")
	}
	b.Run("longest hold, level 8s and the graph", func(b *testing.B) {
		page := timed(b, "")
		twin := newTwin(b, page)
		twin.choose("Watch")
		twin.choose("A duel")
		page.Await("warm-up", func(l desk.Line) bool { return l.Tick == 5 })
		longest(b, page, func() { time.Sleep(10 * time.Second) })
	})
	b.Run("longest hold, puzzles with all of them on record", func(b *testing.B) {
		page := newTab(tab.Launch(b), tab.Laptop, "")
		page.Prepare(stopwatch)
		page.Prepare(fmt.Sprintf(`localStorage["snakeduel/puzzles.json"] = %q`, "0 "+string(twoYearsOfPuzzles().Encode())))
		page.Play(serveSite(b))
		newTwin(b, page).choose("Puzzles")
		solve := func() {
			page.Keys("Enter")
			for range 6 {
				for _, key := range []string{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"} {
					page.Keys("KeyH", key)
					time.Sleep(150 * time.Millisecond)
				}
			}
			page.Keys("Escape")
		}
		solve() // its pictures have new letters to make
		page.Keys("ArrowDown")
		longest(b, page, solve)
	})
	b.Run("longest hold, a review", func(b *testing.B) {
		page := timed(b, "")
		page.Open("../../replay/testdata/v1-versus.snakeduel")
		page.AwaitScreen("playing")
		page.Keys("KeyR")
		page.AwaitScreen("review")
		time.Sleep(200 * time.Millisecond) // its first picture has new letters to make
		longest(b, page, func() { time.Sleep(5 * time.Second) })
	})
}
