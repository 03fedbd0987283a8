package netsim

import (
	"testing"
	"time"

	"snakeduel/internal/view"
	"snakeduel/match"
)

func distant(rules match.Rules) *Duel {
	d := NewDuel(rules, 3, 1)
	d.Players[match.Two].Delay, d.Players[match.Two].Jitter = 75*time.Millisecond, 30*time.Millisecond
	return d
}

func TestPlayIsSoundInAStorm(t *testing.T) {
	for _, preset := range match.Presets {
		if preset.Rules().Solo {
			continue
		}
		d := distant(preset.Rules())
		err := d.Play(5, Storm(3*time.Second))
		if f := d.Figures; err != nil || f.Desyncs+f.TakenBack+f.LateTurns > 0 || f.Runs <= 2*f.Rounds || f.Turns == 0 {
			t.Errorf("%v: %+v, %v", preset, f, err)
		}
	}
}

func TestDelayDoesNotSlowPlay(t *testing.T) {
	for _, tick := range []time.Duration{30 * time.Millisecond, 85 * time.Millisecond} {
		rules := match.Clash.Rules()
		rules.Pace = match.Steady(tick)
		d := distant(rules)
		if err := d.Play(6, Calm); err != nil || d.Figures.Slowness() > 0.02 || d.Figures.LateTurns > 0 || d.Figures.Runs != 2*d.Figures.Rounds {
			t.Errorf("%v: %+v, %v", tick, d.Figures, err)
		}
	}
}

func TestTheAuditNoticesAnAppleThatWasNeverThere(t *testing.T) {
	d := distant(match.Clash.Rules())
	err := d.Play(1, func(d *Duel) {
		if sights := d.Players[match.Two].sights; len(sights) > 0 {
			sights[0].apples.Add(match.At(0, 0))
		}
	})
	if err != nil || d.Figures.TakenBack != 1 {
		t.Errorf("%+v, %v", d.Figures, err)
	}
}

func TestTheSideThatIsAheadFallsBackIntoStep(t *testing.T) {
	d := distant(match.Versus.Rules())
	host, guest := d.Players[match.One], d.Players[match.Two]
	playUntil := func(tick match.Tick) {
		for host.Game == nil || host.Game.Phase != view.Playing || host.Game.Match.Board.Tick < tick {
			if err := d.Step(); err != nil {
				t.Fatal(err)
			}
		}
	}
	playUntil(2)
	guest.pass(230 * time.Millisecond)
	if playUntil(7); guest.match.Lead() < 25*time.Millisecond {
		t.Fatalf("the lead is %v", guest.match.Lead())
	}
	if playUntil(60); guest.match.Lead().Abs() > 20*time.Millisecond {
		t.Errorf("the lead is still %v", guest.match.Lead())
	}
}
