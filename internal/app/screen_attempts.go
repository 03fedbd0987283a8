package app

import (
	"fmt"
	"strconv"
	"time"

	"snakeduel/internal/input"
	"snakeduel/internal/present"
	"snakeduel/internal/replay"
	"snakeduel/internal/view"
)

const attemptsShown = 10

// attempt is the figures of one solo game, or the best or the mean of several.
type attempt [5]float64

// The figures of an attempt.
const (
	score = iota
	level
	steps
	seconds
	topSpeed // cells a second
)

func attemptOf(recording *replay.Recording) attempt {
	m, beforeLast := recording.End(), recording.At(1, recording.Ticks(1)-1)
	took, interval := present.TimeTo(recording, 1, m.Board.Tick), beforeLast.Interval()
	return attempt{
		score: float64(m.Eaten()), level: float64(m.Level()), steps: float64(m.Board.Tick),
		seconds: took.Seconds(), topSpeed: 1 / interval.Seconds(),
	}
}

func (t attempt) row(name string, decimals int) []string {
	number := func(x float64) string { return strconv.FormatFloat(x, 'f', decimals, 64) }
	return []string{
		name, number(t[score]), number(t[level]), fmt.Sprintf("%.0f", t[steps]),
		present.Clock(time.Duration(t[seconds] * float64(time.Second))), fmt.Sprintf("%.1f/s", t[topSpeed]),
	}
}

// openAttempts sums up the solo games of this sitting, a page of them at a time.
func (a *App) openAttempts() {
	end := len(a.attempts)
	a.push(pageFunc(func() page {
		table := [][]string{{"Attempt", "Score", "Level", "Steps", "Time", "Top speed"}}
		var best, mean attempt
		for i, t := range a.attempts {
			for figure, value := range t {
				best[figure] = max(best[figure], value)
				mean[figure] += value / float64(len(a.attempts))
			}
			if i < end && i >= end-attemptsShown {
				table = append(table, t.row(strconv.Itoa(i+1), 0))
			}
		}
		p := page{
			Page:     view.Page{Screen: "attempts", Layout: view.Sheet, Title: "This sitting", Table: append(table, best.row("Best", 0), mean.row("Mean", 1))},
			bindings: []binding{a.back("Back"), bind(input.KeyEnter, input.PadA, "", a.pop), bind(input.KeyTab, input.PadY, "", a.pop)},
		}
		if len(a.attempts) > attemptsShown {
			p.bindings = append(p.bindings, bindPair(input.KeyUp, input.KeyDown, input.PadUp, input.PadDown, "Scroll", func(step int) {
				end = clamp(end+step, attemptsShown, len(a.attempts))
			}))
		}
		return p
	}))
}
