package settings

import (
	"slices"

	"snakeduel/match"
)

// chosen is a field with the entry that sets it.
type chosen struct {
	field
	*entry
}

// read lays a group's entries over valid settings, and marks those that it has to leave out:
// as few as it can, so that lines that are valid only together, such as swapped keys, stay.
func (g group) read(doc document, base Settings) Settings {
	var all []chosen
	for _, f := range g {
		if e := doc.find(f.key); e != nil && e.err == nil {
			if e.err = f.set(new(base), e.value); e.err == nil {
				all = append(all, chosen{f, e})
			}
		}
	}
	var kept []chosen
	for fewest, found := 0, false; !found; fewest++ {
		kept, found = leaveOut(base, all, fewest, len(all))
	}
	isKept := func(c chosen) bool {
		return slices.ContainsFunc(kept, func(k chosen) bool { return k.entry == c.entry })
	}
	for _, left := range all {
		if !isKept(left) {
			_, left.err = apply(base, slices.DeleteFunc(slices.Clone(all), func(c chosen) bool { return c.entry != left.entry && !isKept(c) }))
		}
	}
	settings, _ := apply(base, kept)
	return settings
}

// leaveOut looks for count of the first n choices without which the rest are valid, and tries the
// later ones first.
func leaveOut(base Settings, choices []chosen, count, n int) ([]chosen, bool) {
	if count == 0 {
		_, err := apply(base, choices)
		return choices, err == nil
	}
	for i := n - 1; i >= 0; i-- {
		if rest, ok := leaveOut(base, slices.Concat(choices[:i], choices[i+1:]), count-1, i); ok {
			return rest, true
		}
	}
	return nil, false
}

func apply(s Settings, choices []chosen) (Settings, error) {
	// Rules that name no preset were written to adjust this one, whatever the default has become.
	if len(choices) > 0 && choices[0].field.table == "duel" {
		s.Duel = match.Versus.Rules()
	}
	for _, c := range choices {
		if err := c.set(&s, c.value); err != nil {
			return s, err
		}
	}
	return s, s.Validate()
}
