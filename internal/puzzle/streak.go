package puzzle

import (
	"slices"
	"time"
)

// Day is a date on the calendar, counted from 1 January 1970.
type Day int

// DayOf is the date of a time in its own zone.
func DayOf(t time.Time) Day {
	_, offset := t.Zone()
	return Day((t.Unix() + int64(offset)) / (24 * 60 * 60))
}

// follows reports whether no whole day lies between two times. A traveller's calendar may skip a
// date, so the zone of either will do.
func follows(earlier, later time.Time) bool {
	return DayOf(later) <= max(DayOf(earlier), DayOf(earlier.In(later.Location())))+1 || DayOf(later.In(earlier.Location())) <= DayOf(earlier)+1
}

// Streak is the number of days in a row on which the day's puzzle was solved, and the most that
// there have been. Days that lie ahead, as after a clock is set back, have not lapsed.
func (p Progress) Streak(now time.Time) (days, best int) {
	run := 0
	for i, solved := range p.Days {
		if i > 0 && !follows(p.Days[i-1], solved) {
			run = 0
		}
		run++
		if best = max(best, run); follows(solved, now) {
			days = max(days, run)
		}
	}
	return days, best
}

// SolvedOn reports whether the puzzle of that day was solved on it.
func (p Progress) SolvedOn(day Day) bool {
	_, found := p.findDay(day)
	return found
}

func (p Progress) findDay(day Day) (at int, found bool) {
	return slices.BinarySearchFunc(p.Days, day, func(t time.Time, day Day) int { return int(DayOf(t) - day) })
}
