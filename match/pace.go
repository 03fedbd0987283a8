package match

import (
	"fmt"
	"time"
)

// The limits of a tick's duration.
const (
	MinTick = 10 * time.Millisecond
	MaxTick = 5 * time.Second
)

// MaxPaceInterval is the most apples that a step of the pace may take.
const MaxPaceInterval = 1000

// Pace is how long a tick lasts: Start, less Step for each Every apples eaten in the round,
// down to Floor.
type Pace struct {
	Start, Step time.Duration
	Every       int
	Floor       time.Duration
}

// Tempo names a pace that any preset can take.
type Tempo uint8

// The tempos.
const (
	Relaxed Tempo = iota
	PresetTempo
	Frantic
)

// Tempos lists every tempo.
var Tempos = []Tempo{Relaxed, PresetTempo, Frantic}

// Of is the tempo's pace under a preset.
func (t Tempo) Of(preset Preset) Pace {
	if preset == Clash || preset == Party { // for a while their own pace is slower than the others' relaxed one
		return [...]Pace{quickening(270, 5, 1, 140), preset.Rules().Pace, quickening(160, 6, 1, 50)}[t]
	}
	return [...]Pace{quickening(240, 15, 1, 120), preset.Rules().Pace, quickening(240, 15, 1, 30)}[t]
}

func (t Tempo) String() string { return [...]string{"relaxed", "preset", "frantic"}[t] }

// UnmarshalText implements encoding.TextUnmarshaler.
func (t *Tempo) UnmarshalText(text []byte) (err error) {
	*t, err = ByName("pace", string(text), Tempos)
	return err
}

// quickening takes its times in milliseconds.
func quickening(start, step, every, floor int) Pace {
	ms := func(n int) time.Duration { return time.Duration(n) * time.Millisecond }
	return Pace{ms(start), ms(step), every, ms(floor)}
}

// Steady is a pace that never changes.
func Steady(tick time.Duration) Pace { return Pace{Start: tick, Every: 1, Floor: tick} }

// After is the duration of a tick once that many apples are eaten.
func (p Pace) After(apples int) time.Duration {
	return max(p.Start-p.Step*time.Duration(apples/p.Every), p.Floor)
}

func (p Pace) validate() error {
	for _, tick := range []time.Duration{p.Start, p.Floor} {
		if tick < MinTick || tick > MaxTick {
			return fmt.Errorf("a tick of %v is out of range: use %v to %v", tick, MinTick, MaxTick)
		}
	}
	if p.Floor > p.Start {
		return fmt.Errorf("the pace's floor (%v) is slower than its start (%v): lower the floor", p.Floor, p.Start)
	}
	if p.Step < 0 || p.Step > MaxTick {
		return fmt.Errorf("a pace step of %v is out of range: use 0s to %v", p.Step, MaxTick)
	}
	return InRange("the pace's interval in apples", p.Every, 1, MaxPaceInterval)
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
