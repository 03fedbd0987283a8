package battlesnake

import (
	"cmp"
	"math"

	"snakeduel/match"
)

const (
	elbowRoom    = 4   // the cells of territory that a snake wants beyond its length
	trapHorizon  = 200 // a pocket of this many cells is no trap, however long the snake
	healthMargin = 15  // a snake that would get to food with less goes straight there
	foodWait     = 50  // the health that it may cost to wait for food, when none is in reach
)

// option is what one move leads to, by the whole position but with no search.
type option struct {
	move         match.Dir
	risk         risk
	healthAtFood int // left on the cheapest way to food
	territory    int // the cells that we get to before any other head
}

// risk holds what is wrong with a move, the gravest first. Each is 0 if all is well.
type risk struct {
	crash     int // 1 for a wall or a body
	starved   int // the toll, if that takes the last of our health
	trapped   int // the moves by which a pocket, or the health to leave the hazards, falls short
	contested int // another head could come too: 1 if that snake is as long, 2 if it is longer
	hunger    int
	squeezed  int // the cells by which our territory falls short
	exposure  int // the health that it costs to get clear of hazards
}

func (r risk) compare(o risk) int {
	return cmp.Or(r.crash-o.crash, r.starved-o.starved, r.trapped-o.trapped, r.contested-o.contested,
		r.hunger-o.hunger, r.squeezed-o.squeezed, r.exposure-o.exposure)
}

// survey judges the four moves, and lists them by Dir.
func (p *position) survey() (options [4]option) {
	routes := newRoutes(p)
	for _, d := range match.Dirs {
		options[d] = p.judge(routes, p.next(p.own().head(), d))
		options[d].move = d
	}
	return options
}

func (p *position) judge(routes *routes, to spot) (o option) {
	if to == offBoard || p.squares[to].freeAt > 1 {
		return option{risk: risk{crash: 1}}
	}
	own, toll := p.own(), p.squares[to].toll()
	if toll >= own.health {
		o.risk.starved = toll
	}
	o.risk.contested = p.contest(to)

	needed := min(len(own.body), trapHorizon)
	o.risk.trapped = needed - routes.pocket(to, needed)
	o.territory = routes.territory(to)
	wanted := len(own.body) + elbowRoom
	if p.growing {
		wanted = math.MaxInt32 // the last snake with room wins
	}
	o.risk.squeezed = max(wanted-o.territory, 0)

	health := own.health - toll
	atFood, inTheClear := routes.trek(to, health)
	if o.healthAtFood = atFood; atFood == 0 {
		o.healthAtFood = health - foodWait
	}
	if !p.growing { // there health is refilled on every move
		o.risk.hunger = max(healthMargin-o.healthAtFood, 0)
		if p.squares[to].damage > 0 {
			o.risk.exposure = own.health - inTheClear
		}
		if inTheClear == 0 {
			o.risk.trapped = max(o.risk.trapped, needed-1-health/max(toll, 1))
		}
	}
	return o
}

func (p *position) contest(at spot) (worst int) {
	for i, s := range p.snakes {
		if i != p.you && s.head() != offBoard && p.distance(s.head(), at) == 1 {
			worst = max(worst, 1+cmp.Compare(len(s.body), len(p.own().body)))
		}
	}
	return worst
}
