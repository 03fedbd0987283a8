package app

import (
	"fmt"
	"strings"

	"snakeduel/internal/puzzle"
	"snakeduel/match"
)

func winIn(turns int) string { return fmt.Sprint("Win in ", turns) }

func daysText(days int) string {
	if days == 1 {
		return "1 day"
	}
	return fmt.Sprint(days, " days")
}

// factsOf is what a solver must know of the rules, and cannot see.
func factsOf(board *match.State) string {
	var facts []string
	if board.InOvertime() {
		facts = append(facts, "Overtime: the tails stand still")
	} else if board.Overtime != 0 && board.Overtime-board.Tick <= puzzle.MaxTurns {
		facts = append(facts, fmt.Sprint("Overtime from turn ", board.Overtime-board.Tick))
	}
	if board.Apples.Count() > 0 {
		facts = append(facts, fmt.Sprint("An apple adds ", board.ExtraGrowth+1))
	}
	return strings.Join(facts, " · ")
}

// whyNot says how a refutation ends.
func whyNot(end *puzzle.Problem) string {
	switch {
	case !end.Over():
		return "Your rival is still there when the turns run out."
	case end.Board.Result() == match.NobodyWon:
		return "You both go out, and a draw is no win."
	case end.Board.Snakes[end.Seat].Out == match.HeadOn:
		return "Your rival is longer, and wins the head-on."
	}
	return "You are out before your rival is."
}

// praise is the words for a puzzle that has been solved.
func (s *puzzleScreen) praise() (headline, note string) {
	if headline = "Solved!"; s.slipped {
		headline = "Solved"
	}
	switch t := &s.task; {
	case !t.day.IsZero():
		streak, _ := s.app.config.Store.Puzzles().Streak(s.app.now())
		return headline, fmt.Sprintf("%s. Your streak is %s: come back tomorrow.", t.shipped.Idea.Title(), daysText(streak))
	case t.rated:
		return headline, t.shipped.Idea.Title() + ". " + t.shipped.Idea.Clue()
	case t.shipped.ID == 0:
		return headline, "That is how the round could have ended."
	}
	return headline, s.task.line
}
