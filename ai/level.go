package ai

// Level is a rung of the ladder. All but the top one spend a fixed effort, so that they play
// the same on every machine and at every pace.
type Level int

// The ends of the ladder.
const (
	MinLevel Level = 1
	MaxLevel Level = 8
)

// ladder is set by measurement: docs/tuning.md has the commands. Big snakes need more sight not to
// shut themselves in at once, and their rounds are over in fewer ticks.
var ladder = [MaxLevel + 1]struct {
	name string
	tempers
}{
	1: {"Hatchling", tempers{
		usual:   temper{nodes: 1, sight: 1, style: shy, zeal: 150, naps: naps{first: 33, every: 40, length: 28, deep: true}},
		growing: temper{nodes: 1, sight: 1, style: shy, zeal: 150, naps: naps{first: 32, every: 40, length: 28, deep: true}},
	}},
	2: {"Garter", tempers{
		usual:   temper{nodes: 1, sight: 20, style: wallHugger, zeal: 300, naps: naps{first: 28, every: 30, length: 8}, satiable: true},
		growing: temper{nodes: 1, sight: 30, style: wallHugger, zeal: 300, naps: naps{first: 24, every: 30, length: 12}, satiable: true},
	}},
	3: {"Racer", tempers{
		usual:   temper{nodes: 1, sight: 40, rattledAt: 10, style: sprinter, zeal: 150, satiable: true},
		growing: temper{nodes: 1, sight: 80, rattledAt: 8, style: sprinter, zeal: 150, satiable: true},
	}},
	4: {"Adder", tempers{
		usual:   temper{nodes: 1, appetite: 200, style: glutton, zeal: 430, leisure: 2500, sluggish: 450, satiable: true},
		growing: temper{nodes: 1, appetite: 200, style: glutton, zeal: 460, leisure: 2500, sluggish: 600, satiable: true},
	}},
	5: {"Viper", tempers{
		usual:   temper{nodes: 1, appetite: 195, style: hunter, zeal: 12, leisure: 3000, sluggish: 60},
		growing: temper{nodes: 1, appetite: 195, style: hunter, zeal: 16, leisure: 3000, sluggish: 350},
	}},
	6: {"Cobra", tempers{
		usual:   temper{nodes: 50, appetite: 200, style: coiler, zeal: 20, leisure: 150},
		growing: temper{nodes: 60, appetite: 210, style: coiler, zeal: 25, leisure: 250},
	}},
	7: {"Mamba", tempers{
		usual:   temper{nodes: 1500, appetite: 125, style: centrist, zeal: 6, leisure: 50},
		growing: temper{nodes: 4000, appetite: 240, style: centrist, zeal: 14, leisure: 150},
	}},
	8: {"Basilisk", tempers{}},
}

// Name is what the level is called.
func (l Level) Name() string { return ladder[l].name }

// Player makes a player of this level.
func (l Level) Player() Player { return newThinker(l.Name(), ladder[l].tempers, nil) }
