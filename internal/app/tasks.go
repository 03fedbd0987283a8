package app

import (
	"fmt"
	"time"

	"snakeduel/internal/puzzle"
	"snakeduel/internal/view"
)

const ordinaryLine = "Put your rival out in time, whatever it does."

// task is a problem as it is set to a person: a lesson, the day's puzzle, a rated one or a missed win.
type task struct {
	puzzle.Problem
	title, line string
	onward      func() item // what to do once it is solved

	shipped puzzle.Puzzle // zero for a missed win
	rated   bool
	day     time.Time // when it was opened, if it is the day's
	missed  puzzle.Moment
	rival   view.Rival // against whom that was
}

// name is the task's in the event log.
func (t *task) name() string {
	if t.shipped.ID == 0 {
		return "missed"
	}
	return t.shipped.ID.String()
}

// solving is the progress that it makes to solve the task.
func (t *task) solving() (progress puzzle.Progress) {
	if t.shipped.ID == 0 {
		return puzzle.Progress{Missed: []puzzle.Missed{{Moment: t.missed, Done: true}}}
	}
	if progress.Tries = (puzzle.Tries{{ID: t.shipped.ID, Solved: true}}); !t.day.IsZero() {
		progress.Days = []time.Time{t.day}
	}
	return progress
}

func (a *App) now() time.Time {
	if a.config.Now == nil {
		return time.Now()
	}
	return a.config.Now()
}

// goOn is the item that puts another task in place of the one solved.
func (a *App) goOn(label string, next func() task) item {
	return button(label, "", func() {
		a.drop()
		a.pushPuzzle(next())
	})
}

func (a *App) lessonTask(lesson int) task {
	p := puzzle.Shipped()[lesson]
	return task{
		Problem: p.Problem(), shipped: p, title: fmt.Sprintf("Lesson %d · %s", lesson+1, p.Idea.Title()), line: puzzle.Lessons[lesson],
		onward: func() item {
			if lesson+1 < len(puzzle.Lessons) {
				return a.goOn("Next lesson", func() task { return a.lessonTask(lesson + 1) })
			}
			if !a.progress().SolvedToday() {
				return a.goOn("Today's puzzle", a.dailyTask)
			}
			return a.goOn("Next puzzle", func() task { return a.ratedTask(puzzle.Ideas) })
		},
	}
}

func (a *App) dailyTask() task {
	now := a.now().Truncate(time.Second)
	t := a.taskOf(puzzle.Daily(puzzle.DayOf(now)), puzzle.Ideas)
	t.title, t.day = now.Format("Today's puzzle · 2 Jan"), now
	return t
}

// ratedTask is the puzzle with one of those ideas that suits the rating. It gives neither today's away nor tomorrow's.
func (a *App) ratedTask(ideas []puzzle.Idea, leaveOut ...puzzle.ID) task {
	today := puzzle.DayOf(a.now())
	return a.taskOf(a.config.Store.Puzzles().Tries.Next(ideas, append(leaveOut, puzzle.Daily(today).ID, puzzle.Daily(today+1).ID)...), ideas)
}

// taskOf is a rated puzzle, after which come more with those ideas.
func (a *App) taskOf(p puzzle.Puzzle, ideas []puzzle.Idea) task {
	t := task{Problem: p.Problem(), shipped: p, rated: true, title: "Puzzle", line: ordinaryLine, onward: func() item {
		return a.goOn("Next puzzle", func() task { return a.ratedTask(ideas, p.ID) })
	}}
	if len(ideas) == 1 {
		t.title = p.Idea.Title()
	}
	return t
}
