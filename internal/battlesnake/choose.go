package battlesnake

import (
	"cmp"
	"slices"

	"snakeduel/match"
)

// engine searches a duel. It fails if it gets no time to.
type engine func(*Duel) (move match.Dir, ok bool)

// choose picks a move. A duel is the engine's alone. Of anything else it sees only a part, so its
// move stands only if the whole board offers no safer one.
func (p *position) choose(search engine) match.Dir {
	duel, projected := p.project()
	if projected && p.isDuel() {
		if move, ok := search(&duel); ok {
			return move
		}
		projected = false
	}
	options := p.survey()
	safest := slices.MinFunc(options[:], func(a, b option) int {
		nearerFood := b.healthAtFood - a.healthAtFood
		if len(p.snakes) == 1 {
			nearerFood = -nearerFood // alone, length only takes up room: hunger says when to eat
		}
		return cmp.Or(a.risk.compare(b.risk), nearerFood, b.territory-a.territory)
	})
	rivalled := slices.ContainsFunc(options[:], func(o option) bool { return o.move != safest.move && o.risk == safest.risk })
	if projected && rivalled {
		if move, ok := search(&duel); ok && options[move].risk == safest.risk {
			return move
		}
	}
	return safest.move
}
