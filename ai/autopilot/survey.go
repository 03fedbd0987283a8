package autopilot

// horizon bounds the moves of a route, and of a survey.
const horizon = 2 * spots

// survey estimates how soon the snake could eat on each cell. It supposes that the snake can always
// lose time on the way, to let its tail pass, and that it is never in its own way.
type survey struct {
	waits [spots + 1]moment // the moves until it eats there, plus one; 0 for a cell not reached

	latest [horizon]uint16 // for each wait, the first of a list of visits
	visits [2*spots + 2]visit
}

type visit struct {
	at      spot
	arrives moment
	next    uint16
}

// totalWait sums the waits of the nearest free cells, up to that many.
func (v *survey) totalWait(s *streets, t *trail, cells int) (total int) {
	clear(v.waits[:])
	v.visits[1], v.latest[0] = visit{at: t.head, arrives: t.now}, 1
	count, longest := uint16(1), moment(0)
	for wait := moment(0); wait <= longest && cells > 0; wait++ {
		for v.latest[wait] != 0 {
			here := v.visits[v.latest[wait]]
			if v.latest[wait] = here.next; v.waits[here.at] != 0 {
				continue
			}
			if v.waits[here.at] = wait + 1; t.clears[here.at] <= t.now {
				total += int(wait)
				cells--
			}
			from := &s.at[here.at]
			for exit, to := range from.exits {
				arrives := max(here.arrives+1, t.clears[to])
				if eats := max(wait, max(arrives, t.cutsOff(from, exit))-t.now); eats < horizon && v.waits[to] == 0 {
					count++
					v.visits[count], v.latest[eats] = visit{to, arrives, v.latest[eats]}, count
					longest = max(longest, eats)
				}
			}
		}
	}
	clear(v.latest[:longest+1])
	return total
}
