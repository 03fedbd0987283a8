package app_test

import (
	"testing"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/app"
	"snakeduel/internal/input"
	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/internal/testkit/apptest"
	"snakeduel/internal/view"
	"snakeduel/match"
)

func TestAnyRungIsPlayedWithAnyDevice(t *testing.T) {
	pad := func(b input.Button) input.Event { return input.Event{Kind: input.PadPressed, Button: b} }
	at := func(kind input.Kind) input.Event { return input.Event{Kind: kind, Item: 6} }
	for device, events := range map[string][]input.Event{
		"keys":    {input.Press(input.KeyEnd), input.Press(input.KeyRight), input.Press('A'), input.Press(enter)},
		"gamepad": {pad(input.PadLeft), pad(input.PadUp), pad(input.PadUp), pad(input.PadUp), pad(input.PadRight), pad(input.PadRight), pad(input.PadRight), pad(input.PadA)},
		"mouse":   {at(input.Pointed), at(input.Clicked)},
		"finger":  {at(input.Clicked), at(input.Clicked)},
	} {
		p := apptest.New(t)
		p.Choose("Rivals")
		p.Send(events[:len(events)-1]...)
		p.Expect("ladder")
		p.Send(events[len(events)-1])
		p.Expect("countdown")
		rival := p.View().Stage.Sides[match.Two]
		expect(t, device, rival.Rival, view.Mamba)
		expect(t, device+": it has a line", rival.Line != "", true)
	}
}

func TestAWinClimbsTheLadder(t *testing.T) {
	p := apptest.New(t, suicidal)
	p.Choose("Rivals")
	p.Press(enter)
	p.Reach("match-over")
	expect(t, "its parting words", p.View().Stage.Sides[match.Two].Says, "Time for my nap. Try Garter!")
	p.Wait(time.Second)
	p.Press(enter)
	p.Expect("ladder")
	ladder := p.View().Ladder
	expect(t, "the crown", ladder.Rungs[0].Beaten, true)
	expect(t, "the record", ladder.Rungs[0].Record, "You won 1, lost 0.")
	expect(t, "the one waiting", ladder.Rungs[ladder.Selected].Name, "Garter")
	expect(t, "the climber, at first", ladder.Standing, 0)
	p.Wait(time.Second)
	expect(t, "the climber, later", ladder.Standing, 1)
}

// The face is held against what the level does: it may crash with a safe move at hand only while it
// is shown asleep, and after it has been shown drowsy for a second.
func TestALapseShowsOnTheFaceASecondBefore(t *testing.T) {
	for _, tempo := range match.Tempos {
		for level := ai.MinLevel; level <= 2; level++ {
			p := apptest.New(t, func(c *app.Config) { c.Settings.Duel.Pace, c.Settings.Duel.Rounds = tempo.Of(match.Clash), 30 })
			p.Start(records.Watch, [2]player.Spec{player.AtLevel(3), player.AtLevel(level)}, [2]string{})
			var before view.Stage
			var alertAt time.Duration
			lapses := 0
			p.Until("two lapses", func() bool {
				stage := p.View().Stage
				if stage.Match.Board.Tick == before.Match.Board.Tick+1 && stage.Cuts == before.Cuts && lapsed(&before.Match.Board, &stage.Match.Board) {
					if lapses++; before.Sides[match.Two].Drowsiness != view.Asleep || stage.Time-alertAt < time.Second {
						t.Fatalf("level %d at the %v pace lapsed after %v, with %+v", level, tempo, stage.Time-alertAt, before.Sides[match.Two].Manner)
					}
				}
				if before = *stage; stage.Sides[match.Two].Drowsiness == 0 {
					alertAt = stage.Time
				}
				if p.View().Screen == "finish" {
					p.Press('X')
				}
				return lapses == 2
			})
			p.Quit()
		}
	}
}

func lapsed(before, after *match.State) bool {
	only, forced := ai.OnlyMove(before, match.Two)
	doomed := forced && before.Blocked(before.Next(before.Snakes[match.Two].Head, only))
	return !doomed && before.Blocked(after.Snakes[match.Two].Head)
}

func TestARivalRemarksOnAPrizeAndFallsSilentAgain(t *testing.T) {
	p := apptest.New(t, func(c *app.Config) { c.Settings.Duel.Rounds = 30 })
	p.Start(records.Watch, [2]player.Spec{player.AtLevel(4), player.AtLevel(1)}, [2]string{})
	p.Reach("playing")
	adder := &p.View().Stage.Sides[match.One]
	p.Until("a remark", func() bool { return adder.Says == "Delicious!" })
	expect(t, "its face", adder.Feeling, view.Pleased)
	expect(t, "the cause", p.View().Cues[0].Kind, view.AteGolden)
	began := adder.Since
	p.Until("its end", func() bool { return adder.Says != "Delicious!" })
	expect(t, "it was brief", p.View().Stage.Time-began < 2*time.Second, true)
}
