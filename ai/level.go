package ai

import (
	"context"
	"strconv"
	"time"

	"snakeduel/match"
)

// Level is a rung of the ladder.
type Level int

// The ends of the ladder.
const (
	MinLevel Level = 1
	MaxLevel Level = 8
)

// Name is what the level is called.
func (l Level) Name() string {
	return [...]string{"Hatchling", "Garter", "Racer", "Adder", "Viper", "Cobra", "Mamba", "Basilisk"}[l-MinLevel]
}

// Player makes a player of this level.
func (l Level) Player() Player { return &levelPlayer{level: l} }

// ByName makes the player called "1" to "8" or "greedy".
func ByName(name string) (Player, bool) {
	if name == "greedy" {
		return Greedy(), true
	}
	for level := MinLevel; level <= MaxLevel; level++ {
		if name == strconv.Itoa(int(level)) {
			return level.Player(), true
		}
	}
	return nil, false
}

type levelPlayer struct {
	seated
	level   Level
	analyst Analyst
}

func (p *levelPlayer) Name() string { return p.level.Name() }

func (p *levelPlayer) Move(ctx context.Context, board *match.State, _ time.Duration) Decision {
	p.analyst.random = p.random(board.Tick)
	analysis := p.analyst.Analyse(ctx, board, p.seat, 1<<p.level)
	return Decision{Move: analysis.Move, Thought: analysis.Thought}
}
