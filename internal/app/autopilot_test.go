package app_test

import (
	"testing"
	"time"

	"snakeduel/internal/app"
	"snakeduel/internal/input"
	"snakeduel/internal/testkit/apptest"
	"snakeduel/match"
)

func watchAutopilot(t *testing.T, side int8) *apptest.Player {
	p := apptest.New(t, func(c *app.Config) { c.Settings.Solo.Size = match.Size{W: side, H: side} })
	p.Choose("Watch")
	p.Choose("The autopilot")
	p.Reach("playing")
	return p
}

func expectNoRecord(t *testing.T, p *apptest.Player) {
	t.Helper()
	known := p.Store.Records()
	expect(t, "matches", known.Matches, 0)
	expect(t, "bests", len(known.Bests), 0)
	expect(t, "games listed", len(known.Recent), 1)
}

func TestTheAutopilotFillsTheBoardAndSetsNoRecord(t *testing.T) {
	p := watchAutopilot(t, 8)
	p.Press(up, up, up, up, up)
	p.Reach("match-over")
	expect(t, "headline", p.View().Stage.Headline, "Autopilot filled the board!")
	expectNoRecord(t, p)
	expect(t, "the score listed", p.Store.Records().Recent[0].Score, 61)
	p.Press('E')
	p.Until("another game", func() bool { return p.Board().Result() == match.Undecided })
	expect(t, "speed", p.View().Stage.Insight.Status, "Fastest")
}

func TestTheAutopilotTakesTheRouteThatIsDrawn(t *testing.T) {
	p := watchAutopilot(t, 12)
	p.Ticks(40)
	p.Press('P')
	for _, rewind := range []bool{false, true} {
		if rewind {
			p.Send(input.Event{Kind: input.Scrubbed, Tick: 2})
		}
		p.Until("a route", func() bool { return len(p.View().Stage.Insight.Route) > 0 })
		score := p.Board().Snakes[match.One].Score
		for _, move := range append([]match.Dir(nil), p.View().Stage.Insight.Route...) {
			expect(t, "score on the way", p.Board().Snakes[match.One].Score, score)
			tick := p.Board().Tick
			p.Press(right)
			p.Until("the step", func() bool { return p.Board().Tick > tick })
			expect(t, "move", p.Board().Snakes[match.One].Heading, move)
		}
		expect(t, "score at its end", p.Board().Snakes[match.One].Score, score+1)
	}
	p.Press('L')
	expect(t, "moves drawn with the plan off", len(p.View().Stage.Insight.Route), 0)
}

func TestOneFrameTakesManyOfTheAutopilotsMoves(t *testing.T) {
	p := watchAutopilot(t, 20)
	p.Press(up, up, up, up, up)
	p.Until("a frame of 50 ticks", func() bool {
		before := p.Board().Tick
		time.Sleep(5 * time.Millisecond)
		p.Step(apptest.Frame)
		return p.Board().Tick-before >= 50
	})
}

func TestTakingOverFromTheAutopilotIsPractice(t *testing.T) {
	p := watchAutopilot(t, 12)
	p.Ticks(60)
	tick := p.Board().Tick
	p.Press('1')
	p.Expect("countdown")
	expect(t, "tick", p.Board().Tick, tick)
	p.Reach("match-over")
	expect(t, "headline", p.View().Stage.Headline[:6], "Score:")
	expectNoRecord(t, p)
	p.Wait(time.Second)
	p.Press(input.KeyTab)
	p.Expect("match-over") // there is no attempt to list
}
