package ai

import (
	"strconv"
)

// Level is a rung of the ladder. All but the top one spend a fixed effort, so that they play
// the same on every machine and at every pace.
type Level int

// The ends of the ladder.
const (
	MinLevel Level = 1
	MaxLevel Level = 8
)

// ladder is set by measurement: go run ./internal/tools/ladder.
var ladder = [MaxLevel + 1]struct {
	name string
	temper
}{
	1: {"Hatchling", temper{nodes: 1, sight: 3, late: 450, lateForSelf: 980, lateForRival: 980}},
	2: {"Garter", temper{nodes: 1, sight: 9, late: 200, lateForRival: 230}},
	3: {"Racer", temper{nodes: 1, sight: 40, late: 80, lateForRival: 30}},
	4: {"Adder", temper{nodes: 1, late: 250, lateForRival: 60, appetite: 150}},
	5: {"Viper", temper{nodes: 1, late: 90, appetite: 120}},
	6: {"Cobra", temper{nodes: 45, late: 10, appetite: 100}},
	7: {"Mamba", temper{nodes: 600, appetite: 100}},
	8: {"Basilisk", temper{appetite: 100}},
}

// Name is what the level is called.
func (l Level) Name() string { return ladder[l].name }

// Player makes a player of this level.
func (l Level) Player() Player { return newThinker(l.Name(), ladder[l].temper, nil) }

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
