package match

import (
	"cmp"
	"fmt"
	"strings"
)

// ByName finds the choice with that name, in any letter case. Its error lists the choices.
func ByName[T fmt.Stringer](kind, name string, choices []T) (found T, err error) {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = choice.String()
		if strings.EqualFold(names[i], strings.TrimSpace(name)) {
			return choice, nil
		}
	}
	return found, fmt.Errorf("unknown %s %q: choose from %s", kind, name, strings.Join(names, ", "))
}

// InRange gives nil, or the error that says what must lie between low and high.
func InRange[T cmp.Ordered](what string, value, low, high T) error {
	if value < low || value > high {
		return fmt.Errorf("%s must be from %v to %v, not %v", what, low, high, value)
	}
	return nil
}
