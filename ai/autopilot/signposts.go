package autopilot

import "snakeduel/match"

// unmarked is the distance from a cell that has no known way to an apple.
const unmarked = never - 1

// signposts is how far each cell is from an apple. They only advise: they know the body as it is
// now, and not the route that the snake will lay on its way.
type signposts struct {
	away  [spots + 1]moment
	queue [spots]spot
}

// put marks the ways that are open to a snake that eats at the deadline.
func (p *signposts) put(s *streets, t *trail, apples *match.Bitboard, deadline moment) {
	for i := range p.away {
		p.away[i] = unmarked
	}
	queue := p.queue[:0]
	for c := range apples.All() {
		p.away[spotOf(c)], queue = 0, append(queue, spotOf(c))
	}
	for i := 0; i < len(queue); i++ {
		to := queue[i]
		away := p.away[to] + 1
		for _, at := range s.at[to].entries {
			if p.away[at] != unmarked || t.clears[at] > max(deadline-away, t.now) {
				continue
			}
			if exit, _ := s.exitTo(at, to); t.cutsOff(&s.at[at], exit) <= deadline {
				p.away[at], queue = away, append(queue, at)
			}
		}
	}
}

// nearer is the exit that is nearer an apple.
func (p *signposts) nearer(from *street) int {
	if p.away[from.exits[1]] < p.away[from.exits[0]] {
		return 1
	}
	return 0
}
