package replay

import (
	"fmt"
	"time"

	"snakeduel/match"
)

// Rules is match.Rules as files spell them. Every value is written out, so that a file means
// the same after a preset has changed.
type Rules struct {
	Preset   match.Preset `json:"preset"`
	Size     match.Size   `json:"size"`
	Wrap     bool         `json:"wrap"`
	Map      match.Map    `json:"map"`
	Lengths  [2]int       `json:"lengths"`
	Apples   int          `json:"apples"`
	Pace     pace         `json:"pace"`
	Overtime match.Tick   `json:"overtime"`
	Rounds   int          `json:"rounds"`
}

type pace struct {
	Start duration `json:"start"`
	Step  duration `json:"step"`
	Every int      `json:"every"`
	Floor duration `json:"floor"`
}

// Spell puts rules in the form that files hold.
func Spell(r match.Rules) Rules {
	p := pace{duration(r.Pace.Start), duration(r.Pace.Step), r.Pace.Every, duration(r.Pace.Floor)}
	return Rules{r.Preset, r.Size, r.Wrap, r.Map, r.Lengths, r.Apples, p, r.Overtime, r.Rounds}
}

// Match is the reverse of Spell. It does not validate.
func (r Rules) Match() match.Rules {
	return match.Rules{
		Preset: r.Preset, Size: r.Size, Wrap: r.Wrap, Map: r.Map, Lengths: r.Lengths, Apples: r.Apples,
		Overtime: r.Overtime, Rounds: r.Rounds,
		Pace: match.Pace{
			Start: time.Duration(r.Pace.Start), Step: time.Duration(r.Pace.Step),
			Every: r.Pace.Every, Floor: time.Duration(r.Pace.Floor),
		},
	}
}

// duration reads "160ms" as text.
type duration time.Duration

func (d duration) MarshalText() ([]byte, error) { return []byte(time.Duration(d).String()), nil }

func (d *duration) UnmarshalText(text []byte) error {
	parsed, err := time.ParseDuration(string(text))
	if err != nil {
		return fmt.Errorf("%q is not a duration", text)
	}
	*d = duration(parsed)
	return nil
}
