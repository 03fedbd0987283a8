package puzzle

import (
	"slices"
	"time"
)

// keptMissed is how many missed wins are remembered.
const keptMissed = 50

// Progress is what a person has done. It only grows, and With adds the same thing only once, so
// copies of the game can pool theirs in any order. The zero value is a newcomer's.
type Progress struct {
	Tries  Tries       `json:"tried"`
	Days   []time.Time `json:"days"`   // when each day's puzzle that was solved had been opened, by date
	Missed []Missed    `json:"missed"` // oldest first
}

// Tries has one Try for each puzzle, in the order in which they were first tried.
type Tries []Try

// Try is how a shipped puzzle has gone.
type Try struct {
	ID      ID
	Slipped bool // a wrong move or a hint came before it was first solved
	Solved  bool
}

// With is the progress of both. Neither is changed.
func (p Progress) With(more Progress) Progress {
	p = Progress{slices.Clone(p.Tries), slices.Clone(p.Days), slices.Clone(p.Missed)}
	places := p.Tries.places()
	for _, try := range more.Tries {
		if at, known := places[try.ID]; known {
			p.Tries[at] = Try{try.ID, try.Slipped || p.Tries[at].Slipped, try.Solved || p.Tries[at].Solved}
		} else {
			places[try.ID], p.Tries = len(p.Tries), append(p.Tries, try)
		}
	}
	for _, day := range more.Days {
		if at, known := p.findDay(DayOf(day)); !known {
			p.Days = slices.Insert(p.Days, at, day)
		}
	}
	for _, missed := range more.Missed {
		if at := slices.IndexFunc(p.Missed, func(m Missed) bool { return m.Moment == missed.Moment }); at >= 0 {
			p.Missed[at].Done = p.Missed[at].Done || missed.Done
		} else {
			p.Missed = append(p.Missed, missed)
		}
	}
	p.Missed = p.Missed[max(len(p.Missed)-keptMissed, 0):]
	return p
}

func (t Tries) places() map[ID]int {
	places := make(map[ID]int, len(t))
	for at, try := range t {
		places[try.ID] = at
	}
	return places
}

// Of is how a puzzle has gone, if it has been tried.
func (t Tries) Of(id ID) Try {
	if at := slices.IndexFunc(t, func(try Try) bool { return try.ID == id }); at >= 0 {
		return t[at]
	}
	return Try{ID: id}
}

// Solved is the number of puzzles solved.
func (t Tries) Solved() (count int) {
	for _, try := range t {
		if try.Solved {
			count++
		}
	}
	return count
}

// NextLesson is the first of the Lessons that is not solved, or else their number.
func (t Tries) NextLesson() (lesson int) {
	for lesson < len(Lessons) && t.Of(Shipped()[lesson].ID).Solved {
		lesson++
	}
	return lesson
}
