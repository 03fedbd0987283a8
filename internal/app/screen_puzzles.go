package app

import (
	"fmt"
	"time"

	"snakeduel/internal/puzzle"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// puzzlesScreen is the ways into puzzles, beside the board of the selected one.
type puzzlesScreen struct {
	app    *App
	lesson int
	idea   int // 0 for any, or 1 more than its place in puzzle.Ideas

	missed      puzzle.Moment // the one whose board was last asked for
	missedBoard *view.Stage
}

// OpenPuzzles shows the ways into them. A newcomer starts on the lessons.
func (a *App) OpenPuzzles() {
	s := &puzzlesScreen{app: a}
	s.uncover()
	a.push(s)
	const lessonRow, ratedRow = 2, 1
	if a.config.Store.Puzzles().Tries.Solved() == 0 {
		a.top().cursor = lessonRow
	} else if a.progress().SolvedToday() {
		a.top().cursor = ratedRow
	}
}

func (s *puzzlesScreen) uncover() {
	s.lesson = s.app.config.Store.Puzzles().Tries.NextLesson() % len(puzzle.Lessons)
}

func (s *puzzlesScreen) page() page {
	a, ideas, ideaName := s.app, puzzle.Ideas, "Any idea"
	if s.idea > 0 {
		ideas, ideaName = ideas[s.idea-1:s.idea], ideas[s.idea-1].Title()
	}
	progress, lesson := a.progress(), a.lessonTask(s.lesson)
	tasks := []func() task{a.dailyTask, func() task { return a.ratedTask(ideas) }, func() task { return lesson }}
	turn := func(at *int, count int) func(int) { return func(step int) { *at = (*at + step + count) % count } }
	daily := button("Today's puzzle", "The same for everyone. Solve it every day to build a streak.", nil)
	if daily.Value = winIn(a.dailyTask().Turns); progress.SolvedToday() {
		daily.Value, daily.Help = "Solved", "A new one comes at midnight."
	}
	p := page{
		Page: view.Page{Screen: "puzzles", Layout: view.Puzzles, Title: "Puzzles", Progress: progress},
		items: []item{
			daily,
			dial("Train", ideaName, "One puzzle after another, picked to suit your rating.", turn(&s.idea, len(puzzle.Ideas)+1)),
			dial("Lessons", fmt.Sprint(s.lesson+1, " of ", len(puzzle.Lessons)), lesson.shipped.Idea.Title()+". "+lesson.line, turn(&s.lesson, len(puzzle.Lessons))),
			s.missedItem(),
		},
		bindings: []binding{a.back("Back")},
	}
	for i, t := range tasks {
		p.items[i].choose = func() { a.pushPuzzle(t()) }
	}
	if cursor := a.top().cursor; cursor < len(tasks) {
		p.Stage = stillOf(tasks[cursor]().Problem)
	} else if p.Stage = s.missedBoard; p.Stage == nil {
		p.Stage = stillOf(a.dailyTask().Problem)
	}
	return p
}

func stillOf(problem puzzle.Problem) *view.Stage {
	return view.Still(match.Match{Board: problem.Board})
}

func (s *puzzlesScreen) missedItem() item {
	a, wins := s.app, s.app.missedWins("")
	missed := button("Your missed wins", "After each match, the forced wins that you let go come here.", func() { a.cue(view.Refused) })
	if missed.Value = "None"; len(wins) == 0 {
		s.missedBoard = nil
		return missed
	}
	missed.Value, missed.choose = fmt.Sprint(len(wins)), func() { a.openMissed(wins[0], "") }
	missed.Help = fmt.Sprintf("The latest is from round %d of %s.", wins[0].Round, scoreLine(wins[0].from.Names, wins[0].from.Wins))
	if s.missed != wins[0].Moment {
		s.missed = wins[0].Moment
		a.background(func() func() {
			recording, err := a.config.Store.ReadReplay(wins[0].from.Replay)
			if err != nil {
				return func() {} // to choose it says why
			}
			board := view.Still(recording.At(wins[0].Round, wins[0].Tick))
			return func() { s.missedBoard = board }
		})
	}
	return missed
}

// progress is the person's in puzzles, as of now.
func (a *App) progress() *view.Progress {
	done, now := a.config.Store.Puzzles(), a.now()
	streak, best := done.Streak(now)
	shown := &view.Progress{Streak: streak, Figures: [...]view.Figure{
		{Value: int(done.Tries.Rating()), Label: "rating"}, {Value: streak, Label: "day streak"},
		{Value: done.Tries.Solved(), Label: fmt.Sprint("of ", len(puzzle.Shipped()), " solved")},
	}}
	if best > streak {
		shown.Figures[1].Label = fmt.Sprint("streak, best ", best)
	}
	for i := range shown.Week {
		ago := len(shown.Week) - 1 - i
		weekday := (now.Weekday() + 7 - time.Weekday(ago)) % 7
		shown.Week[i] = view.Weekday{Initial: weekday.String()[:1], Solved: done.SolvedOn(puzzle.DayOf(now) - puzzle.Day(ago))}
	}
	return shown
}

// puzzlesItem is on the first screen, where it tells of today's puzzle and the streak.
func (a *App) puzzlesItem(progress *view.Progress) item {
	help := fmt.Sprintf("Today's puzzle: win in %d.", a.dailyTask().Turns)
	if progress.SolvedToday() {
		help = "Today's puzzle is solved."
	}
	if progress.Streak > 0 {
		help += " Your streak is " + daysText(progress.Streak) + "."
	}
	if missed := len(a.missedWins("")); missed > 0 {
		help += fmt.Sprint(" Missed wins to find: ", missed, ".")
	}
	puzzles := button("Puzzles", help, a.OpenPuzzles)
	puzzles.Streak = true
	return puzzles
}
