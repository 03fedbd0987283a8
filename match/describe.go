package match

import (
	"fmt"
	"strings"
)

// String names the preset, the size, and whatever else differs from the preset.
func (r Rules) String() string {
	preset := r.Preset.Rules()
	parts := []string{r.Preset.String(), r.Size.String()}
	note := func(differs bool, text ...any) {
		if differs {
			parts = append(parts, fmt.Sprint(text...))
		}
	}
	note(r.Wrap && !preset.Wrap, "wrapping")
	note(!r.Wrap && preset.Wrap, "walls")
	note(r.Map != preset.Map, r.Map, " map")
	note(r.Solo() && r.Lengths[One] != preset.Lengths[One], "length ", r.Lengths[One])
	note(!r.Solo() && r.Lengths != preset.Lengths, "lengths ", r.Lengths[One], " and ", r.Lengths[Two])
	note(r.Apples != preset.Apples, apples(r.Apples))
	note(r.Rounds != preset.Rounds, "first to ", r.Rounds)
	note(r.Overtime != preset.Overtime && r.Overtime == 0, "no overtime")
	note(r.Overtime != preset.Overtime && r.Overtime != 0, "overtime from tick ", r.Overtime)
	if tempo, named := r.Tempo(); named {
		note(tempo != PresetTempo, tempo)
	} else {
		note(true, r.Pace)
	}
	return strings.Join(parts, ", ")
}

// Tempo is the name of the rules' pace, if it has one.
func (r Rules) Tempo() (Tempo, bool) {
	for _, tempo := range Tempos {
		if tempo.Of(r.Preset) == r.Pace {
			return tempo, true
		}
	}
	return 0, false
}

func (p Pace) String() string {
	if p == Steady(p.Start) {
		return fmt.Sprintf("%v a tick", p.Start)
	}
	return fmt.Sprintf("%v less %v per %s to %v", p.Start, p.Step, apples(p.Every), p.Floor)
}

func apples(n int) string {
	if n == 1 {
		return "1 apple"
	}
	return fmt.Sprint(n, " apples")
}
