package puzzle

import (
	"math"
	"slices"
)

// A newcomer's rating moves by up to firstSwing, and less with each puzzle, down to leastSwing.
const (
	firstRating = 800
	firstSwing  = 160.0
	leastSwing  = 32.0
	settling    = 8.0 // puzzles until the swing has halved
)

// Rating is Elo's, with each rated puzzle as one game: won if it was solved without a slip.
func (t Tries) Rating() Rating {
	rating, games := float64(firstRating), 0.0
	for _, try := range t {
		difficulty, isRated := ratings()[try.ID]
		if !isRated {
			continue
		}
		surprise := -1 / (1 + math.Pow(10, (float64(difficulty)-rating)/400))
		if !try.Slipped {
			surprise++
		}
		rating += surprise * max(firstSwing/(1+games/settling), leastSwing)
		games++
	}
	return Rating(math.Round(rating))
}

// Next is the untried puzzle with one of those ideas that is nearest to the rating. Once all are
// tried, the unsolved ones come again, and then any. It is never one of those to leave out, unless
// no other is left.
func (t Tries) Next(ideas []Idea, leaveOut ...ID) (next Puzzle) {
	const rank = 10_000 // outweighs any gap in rating
	rating, places, least := t.Rating(), t.places(), math.MaxInt
	for _, p := range rated() {
		cost := int(max(p.Rating-rating, rating-p.Rating))
		switch at, tried := places[p.ID]; {
		case !slices.Contains(ideas, p.Idea):
			continue
		case slices.Contains(leaveOut, p.ID):
			cost += 3 * rank
		case tried && t[at].Solved:
			cost += 2 * rank
		case tried:
			cost += rank
		}
		if cost < least {
			next, least = p, cost
		}
	}
	return next
}
