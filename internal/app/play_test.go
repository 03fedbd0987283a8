package app_test

import (
	"regexp"
	"strings"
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

const (
	enter, escape         = input.KeyEnter, input.KeyEscape
	up, right, down, left = input.KeyUp, input.KeyRight, input.KeyDown, input.KeyLeft
)

// open is a board on which a snake that nobody steers goes round for ever.
func open(tick time.Duration) func(*app.Config) {
	rules := match.Wrap.Rules()
	rules.Apples, rules.Overtime, rules.Pace = 0, 0, match.Steady(tick)
	return apptest.Rules(rules)
}

func duel(t *testing.T, options ...func(*app.Config)) *apptest.Player {
	p := apptest.New(t, options...)
	p.Start(records.Duel, [2]player.Spec{}, [2]string{})
	p.Reach("playing")
	return p
}

func headings(p *apptest.Player) match.Moves {
	return match.Moves{p.Board().Snakes[match.One].Heading, p.Board().Snakes[match.Two].Heading}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

var (
	straight = apptest.Script(func(board *match.State, seat match.Seat) ai.Decision {
		return ai.Decision{Move: board.Snakes[seat].Heading}
	})
	suicidal = apptest.Script(func(board *match.State, seat match.Seat) ai.Decision {
		return ai.Decision{Move: board.Snakes[seat].Heading.Opposite()}
	})
)

func TestEnterAloneStartsAMatchAtLevelOne(t *testing.T) {
	p := apptest.New(t)
	p.Press(enter)
	p.Expect("countdown")
	expect(t, "the rival", p.View().Stage.Sides[match.Two].Role, "Level 1")
	p.Wait(3 * time.Second)
	p.Expect("playing")
	p.Reach("match-over")
	var screens []string
	for _, found := range regexp.MustCompile(`"screen","name":"([a-z-]+)"`).FindAllStringSubmatch(p.Log.String(), 5) {
		screens = append(screens, found[1])
	}
	expect(t, "screens", strings.Join(screens, " "), "menu countdown playing finish round-over")
}

func TestTheLogTellsTicksAndRounds(t *testing.T) {
	p := duel(t, open(100*time.Millisecond))
	head := p.Board().Snakes[match.One].Head
	p.Press('W')
	p.Ticks(1)
	if !regexp.MustCompile(`"msg":"tick","tick":1,"moves":\["up","left"\],"heads":\[\[3,\d+\],\[25,\d+\]\],"lengths":\[3,3\]}`).Match(p.Log.Bytes()) {
		t.Errorf("from %v the log is\n%s", head, &p.Log)
	}
	p = duel(t)
	p.Press('W')
	p.Reach("round-over")
	expect(t, "the round's line", strings.Contains(p.Log.String(), `"msg":"round","winner":2,"causes":["wall",""]}`), true)
	expect(t, "headline", p.View().Stage.Headline, "Orange wins the round")
	expect(t, "reason", p.View().Stage.Detail, "A blunder: Blue hit the wall")
}

func TestEachTapSteersItsOwnPlayer(t *testing.T) {
	for name, keys := range map[string][]input.Key{"arrows": {'W', down, 'A', right}, "IJKL": {'K', 'W', 'L', 'A'}} {
		p := duel(t, open(100*time.Millisecond))
		p.Press(keys...)
		for _, want := range []match.Moves{{match.Up, match.Down}, {match.Left, match.Right}} {
			p.Ticks(1)
			expect(t, name, headings(p), want)
		}
		p.Expect("playing")
	}
}

func TestGamepadsSteerTheirOwnSeats(t *testing.T) {
	p := duel(t, open(100*time.Millisecond))
	p.Send(input.Event{Kind: input.PadPressed, Pad: match.Two, Button: input.PadUp}, input.Event{Kind: input.PadPressed, Button: input.PadDown})
	p.Ticks(1)
	expect(t, "headings", headings(p), match.Moves{match.Down, match.Up})
	expect(t, "hints name buttons", p.View().Gamepad, true)
	p.Send(input.Event{Kind: input.PadLost})
	p.Expect("paused")
}

func TestOnePersonSteersWithAnything(t *testing.T) {
	for name, e := range map[string]input.Event{
		"W": input.Press('W'), "up": input.Press(up), "I": input.Press('I'),
		"the second gamepad": {Kind: input.PadPressed, Pad: match.Two, Button: input.PadUp}, "a click": {Kind: input.BoardClicked},
	} {
		p := apptest.New(t, straight)
		p.Press(enter)
		p.Send(e) // in the countdown
		p.Ticks(1)
		expect(t, name, headings(p)[match.One], match.Up)
	}
}

func TestATurnSavesTheSnakeUntilItsHeadHasReachedTheLastCell(t *testing.T) {
	p := apptest.New(t)
	p.Choose("Solo")
	p.Expect("ready")
	p.Press(right)
	p.Until("the last cell", func() bool { return p.Board().Snakes[match.One].Head.X == 19 && p.View().Stage.Glide > 0.9 })
	p.Press(down)
	p.Ticks(1)
	p.Expect("playing")
}

func TestTicksDoNotDependOnTheFrameRate(t *testing.T) {
	for _, fps := range []int{30, 60, 144} {
		p := duel(t, open(13*time.Millisecond))
		for range 5 * fps {
			p.Step(time.Second / time.Duration(fps))
		}
		expect(t, "ticks in 5 s", p.Board().Tick, 5000/13)
	}
}

func TestAStallDropsItsTime(t *testing.T) {
	p := duel(t, open(20*time.Millisecond))
	p.Step(101 * time.Millisecond)
	expect(t, "tick", p.Board().Tick, 0)
	p.Step(100 * time.Millisecond)
	expect(t, "tick", p.Board().Tick, 5)
}

func TestAPersonWhoLeavesIsPausedAndCountedBackIn(t *testing.T) {
	for name, leave := range map[string]func(*apptest.Player){
		"P": func(p *apptest.Player) { p.Press('P') }, "Esc": func(p *apptest.Player) { p.Press(escape) },
		"focus": func(p *apptest.Player) { p.Input.Unfocused = true }, "minimise": func(p *apptest.Player) { p.Input.Minimised = true },
	} {
		p := duel(t, open(100*time.Millisecond))
		p.Ticks(3)
		p.Press('W')
		leave(p)
		p.Wait(10 * time.Second)
		p.Input = input.Frame{}
		p.Send()
		p.Expect("paused")
		expect(t, name+": the picture rests", p.Update(input.Frame{}, apptest.Frame), false)
		expect(t, name+": tick", p.Board().Tick, 3)
		p.Press('P')
		p.Expect("countdown")
		p.Ticks(1)
		expect(t, name+": the queue was cleared", headings(p)[match.One], match.Right)
	}
}

func TestAResultIgnoresKeysForHalfASecond(t *testing.T) {
	p := duel(t)
	p.Reach("finish")
	p.Wait(400 * time.Millisecond)
	p.Press(enter, escape)
	p.Expect("finish")
	p.Wait(100 * time.Millisecond)
	p.Press('X')
	p.Expect("round-over")
	p.Press(enter)
	p.Expect("countdown")
	expect(t, "round", p.View().Stage.Match.Round, 2)
}

func TestAWinOffersTheNextLevelAndIsRecorded(t *testing.T) {
	p := apptest.New(t, suicidal)
	p.Press(enter)
	p.Reach("match-over")
	expect(t, "headline", p.View().Stage.Headline, "Blue wins the match!")
	p.Wait(time.Second)
	p.Press(enter)
	expect(t, "the rival", p.View().Stage.Sides[match.Two].Role, "Level 2")
	expect(t, "wins on record", p.Store.Records().Levels[0].Wins, 1)
	p.Press('P')
	p.Choose("Save and leave")
	p.Choose("Records")
	expect(t, "the next rung", p.View().Ladder.Next, 1)
}

func TestOvertimeIsAnnouncedThreeSecondsAhead(t *testing.T) {
	p := duel(t, open(100*time.Millisecond), func(c *app.Config) { c.Settings.Duel.Overtime = 50 })
	p.Until("the warning", func() bool { return p.View().Stage.OvertimeNear })
	expect(t, "tick", p.Board().Tick, 20)
	expect(t, "cue", p.View().Cues[0].Kind, view.OvertimeNear)
}

func TestAFrameNeverWaitsForASlowPlayer(t *testing.T) {
	release := make(chan struct{})
	p := apptest.New(t, apptest.Script(func(board *match.State, seat match.Seat) ai.Decision {
		<-release
		return ai.Decision{Move: board.Snakes[seat].Heading, Fault: ai.Late}
	}))
	p.Press(enter)
	p.Wait(5 * time.Second)
	expect(t, "tick", p.Board().Tick, 0)
	expect(t, "shown as thinking", p.View().Stage.Sides[match.Two].Awaited, true)
	close(release)
	p.Ticks(1)
	expect(t, "late replies", p.View().Stage.Sides[match.Two].Late, 1)
	expect(t, "no burst of ticks", p.Board().Tick, 1)
}

func TestAnUnreachablePlayerIsReported(t *testing.T) {
	p := apptest.New(t)
	p.Start(records.Play, [2]player.Spec{match.Two: {Kind: player.Bot, URL: "http://bot.invalid"}}, [2]string{})
	p.Send()
	p.Reach("paused")
	expect(t, "notice", p.View().Notice.Text, "cannot reach http://bot.invalid")
	p.Choose("Discard the match")
	p.Expect("menu")
}

func TestAnUnfinishedMatchContinuesOnItsVeryTick(t *testing.T) {
	p := duel(t, open(100*time.Millisecond))
	p.Press('W', down)
	p.Ticks(7)
	left := p.View().Stage.Match
	p.Quit()
	p = apptest.In(t, p.Home)
	p.Choose("Continue")
	p.Expect("paused")
	expect(t, "the same match", p.View().Stage.Match == left, true)
	p.Choose("Start again")
	kept := len(p.Store.Unfinished()) > 0
	expect(t, "kept after starting again", kept, false)
}

func TestSoloAttemptsAreSummedUp(t *testing.T) {
	p := apptest.New(t)
	p.Choose("Solo")
	for i := range 2 {
		p.Wait(time.Second)
		p.Expect("ready")
		p.Press(right)
		p.Reach("match-over")
		p.Wait(time.Second)
		p.Press([]input.Key{enter, input.KeyTab}[i])
	}
	table := p.View().Table
	expect(t, "rows", len(table), 5)
	expect(t, "the mean's steps, time and speed", strings.Join(table[4][3:], " "), "17 0:02 7.7/s")
}

func TestStartingAgainAsksOnceARoundIsOver(t *testing.T) {
	p := duel(t)
	p.Reach("round-over")
	p.Reach("countdown")
	p.Press('P')
	p.Choose("Settings")
	p.Choose("Players and keys")
	p.Choose("Colour")
	p.Press(escape, escape)
	expect(t, "the name after a change of colour", p.View().Stage.Sides[match.One].Name, "Green")
	p.Choose("Start again")
	expect(t, "round", p.View().Stage.Match.Round, 2)
	p.Choose("Give up this match?")
	expect(t, "round", p.View().Stage.Match.Round, 1)
}
