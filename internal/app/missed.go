package app

import (
	"errors"
	"fmt"
	"slices"

	"snakeduel/internal/input"
	"snakeduel/internal/player"
	"snakeduel/internal/present"
	"snakeduel/internal/puzzle"
	"snakeduel/internal/records"
	"snakeduel/match"
)

// missedWin is one that waits to be solved, and the match that it is from.
type missedWin struct {
	puzzle.Moment
	from records.Match
}

// seekMissed looks in the background for the wins that people let go, in a match that has ended for good.
func (a *App) seekMissed(record records.Game, players [2]player.Spec) {
	recording := record.Recording.Clone()
	if recording.Rules.Solo || !record.WorthKeeping() {
		return
	}
	a.background(func() func() {
		var found []puzzle.Missed
		for at, spec := range players {
			if spec.Kind == player.Person {
				found = append(found, puzzle.FindMissed(a.pool.Context(), string(record.ID), recording, match.Seat(at))...)
			}
		}
		return func() {
			if a.config.Log.Info("missed", "count", len(found)); len(found) > 0 {
				a.config.Store.AddPuzzles(puzzle.Progress{Missed: found})
			}
		}
	})
}

// noteEnd has the match at this table searched, now that it has ended for good.
func (s *steered) noteEnd(record records.Game) {
	s.searched = record.ID
	s.app.seekMissed(record, s.players)
}

// missedWins lists those that wait, the latest first: of one match, or without an ID of all. One
// lapses with its match's replay, or when the records no longer list that.
func (a *App) missedWins(of records.GameID) (wins []missedWin) {
	recent := a.config.Store.Records().Recent
	for _, missed := range slices.Backward(a.config.Store.Puzzles().Missed) {
		at := slices.IndexFunc(recent, func(m records.Match) bool { return string(m.ID) == missed.Match })
		if at >= 0 && !missed.Done && recent[at].Replay != "" && (of == "" || of == recent[at].ID) {
			wins = append(wins, missedWin{missed.Moment, recent[at]})
		}
	}
	return wins
}

// missedKey offers the wins that were let go in the table's match, once they have been found.
func (t *table) missedKey() []binding {
	wins := t.app.missedWins(t.searched)
	if t.searched == "" || len(wins) == 0 {
		return nil
	}
	label := "Missed win"
	if len(wins) > 1 {
		label = fmt.Sprint(len(wins), " missed wins")
	}
	return []binding{bind('X', input.PadLB, label, func() { t.app.openMissed(wins[0], t.searched) }).main().lit(true)}
}

// openMissed sets a missed win, unless the screen has changed by the time that it is proven.
// The others that missedWins lists for that ID follow it.
func (a *App) openMissed(win missedWin, of records.GameID) {
	from := a.top().screen
	a.withFile(func() (func(), error) {
		problem, err := a.proveMissed(win)
		t := task{
			Problem: problem, missed: win.Moment, rival: present.RivalOf(win.from.Level), title: fmt.Sprint("Missed win · Round ", win.Round),
			line: fmt.Sprintf("%s had a forced win here against %s. Find it.", win.from.Names[win.Seat], win.from.Names[win.Seat.Rival()]),
			onward: func() item {
				if rest := a.missedWins(of); len(rest) > 0 {
					return button("Next missed win", "", func() { a.openMissed(rest[0], of) })
				}
				return button("Done", "", a.pop)
			},
		}
		return func() {
			if a.top().screen != from {
				return
			}
			if _, follows := from.(*puzzleScreen); follows {
				a.drop()
			}
			a.pushPuzzle(t)
		}, err
	})
}

// proveMissed is slow. A win that cannot be proven again is given up, so that it keeps none of the others waiting.
func (a *App) proveMissed(win missedWin) (puzzle.Problem, error) {
	recording, err := a.config.Store.ReadReplay(win.from.Replay)
	if err == nil {
		if problem, ok := win.Problem(recording); ok {
			return problem, nil
		}
		err = errors.New(win.from.Replay + " no longer holds the win that was missed")
	}
	a.config.Store.AddPuzzles(puzzle.Progress{Missed: []puzzle.Missed{{Moment: win.Moment, Done: true}}})
	return puzzle.Problem{}, err
}
