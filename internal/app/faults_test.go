package app_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/app"
	"snakeduel/internal/input"
	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/internal/replay"
	"snakeduel/internal/testkit/apptest"
	"snakeduel/internal/view"
	"snakeduel/match"
)

func hintFor(p *apptest.Player, label string) view.Hint {
	p.T.Helper()
	at := slices.IndexFunc(p.View().Hints, func(h view.Hint) bool { return h.Label == label })
	if at < 0 {
		p.T.Fatalf("the screen %s has no hint %q", p.View().Screen, label)
	}
	return p.View().Hints[at]
}

func TestSteadySlowFramesGiveSlowerPlay(t *testing.T) {
	p := duel(t, open(50*time.Millisecond))
	for range 11 {
		p.Step(250 * time.Millisecond)
		p.Step(time.Millisecond)
	}
	expect(t, "ticks, at 100 ms a frame after the first", p.Board().Tick, 20)
	p.Wait(2 * time.Second)
	before := p.Board().Tick
	p.Step(5 * time.Second)
	expect(t, "ticks in a lone stall", p.Board().Tick-before, 0)
}

func TestStartingAgainAfterARoundIsALossAndIsKept(t *testing.T) {
	p := apptest.New(t)
	p.Press(enter)
	p.Reach("round-over")
	p.Reach("countdown")
	p.Press('P')
	p.Choose("Start again")
	p.Choose("Give up this match?")
	expect(t, "losses", p.Store.Records().Levels[0].Losses, 1)
	expect(t, "replays", len(p.Store.Replays()), 1)
}

func TestAMatchWithChangedRulesSaysThatItWillNotCount(t *testing.T) {
	p := apptest.New(t, suicidal, func(c *app.Config) { c.Settings.Duel.Lengths = [2]int{8, 8} })
	expect(t, "the first screen says so", strings.Contains(p.View().Items[0].Help, "won't count"), true)
	p.Press(enter)
	expect(t, "the countdown says so", strings.Contains(p.View().Stage.Detail, "won't count"), true)
	p.Reach("match-over")
	expect(t, "Enter", hintFor(p, "Rematch").Keys[0], enter)
	expect(t, "the next level", p.Store.Records().NextLevel(), 1)
	expect(t, "the saved level", saved(p).Level, 1)
}

func TestTheLevelThatWasEarnedIsOfferedAfterARestart(t *testing.T) {
	p := apptest.New(t, suicidal)
	p.Press(enter)
	p.Reach("match-over")
	p.Quit()
	expect(t, "the level offered", apptest.In(t, p.Home).View().Items[0].Value, "2 · Garter")
}

func TestResultsStayWithTheNameThatEarnedThem(t *testing.T) {
	p := duel(t, func(c *app.Config) {
		c.Settings.Players[match.One].Name, c.Settings.Players[match.Two].Name = "Ada", "Bob"
	})
	for p.View().Screen != "match-over" {
		p.Press('W')
		p.Wait(100 * time.Millisecond)
	}
	p.Quit()
	p = apptest.In(t, p.Home, func(c *app.Config) { c.Settings.Players[match.Two].Name = "Cy" })
	p.Choose("Records")
	expect(t, "tallies", strings.Join(p.View().Tallies, ";"), "Ada 0 – 1 Bob")
}

func TestAReplayShowsWholeNames(t *testing.T) {
	m, _ := match.New(match.Versus.Rules(), 1)
	p := apptest.New(t)
	p.ViewReplay(replay.New(&m, [2]string{"Ann Lee", "Bob Lee"}))
	p.Send()
	sides := &p.View().Stage.Sides
	expect(t, "names", [2]string{sides[match.One].Name, sides[match.Two].Name}, [2]string{"Ann Lee", "Bob Lee"})
}

func TestABotsReplyTimeAndFirstFaultAreShown(t *testing.T) {
	p := watch(t, open(100*time.Millisecond), apptest.Script(func(board *match.State, seat match.Seat) ai.Decision {
		return ai.Decision{Move: board.Snakes[seat].Heading, ReplyTime: time.Duration(seat+1) * time.Second, Fault: ai.Broken, Cause: errors.New("status 500")}
	}))
	p.Ticks(5)
	p.Press('P')
	stage := p.View().Stage
	p.Until("the observer's line", func() bool { return len(stage.Sides[match.Two].Search.Line) > 0 })
	expect(t, "the reply time", stage.Sides[match.Two].ReplyTime, 2*time.Second)
	expect(t, "the depth, which only the observer has", stage.Sides[match.Two].Search.Depth, 0)
	expect(t, "causes said", strings.Count(p.Stderr.String(), "status 500"), 2)
}

func TestEveryKeptReplayIsListedAndCanBeDeleted(t *testing.T) {
	const count = 60
	home := t.TempDir()
	if err := os.Mkdir(filepath.Join(home, "replays"), 0o700); err != nil {
		t.Fatal(err)
	}
	m, _ := match.New(match.Versus.Rules(), 1)
	for i := range count {
		path := filepath.Join(home, "replays", fmt.Sprintf("2027-01-02-0900%02d-0000000a.snakeduel", i))
		when := time.Date(2027, 1, 2, 9, 0, i, 0, time.Local)
		data := replay.New(&m, [2]string{fmt.Sprint("No. ", i), "B"}).Encode()
		if err := errors.Join(os.WriteFile(path, data, 0o600), os.Chtimes(path, when, when)); err != nil {
			t.Fatal(err)
		}
	}
	p := apptest.In(t, home)
	selects := func(label string) {
		t.Helper()
		p.Until(label, func() bool { return len(p.View().Items) > 0 && p.View().Items[p.View().Cursor].Label == label })
	}
	p.Choose("Replays")
	for i := count - 1; i >= 0; i-- {
		selects(fmt.Sprintf("No. %d 0 – 0 B", i))
		p.Press(down)
	}
	p.Press(input.KeyEnd, input.KeyDelete, up, down, input.KeyDelete)
	expect(t, "after a move between the two presses", p.View().Above+len(p.View().Items), count)
	p.Press(input.KeyDelete)
	selects("No. 1 0 – 0 B")
	p.Until("the file to go", func() bool { return len(p.Store.Replays()) == count-1 })
}

func TestEachUnfinishedMatchCanBeContinuedOrGivenUp(t *testing.T) {
	const count = 12
	p := apptest.New(t, open(100*time.Millisecond), straight)
	for i := range count {
		if i == 0 {
			p.Choose("Play")
		} else {
			p.Start(records.Duel, [2]player.Spec{}, [2]string{})
		}
		p.Send()
		p.Ticks(match.Tick(i + 1))
		p.Press('P')
		p.Choose("Save and leave")
	}
	p.Quit()
	p = apptest.In(t, p.Home)
	offered := map[match.Tick]bool{}
	for range count {
		p.Adjust("Continue", 1)
		offered[p.Board().Tick] = true
	}
	expect(t, "matches offered", len(offered), count)
	p.Press(left, input.KeyDelete, input.KeyDelete)
	expect(t, "left after giving one up", len(p.Store.Unfinished()), count-1)
	p.Press(left)
	shown := *p.Board()
	p.Press(enter)
	p.Expect("paused")
	expect(t, "the one shown is continued", *p.Board() == shown, true)
}

func TestAKeyThatSteersIsNeverACommandAtAResult(t *testing.T) {
	p := duel(t, func(c *app.Config) { c.Settings.Players[match.One].Keys = [4]input.Key{'R', 'V', 'M', 'Y'} })
	p.Reach("round-over")
	p.Wait(time.Second)
	p.Press('R', 'V', 'M', 'Y')
	p.Expect("round-over")
	expect(t, "muted", p.View().Look.Volume == 0, false)
	p.Press(hintFor(p, "Review").Keys[0])
	p.Expect("review")
}

func TestMMutesAndAltEnterGoesFullscreen(t *testing.T) {
	p := apptest.New(t)
	p.Send(input.Event{Kind: input.KeyPressed, Key: enter, Alt: true}, input.Press('M'))
	p.Expect("menu")
	expect(t, "fullscreen", p.View().Fullscreen, true)
	expect(t, "volume", p.View().Look.Volume, 0)
	p.Choose("Settings")
	p.Choose("Players and keys")
	p.Choose("Name")
	p.Send(input.Event{Kind: input.Typed, Char: 'M'}, input.Press('M'))
	expect(t, "mute is saved, and a name's M is only a letter", saved(p).Mute, true)
}

func TestSolosFirstWordsAgreeWithTheBoard(t *testing.T) {
	for apples, want := range map[int]string{1: "Steer to start, and the first apple appears", 2: "Eat the apples"} {
		p := apptest.New(t, func(c *app.Config) { c.Settings.Solo.Apples = apples })
		p.Choose("Solo")
		expect(t, want, strings.HasPrefix(p.View().Stage.Detail, want), true)
		expect(t, "apples on the board", p.Board().Apples.Count(), apples/2*2)
	}
}

func TestScrollingPastTheStartStopsThere(t *testing.T) {
	p := watch(t, straight, open(100*time.Millisecond))
	p.Ticks(2)
	p.Send(input.Event{Kind: input.Scrolled, Step: -3})
	expect(t, "tick", p.Board().Tick, 0)
}

func TestScrubbingBuildsAPageAndNoEngine(t *testing.T) {
	p := apptest.New(t)
	p.Start(records.Watch, [2]player.Spec{player.AtLevel(8), player.AtLevel(8)}, [2]string{})
	p.Send()
	p.Ticks(10)
	const events = 200
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	for i := range events {
		p.Send(input.Event{Kind: input.Scrubbed, Tick: match.Tick(i % 10)})
	}
	runtime.ReadMemStats(&after)
	if each := (after.TotalAlloc - before.TotalAlloc) / events; each > 16<<10 {
		t.Errorf("%d bytes an event", each)
	}
}
