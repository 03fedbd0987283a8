package scene

import (
	"math"
	"time"

	"snakeduel/internal/view"
	"snakeduel/match"
)

const bulgeRate = 1.35 // cells a tick; above 1, so that a bulge is seen to travel

// meal is what a snake took, and when.
type meal struct {
	tick match.Tick
	item match.Item
}

// swallow notes what a snake has taken.
func (fx *effects) swallow(stage *view.Stage, cue view.Cue) {
	board, meals := &stage.Match.Board, fx.meals[cue.Seat][:]
	copy(meals, meals[1:])
	meals[len(meals)-1] = meal{board.Tick, cue.Item}
	if text := shoutWords[cue.Kind]; text != "" {
		snake := &board.Snakes[cue.Seat]
		fx.shouts[cue.Seat] = shout{text, snake.Head, snake.Heading == match.Up, stage.Time + stage.Match.Interval()/2}
	}
}

// scatter throws the crumbs of a meal, and shows where a pick-up has struck.
func (fx *effects) scatter(stage *view.Stage, cue view.Cue, p *palette) {
	board := &stage.Match.Board
	crumb := particle{from: middle(board.Snakes[cue.Seat].Head), born: stage.Time + stage.Match.Interval()/2, life: 420 * time.Millisecond, size: 0.11}
	flesh, fleck := p.apple, p.leaf
	switch cue.Item {
	case match.Golden, match.Crown:
		flesh, fleck = p.beacon, p.eye
	case match.Ice:
		flesh, fleck = p.ice, p.deepIce
	case match.Stone:
		flesh, fleck = p.brick, p.stone
	default:
	}
	plenty := heft(board, cue.Item)
	fx.burst(int(9*plenty), crumb, 1.5*plenty, flesh, fleck, flesh)
	switch cue.Kind {
	case view.TookIce:
		crumb.from, crumb.size = middle(board.Snakes[cue.Seat.Rival()].Head), 0.15
		fx.burst(16, crumb, 2.2, flesh, p.eye)
	case view.TookStone:
		c := stage.Sides[cue.Seat].Tail.From
		for left := 0; c != board.Snakes[cue.Seat].Tail && left <= match.StoneCells; left++ {
			crumb.from, c = middle(c), board.Next(c, board.Trail(c))
			fx.burst(4, crumb, 1.2, flesh, fleck)
		}
	default:
	}
}

// heft is how big a meal looks: 1 for one that adds a cell, and about 2 for one that adds nine.
func heft(board *match.State, item match.Item) float32 {
	cells := 1 + float64(board.ExtraGrowth)
	if item == match.Golden {
		cells *= match.GoldenWorth
	}
	return min(float32(math.Cbrt(cells)), 2.2)
}

// justAte is what a snake took on the last tick, or Nothing.
func (fx *effects) justAte(seat match.Seat, board *match.State) match.Item {
	if last := fx.meals[seat][len(fx.meals[seat])-1]; last.tick == board.Tick {
		return last.item
	}
	return match.Nothing
}

// bulges is the meals that are still on their way down.
func (fx *effects) bulges(seat match.Seat, stage *view.Stage) []bulge {
	board, found := &stage.Match.Board, fx.swellings[seat][:0]
	for _, meal := range fx.meals[seat] {
		ticks := float32(board.Tick-meal.tick) + stage.Glide
		if offset := (ticks-1)*bulgeRate - 0.6; meal.item != match.Nothing && offset < float32(board.Snakes[seat].Length) {
			size := heft(board, meal.item)
			found = append(found, bulge{offset: offset, height: (0.07 + 0.06*size) * unit(ticks), reach: 1.1 * size})
		}
	}
	return found
}
