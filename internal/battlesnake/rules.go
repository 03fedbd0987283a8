package battlesnake

import (
	"errors"
	"fmt"
	"strings"

	"snakeduel/match"
)

// CheckRules refuses the rules that the API cannot describe.
func CheckRules(rules match.Rules) error {
	switch {
	case rules.Solo:
		return fmt.Errorf("a bot cannot play the %v rules, which are solo: choose versus, clash, trails or battlesnake", rules.Preset)
	case rules.Wrap:
		return fmt.Errorf("a bot cannot play the %v rules on a board that wraps: choose versus, clash, trails or battlesnake, with walls", rules.Preset)
	case rules.Pickups != match.NoPickups:
		return errors.New("a bot cannot be told of pick-ups, such as ice and stone: choose rules without them, such as clash")
	case rules.Map != match.Open:
		return fmt.Errorf("a bot cannot be told of the %v map's obstacles: choose the open map", rules.Map)
	}
	return nil
}

// Notice warns of the rules that a bot can play but cannot be told, or is empty.
func Notice(rules match.Rules) string {
	var untold []string
	if rules.Overtime != 0 {
		untold = append(untold, fmt.Sprintf("overtime: from tick %d both snakes grow on every move", rules.Overtime))
	}
	if rules.Growth > 1 {
		untold = append(untold, fmt.Sprintf("growth: an apple adds %d cells", rules.Growth))
	}
	if rules.Golden {
		untold = append(untold, "golden apples: it sees one as plain food, and only once it is there")
	}
	if untold == nil {
		return ""
	}
	return "The Battlesnake API cannot tell a bot of " + strings.Join(untold, ". Nor of ") + "."
}
