package match

import (
	"encoding/json"
	"fmt"
	"time"
)

// versionOne has the rules that the first files did not write out, and left to the preset's name.
// It never changes, whatever becomes of the presets.
var versionOne = map[Preset]Rules{
	Battlesnake: {Start: Stacked, Health: 100, ExtraApple: 14, Clearance: 1},
	Classic:     {Solo: true},
}

// UnmarshalJSON implements json.Unmarshaler. It does not validate.
func (r *Rules) UnmarshalJSON(data []byte) error {
	type fields Rules
	var named struct{ Preset Preset }
	if err := json.Unmarshal(data, &named); err != nil {
		return err
	}
	*r = versionOne[named.Preset]
	r.Growth = 1 // as it was under every preset then
	return json.Unmarshal(data, (*fields)(r))
}

type paceJSON struct {
	Start duration `json:"start"`
	Step  duration `json:"step"`
	Every int      `json:"every"`
	Floor duration `json:"floor"`
}

// MarshalJSON implements json.Marshaler.
func (p Pace) MarshalJSON() ([]byte, error) {
	return json.Marshal(paceJSON{duration(p.Start), duration(p.Step), p.Every, duration(p.Floor)})
}

// UnmarshalJSON implements json.Unmarshaler.
func (p *Pace) UnmarshalJSON(data []byte) error {
	var read paceJSON
	err := json.Unmarshal(data, &read)
	*p = Pace{time.Duration(read.Start), time.Duration(read.Step), read.Every, time.Duration(read.Floor)}
	return err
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
