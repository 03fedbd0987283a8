package app

import (
	"cmp"
	"slices"
	"time"

	"snakeduel/internal/input"
	"snakeduel/internal/present"
	"snakeduel/internal/puzzle"
	"snakeduel/internal/view"
	"snakeduel/match"
)

const (
	// refutationTime is how long the end of a refutation is shown before it is undone.
	refutationTime = 1100 * time.Millisecond
	// The picture goes on moving for so long after the snakes have stopped, for crumbs or confetti.
	crumbTime, confettiTime = 1200 * time.Millisecond, 3500 * time.Millisecond
	// typeAhead is how many moves may wait for the answer to the one before.
	typeAhead = 4
)

// puzzleScreen is one attempt at a task. Every move is judged before it is made, so a key is
// answered at once.
type puzzleScreen struct {
	app  *App
	task task
	reel *present.Reel
	view view.Puzzle

	problem  puzzle.Problem     // what is left after the moves that were right
	verdicts *[4]puzzle.Verdict // on it; nil while they are worked out
	waiting  []match.Dir
	clued    bool   // the idea has been given
	hinted   bool   // and this turn's move
	remark   string // on the last thing that the solver did
	slipped  bool

	refuting             bool // a wrong move is on the board
	sinceMove, sinceRest time.Duration
}

func (a *App) pushPuzzle(t task) {
	s := &puzzleScreen{app: a, task: t, reel: present.NewReel(t.Board), problem: t.Problem, sinceRest: confettiTime}
	s.view = view.Puzzle{Seat: t.Seat, Turns: t.Turns, Facts: factsOf(&t.Board), Grades: puzzle.Grades}
	if t.rated {
		s.view.Grade, s.view.Rating = t.shipped.Rating.Grade(), int(a.config.Store.Puzzles().Tries.Rating())
	}
	s.reel.Stage.Sides[t.Seat].Person, s.reel.Stage.Sides[t.Seat.Rival()].Rival = true, t.rival
	a.push(s)
	a.config.Log.Info("puzzle", "name", t.name(), "turns", t.Turns)
	s.judge()
}

// judge has the turn's moves answered in the background.
func (s *puzzleScreen) judge() {
	problem := s.problem
	s.verdicts, s.hinted, s.view.Ways = nil, false, [4]view.Way{}
	if problem.Over() {
		return
	}
	for _, move := range puzzle.Open(&problem.Board, problem.Seat) {
		s.view.Ways[move] = view.Untried
	}
	s.app.background(func() func() {
		verdicts, _ := problem.Judge()
		return func() { s.verdicts = &verdicts }
	})
}

func (s *puzzleScreen) rightTurns() int { return s.task.Turns - s.problem.Turns }

func (s *puzzleScreen) moving() bool {
	return !s.reel.Resting() || s.sinceRest < crumbTime || s.problem.Over() && s.sinceRest < confettiTime
}

// solved reports whether the win has been shown to its end.
func (s *puzzleScreen) solved() bool { return s.problem.Over() && s.reel.Resting() }

func (s *puzzleScreen) advance(elapsed time.Duration) {
	for s.verdicts != nil && len(s.waiting) > 0 {
		move := s.waiting[0]
		s.waiting = s.waiting[1:]
		s.play(move)
	}
	if !s.moving() {
		return
	}
	played, resting := s.reel.Played(), s.reel.Resting()
	s.reel.Advance(elapsed)
	s.app.sound(s.reel.Cues, false)
	if s.sinceMove, s.sinceRest = s.sinceMove+elapsed, s.sinceRest+elapsed; !s.reel.Resting() {
		s.sinceRest = 0
	}
	if s.refuting && s.sinceRest >= refutationTime {
		s.undo()
	}
	s.app.stale = s.app.stale || played != s.reel.Played() || resting != s.reel.Resting() || !s.moving()
}

// steer takes the events that are moves. A held key makes only one.
func (s *puzzleScreen) steer(e input.Event) bool {
	_, move, steered := s.app.steering(e)
	switch {
	case !steered || s.solved():
		return false
	case e.Repeat || s.problem.Over():
	case s.refuting && s.sinceMove >= resultGuard:
		s.undo()
	case !s.refuting && len(s.waiting) < typeAhead:
		s.waiting = append(s.waiting, move)
	}
	return true
}

func (s *puzzleScreen) play(move match.Dir) {
	a, verdict := s.app, s.verdicts[move]
	if a.stale = true; verdict.Line == nil { // like an illegal move in chess, it is not made and costs nothing
		s.waiting, s.remark = nil, "That way is blocked."
		a.cue(view.Refused)
		return
	}
	a.config.Log.Info("try", "move", move.String(), "wins", verdict.Wins)
	s.reel.Play(verdict.Line)
	s.sinceMove, s.sinceRest = 0, 0
	after := s.problem.After(verdict.Line)
	if !verdict.Wins {
		s.waiting, s.refuting, s.remark = nil, true, whyNot(&after)
		s.view.Standing, s.view.Ways[move] = view.Astray, view.Refuted
		a.cue(view.Refused)
		s.slip()
		return
	}
	s.problem, s.view.Standing, s.remark = after, view.OnTrack, "That's it. Keep going."
	a.cue(view.Chose)
	if s.judge(); after.Over() {
		s.remark = "That's it: now every move wins."
		s.keep(s.task.solving())
	}
}

func (s *puzzleScreen) undo() {
	s.refuting, s.remark, s.app.stale = false, s.remark+" Try another move.", true
	s.reel.Rewind(s.rightTurns())
}

// hint gives the idea, where the task has one to give, and then the move.
func (s *puzzleScreen) hint() {
	if s.refuting {
		s.undo()
	}
	if s.view.Standing = view.Pondering; s.task.rated && !s.clued {
		s.clued, s.remark = true, s.task.shipped.Idea.Clue()+" Ask again for the move."
	} else {
		s.hinted, s.remark = true, "Follow the lit arrow."
	}
	s.slip()
}

// slip counts against a puzzle at once, so that leaving it gains nothing.
func (s *puzzleScreen) slip() {
	s.slipped = true
	if id := s.task.shipped.ID; id != 0 && s.app.config.Store.Puzzles().Tries.Of(id) == (puzzle.Try{ID: id}) {
		s.keep(puzzle.Progress{Tries: puzzle.Tries{{ID: id, Slipped: true}}})
	}
}

func (s *puzzleScreen) keep(progress puzzle.Progress) {
	store := s.app.config.Store
	before := store.Puzzles().Tries.Rating()
	if store.AddPuzzles(progress); s.task.rated {
		after := store.Puzzles().Tries.Rating()
		s.view.Rating, s.view.Change = int(after), s.view.Change+int(after-before)
	}
}

func (s *puzzleScreen) page() page {
	a, shown := s.app, s.view
	shown.Played, shown.Right, shown.Headline = s.reel.Played(), s.rightTurns(), winIn(s.task.Turns)
	if s.refuting || shown.Played != shown.Right {
		shown.Ways = [4]view.Way{}
	} else if s.hinted && s.verdicts != nil {
		shown.Ways[slices.IndexFunc(s.verdicts[:], func(v puzzle.Verdict) bool { return v.Wins })] = view.Hinted
	}
	p := page{
		Page:   view.Page{Screen: "puzzle", Layout: view.Solving, Title: s.task.title, Note: cmp.Or(s.remark, s.task.line), Stage: &s.reel.Stage, Puzzle: &shown},
		moving: s.moving(), advance: s.advance, intercept: s.steer,
	}
	if s.solved() {
		shown.Standing = view.Solved
		p.Screen, p.items = "solved", []item{s.task.onward()}
		shown.Headline, p.Note = s.praise()
	}
	keys := []binding{bind('R', input.PadX, "Start again", func() {
		a.drop()
		a.pushPuzzle(s.task)
	})}
	if !s.problem.Over() {
		keys = slices.Insert(keys, 0, bind('H', input.PadY, "Hint", s.hint))
	}
	p.bindings = append(a.clearOfSteering(keys), a.back("Back"))
	return p
}
