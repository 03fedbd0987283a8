package app_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"snakeduel/internal/app"
	"snakeduel/internal/input"
	"snakeduel/internal/player"
	"snakeduel/internal/records"
	"snakeduel/internal/testkit/apptest"
	"snakeduel/internal/view"
	"snakeduel/match"
)

func watch(t *testing.T, options ...func(*app.Config)) *apptest.Player {
	p := apptest.New(t, options...)
	p.Start(records.Watch, [2]player.Spec{{Kind: player.Greedy}, player.AtLevel(2)}, [2]string{})
	p.Send()
	p.Reach("playing")
	return p
}

func TestASpectatorStepsBothWays(t *testing.T) {
	p := watch(t, straight, open(100*time.Millisecond))
	p.Ticks(10)
	edge := p.View().Stage.Match
	p.Press(left, left)
	p.Expect("paused")
	expect(t, "tick", p.Board().Tick, 8)
	p.Press(right, right)
	expect(t, "back at the same board", p.View().Stage.Match == edge, true)
	p.Press(right)
	p.Until("the step", func() bool { return p.Board().Tick > 10 })
	p.Wait(time.Second)
	expect(t, "one new tick", p.Board().Tick, 11)
	p.Send(input.Event{Kind: input.Scrubbed, Tick: 2})
	p.Press('P')
	p.Ticks(20)
	expect(t, "it plays on past the recording", p.Board().Tick, 22)
}

func TestASpectatorSetsTheSpeed(t *testing.T) {
	p := watch(t, straight, open(100*time.Millisecond))
	p.Ticks(100)
	for _, c := range []struct {
		keys []input.Key
		want match.Tick
	}{{[]input.Key{down, down, down}, 5}, {[]input.Key{up, up, up, up}, 80}} {
		p.Press(append(c.keys, input.KeyHome, 'P')...)
		p.Wait(2 * time.Second)
		expect(t, "ticks in 2 s at "+p.View().Stage.Insight.Status, p.Board().Tick, c.want)
	}
}

func TestOnlyMinimisingPausesASpectator(t *testing.T) {
	p := watch(t)
	p.Input.Unfocused = true
	p.Send()
	p.Expect("playing")
	p.Input.Minimised = true
	p.Send()
	p.Expect("paused")
}

func TestTheBackdropPlaysOnlyWithFocusAndLeavesNoTrace(t *testing.T) {
	p := apptest.New(t)
	p.Ticks(3)
	p.Input.Unfocused = true
	p.Send()
	expect(t, "moving", p.View().Moving, false)
	expect(t, "ticks in the log", strings.Contains(p.Log.String(), "tick"), false)
}

func TestEndlessMatchesKeepATally(t *testing.T) {
	p := watch(t, func(c *app.Config) { c.Settings.Duel.Rounds, c.Settings.Duel.Size = 1, match.Size{W: 7, H: 7} })
	p.Press('E', up, up, up, up, up)
	p.Until("three results", func() bool {
		caption := p.View().Stage.Caption
		return strings.HasPrefix(caption, "Matches") && strings.Contains(caption, "3")
	})
	expect(t, "counted in the records", p.Store.Records().Matches, 0)
}

func TestInsightIsFilledIn(t *testing.T) {
	p := watch(t, straight, open(100*time.Millisecond))
	p.Press('T', 'L')
	p.Ticks(10)
	p.Press('P')
	stage := p.View().Stage
	p.Until("the graph and the lines", func() bool {
		return !slices.Contains(stage.Insight.Chances, view.Unknown) && len(stage.Sides[match.Two].Search.Line) > 0
	})
	expect(t, "points", len(stage.Insight.Chances), 11)
	expect(t, "has territory", stage.Insight.Regions[match.One].Count() > 100, true)
}

func TestTakingOverIsPractice(t *testing.T) {
	p := watch(t, straight, open(100*time.Millisecond))
	p.Ticks(5)
	p.Press('2')
	p.Expect("countdown")
	expect(t, "tick", p.Board().Tick, 5)
	p.Press('W')
	p.Ticks(1)
	expect(t, "headings", headings(p), match.Moves{match.Right, match.Up})
	expect(t, "caption", p.View().Stage.Caption, "Practice")
}

func TestReviewThenTryAgain(t *testing.T) {
	p := apptest.New(t)
	p.Press(enter)
	p.Reach("playing")
	p.Press(up)
	p.Until("the top row", func() bool { return p.Board().Snakes[match.One].Head.Y == 0 })
	p.Press(right)
	p.Ticks(15)
	p.Press(up) // into the wall, with room on two sides
	p.Reach("round-over")
	played := p.View().Stage.Match
	p.Wait(time.Second)
	p.Press('R')
	p.Until("the verdict", func() bool { return len(p.View().Stage.Insight.Marks) > 0 })
	mark := p.View().Stage.Insight.Marks[0]
	expect(t, "the marked tick", mark.Tick, played.Board.Tick-1)
	expect(t, "the marked move", mark.Played, match.Up)
	expect(t, "the tick shown", p.Board().Tick, mark.Tick)

	p.Press(enter)
	p.Expect("countdown")
	if back := time.Duration(mark.Tick-p.Board().Tick) * played.Interval(); back < 1800*time.Millisecond || back > 2400*time.Millisecond {
		t.Errorf("rewound by %v", back)
	}
	p.Reach("match-over")
	p.Wait(time.Second)
	p.Press(escape, escape)
	expect(t, "the real match is untouched", p.View().Stage.Match == played, true)
	expect(t, "recent matches", len(p.Store.Records().Recent), 0)
}

func TestADroppedReplayPlaysAsTheMatchDid(t *testing.T) {
	p := apptest.New(t, func(c *app.Config) { c.Settings.Duel.Size = match.Size{W: 9, H: 9} })
	p.Press(enter)
	p.Reach("match-over")
	played, path := p.View().Stage.Match, p.Store.Records().Recent[0].Replay
	p.Quit()

	p = duel(t, open(100*time.Millisecond))
	p.Send(input.Event{Kind: input.FileDropped, Path: path})
	p.Until("the viewer", func() bool { return p.View().Layout == view.Gallery })
	p.Press(input.KeyPageDown)
	expect(t, "round", p.View().Stage.Match.Round, 2)
	p.Reach("match-over")
	expect(t, "the same end", p.View().Stage.Match == played, true)
	p.Press(escape)
	p.Expect("paused") // the duel under it

	junk := filepath.Join(t.TempDir(), "notes.txt")
	if err := os.WriteFile(junk, []byte("milk"), 0o600); err != nil {
		t.Fatal(err)
	}
	p.Send(input.Event{Kind: input.FileDropped, Path: junk})
	p.Until("a notice", func() bool { return strings.Contains(p.View().Notice.Text, "notes.txt") })
}

func TestTheObserverComesToRestAtARoundNotYetRecorded(t *testing.T) {
	p := watch(t, straight)
	p.Reach("round-over")
	p.Reach("countdown")
	judged := func() bool { return !slices.Contains(p.View().Stage.Insight.Chances, view.Unknown) }
	for _, key := range []input.Key{'P', input.KeyPageUp, input.KeyPageDown, left, right} {
		p.Press(key)
		p.Until("the graph", judged)
	}
	expect(t, "round", p.View().Stage.Match.Round, 2)
}

func TestTheViewerReviewsAnEarlierRoundAndKeepsItsOwnSpeed(t *testing.T) {
	p := watch(t, straight)
	p.Reach("round-over")
	p.Reach("countdown")
	p.Press(up, 'V', down, down, 'R')
	p.Expect("review")
	p.Until("the verdict", func() bool { return len(p.View().Stage.Insight.Marks) > 0 })
	p.Press(escape, escape, 'P')
	expect(t, "the live speed", p.View().Stage.Insight.Status, "2×")
}

func TestAReplayOpensEvenIfItCouldNotBeSaved(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "a file")
	if err := os.WriteFile(blocked, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	p := apptest.In(t, filepath.Join(blocked, "home"), suicidal)
	p.Press(enter)
	p.Reach("match-over")
	p.Wait(time.Second)
	p.Press(escape)
	p.Choose("Replays")
	p.Press(enter)
	p.Until("the viewer", func() bool { return p.View().Layout == view.Gallery })
	p.Quit()
	expect(t, "the fault was said", p.Stderr.Len() > 0, true)
}

func TestReplaysPreviewHowTheSelectedMatchEnded(t *testing.T) {
	p := apptest.New(t, suicidal)
	var endings []match.State
	for range 2 {
		p.Press(enter)
		p.Reach("match-over")
		endings = append(endings, *p.Board())
		p.Wait(time.Second)
		p.Press(escape)
	}
	p.Quit()
	if endings[0] == endings[1] {
		t.Fatal("the two matches cannot be told apart")
	}

	p = apptest.In(t, p.Home)
	previews := func(want match.State) func() bool {
		return func() bool { return p.View().Stage != nil && *p.Board() == want }
	}
	p.Choose("Replays")
	p.Until("the newer match", previews(endings[1]))
	p.Press(down)
	p.Until("the older match", previews(endings[0]))

	if err := os.WriteFile(p.Store.Records().Recent[0].Replay, []byte("damaged"), 0o600); err != nil {
		t.Fatal(err)
	}
	p.Press(escape, enter)
	p.Until("word of the damage", func() bool { return p.View().Refusal })
	expect(t, "the preview", p.View().Stage, nil)
}
