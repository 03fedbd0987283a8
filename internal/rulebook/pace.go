package rulebook

import (
	"fmt"
	"math"
	"strings"
	"time"

	"snakeduel/match"
)

// paceRules is a tempo's name or a steady tick, and the four keys that adjust what it chose.
var paceRules = []Rule{
	{Key: "pace", Get: paceName, Set: setPace, phrase: pacePhrase, plain: paceCaption, dials: paceDials},
	duration("pace_start", match.MinTick, func(r *match.Rules) *time.Duration { return &r.Pace.Start }),
	duration("pace_step", 0, func(r *match.Rules) *time.Duration { return &r.Pace.Step }),
	number[int]{key: "pace_interval", field: func(r *match.Rules) *int { return &r.Pace.Every }, low: 1, high: match.MaxPaceInterval}.
		rule().worded(nil).turned(nil),
	duration("pace_floor", match.MinTick, func(r *match.Rules) *time.Duration { return &r.Pace.Floor }),
}

func parseDuration(text string, low time.Duration) (time.Duration, error) {
	d, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(text, " ", "")))
	if err != nil {
		return 0, fmt.Errorf(`must be a time from %v to %v, such as "120ms"`, low, match.MaxTick)
	}
	return d, match.InRange("the time", d, low, match.MaxTick)
}

func duration(key string, low time.Duration, field func(*match.Rules) *time.Duration) Rule {
	return Rule{
		Key: key,
		Get: func(r match.Rules) string { return field(&r).String() },
		Set: func(r *match.Rules, text string) (err error) {
			*field(r), err = parseDuration(text, low)
			return err
		},
	}
}

// paceName reads any pace without a name as the preset's, which the keys after it then adjust.
func paceName(r match.Rules) string {
	switch tempo, named := r.Tempo(); {
	case named:
		return tempo.String()
	case r.Pace == match.Steady(r.Pace.Start):
		return r.Pace.Start.String()
	}
	return match.PresetTempo.String()
}

func setPace(r *match.Rules, text string) error {
	if tempo, err := match.ByName("pace", text, match.Tempos); err == nil {
		r.Pace = tempo.Of(r.Preset)
		return nil
	}
	tick, err := parseDuration(text, match.MinTick)
	if err != nil {
		return fmt.Errorf(`must be "relaxed", "preset", "frantic" or a steady tick such as "120ms", from %v to %v`, match.MinTick, match.MaxTick)
	}
	r.Pace = match.Steady(tick)
	return nil
}

func pacePhrase(r match.Rules) string {
	switch tempo, named := r.Tempo(); {
	case named:
		return tempo.String()
	case r.Pace == match.Steady(r.Pace.Start):
		return fmt.Sprintf("%v a tick", r.Pace.Start)
	}
	return fmt.Sprintf("%v less %v per %s to %v", r.Pace.Start, r.Pace.Step, countApples(r.Pace.Every), r.Pace.Floor)
}

func paceCaption(r match.Rules) string {
	switch tempo, named := r.Tempo(); {
	case named:
		return tempo.String()
	case r.Pace.Start == r.Pace.Floor:
		return movesASecond(r.Pace.Start) + " moves a second"
	}
	return movesASecond(r.Pace.Start) + " to " + movesASecond(r.Pace.Floor) + " moves a second"
}

func movesASecond(tick time.Duration) string {
	return fmt.Sprintf("%.3g", math.Round(10/tick.Seconds())/10)
}

func paceDials(r match.Rules) []Dial {
	const tickStep = 10 * time.Millisecond
	start, floor := movesASecond(r.Pace.Start), movesASecond(r.Pace.Floor)
	tempo := Dial{Label: "Pace", Value: "Steady", Help: start + " moves a second.", Turn: turnTempo}
	tick := Dial{Label: "Time for a move", Value: fmt.Sprint(r.Pace.Start.Milliseconds(), " ms"), Help: "Change this for a pace that never quickens.", Turn: func(r *match.Rules, step int) {
		nudge(&r.Pace.Start, step*int(tickStep), match.MinTick, match.MaxTick)
		r.Pace = match.Steady(r.Pace.Start)
	}}
	if r.Pace.Start != r.Pace.Floor {
		tempo.Value, tick.Value = "Own pace", "Varies"
		tempo.Help = fmt.Sprintf("%s moves a second at first, and up to %s as apples are eaten.", start, floor)
	}
	if name, named := r.Tempo(); named {
		tempo.Value = either(name == match.PresetTempo, "Normal", Title(name.String()))
	}
	return []Dial{tempo, tick}
}

func turnTempo(r *match.Rules, step int) {
	steady := match.Steady(120 * time.Millisecond)
	if _, named := r.Tempo(); !named {
		r.Pace = steady
	}
	r.Pace = Cycle([]match.Pace{match.Relaxed.Of(r.Preset), match.PresetTempo.Of(r.Preset), match.Frantic.Of(r.Preset), steady}, r.Pace, step)
}
