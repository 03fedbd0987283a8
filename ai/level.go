package ai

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

// growingTempers stand in where an apple adds several cells. Big snakes need more sight not to
// shut themselves in at once, and their rounds are over in fewer ticks.
var growingTempers = [MaxLevel + 1]temper{
	1: {nodes: 1, sight: 30, late: 250, lateForSelf: 980, lateForRival: 980, tiresAt: 80},
	2: {nodes: 1, sight: 20, late: 200, lateForSelf: 60, lateForRival: 230, tiresAt: 100},
	3: {nodes: 1, sight: 40, late: 80, lateForRival: 30},
	4: {nodes: 1, late: 280, appetite: 150},
	5: {nodes: 1, late: 90, appetite: 150},
	6: {nodes: 45, late: 10, appetite: 150},
	7: {nodes: 600, appetite: 150},
	8: {appetite: 150},
}

// Name is what the level is called.
func (l Level) Name() string { return ladder[l].name }

// Player makes a player of this level.
func (l Level) Player() Player { return newThinker(l.Name(), ladder[l].temper, growingTempers[l], nil) }
