package app_test

import (
	"os"
	"path/filepath"
	"regexp"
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

func TestTheDecidingSecondsAreShownAgainSlowlyAndUncovered(t *testing.T) {
	p := apptest.New(t)
	p.Press(enter)
	p.Reach("finish")
	crash := p.View().Stage.Match
	p.Until("the slow motion", func() bool { return strings.HasPrefix(p.View().Banner, "Slow motion") })
	from := p.Board().Tick
	expect(t, "it starts before the crash", from < crash.Board.Tick-3, true)
	p.Wait(time.Second)
	expect(t, "ticks in a second", p.Board().Tick-from, match.Tick(400*time.Millisecond/crash.Interval()))
	p.Until("the crash again", func() bool { return p.View().Stage.Match == crash })
	p.Expect("finish")
	p.Reach("round-over")
	expect(t, "the fanfare waits for the result", slices.ContainsFunc(p.View().Cues, func(c view.Cue) bool { return c.Kind == view.Lost }), true)
	expect(t, "ticks logged", strings.Count(p.Log.String(), `"msg":"tick"`), int(crash.Board.Tick))
}

func TestAMatchEndsOnASummaryWithAWayIntoAnyRound(t *testing.T) {
	p := duel(t, func(c *app.Config) { c.Settings.Duel.Rounds = 2 })
	for _, intoTheWall := range []input.Key{'W', down, down} {
		p.Reach("playing")
		p.Press(intoTheWall)
		p.Reach("finish")
	}
	p.Reach("match-over")
	summary := p.View().Summary
	var results []match.Result
	for _, round := range summary.Rounds {
		results = append(results, round.Result)
	}
	expect(t, "results", slices.Equal(results, []match.Result{match.TwoWon, match.OneWon, match.OneWon}), true)
	expect(t, "the turning point", regexp.MustCompile(`0:0\d into round 3, when Blue`).MatchString(summary.TurningPoint), true)
	p.Press(up, up, 'R')
	p.Expect("review")
	expect(t, "the round reviewed", p.View().Stage.Match.Round, 1)
	p.Press(escape, 'G')
	p.Until("the clip", func() bool { return strings.Contains(p.View().Notice.Text, "round-1-clip.gif") })
}

func TestASavedReplayIsTriedAgainAgainstItsLevel(t *testing.T) {
	p := apptest.New(t, func(c *app.Config) { c.Settings.Level = 3 })
	p.Press(enter)
	p.Reach("match-over")
	p.Quit()

	p = apptest.In(t, p.Home)
	p.Choose("Replays")
	p.Press(enter)
	p.Reach("playing")
	p.Press(input.KeyEnd, enter)
	p.Expect("countdown")
	sides := p.View().Stage.Sides
	expect(t, "roles", [2]string{sides[match.One].Role, sides[match.Two].Role}, [2]string{"You", "Level 3"})
	p.Reach("match-over")
	expect(t, "matches on record", p.Store.Records().Matches, 1)
}

func TestASpectatorHearsRemarksAndADecidedEndgameRunsFast(t *testing.T) {
	if testing.Short() {
		t.Skip("it analyses every tick of a round")
	}
	rules := match.Trails.Rules()
	rules.Size = match.Size{W: 13, H: 13}
	p := apptest.New(t, apptest.Rules(rules))
	p.Start(records.Watch, [2]player.Spec{player.AtLevel(6), player.AtLevel(4)}, [2]string{})
	p.Send()
	judged := func() bool { return !slices.Contains(p.View().Stage.Insight.Chances, view.Unknown) }
	p.Until("the fast-forward", func() bool {
		for !judged() {
			p.Send()
			time.Sleep(time.Millisecond)
		}
		return p.View().Stage.Insight.Status == "Fast"
	})
	expect(t, "a remark says why", slices.ContainsFunc(p.View().Stage.Insight.Remarks, func(r view.Remark) bool {
		return strings.HasPrefix(r.Text, "Walled apart") || strings.HasSuffix(r.Text, "forced win")
	}), true)
	few := len(p.View().Hints)
	p.Press('H')
	expect(t, "most keys are listed only on request", few <= 6 && len(p.View().Hints) > 10, true)
}

func TestAGameIsChosenFromItsPicture(t *testing.T) {
	p := apptest.New(t)
	p.Choose("Rules")
	p.Press(right, down, up, right, enter, input.KeyHome, enter)
	expect(t, "the game played", p.View().Stage.Match.Rules, match.Party.Rules())
	expect(t, "the game saved", saved(p).Duel, match.Party.Rules())
}

func TestAHandicapIsBetweenTwoPeopleUnlessAFlagSetIt(t *testing.T) {
	handicap := [2]int{4, 9}
	for _, c := range []struct {
		mode    string
		flagged bool
		want    [2]int
	}{{"Two players", false, handicap}, {"Play", false, match.Clash.Rules().Lengths}, {"Watch", false, match.Clash.Rules().Lengths}, {"Play", true, handicap}} {
		p := apptest.New(t, func(config *app.Config) { config.Settings.Duel.Lengths, config.HandicapForAll = handicap, c.flagged })
		p.Choose(c.mode)
		expect(t, c.mode, p.View().Stage.Match.Rules.Lengths, c.want)
	}
}

func TestMapsComeFromAFolderOrADrop(t *testing.T) {
	const drawing = "........\r\n\r\n.#......\r\n........\r\n........\r\n........\r\n......#.\r\n........\r\n"
	home := t.TempDir()
	write := func(name, text string) string {
		path := filepath.Join(home, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil || os.WriteFile(path, []byte(text), 0o600) != nil {
			t.Fatal(name, err)
		}
		return path
	}
	write("maps/Mine.txt", drawing)
	write("maps/unfair.txt", strings.Replace(drawing, "#", ".", 1))
	p := apptest.In(t, home)
	p.Choose("Rules")
	p.Choose("Adjust the rules")
	p.Until("word of the unfair one", func() bool { return strings.Contains(p.View().Notice.Text, "unfair.txt: line 7, column 7") })
	p.Until("the folder's map", func() bool {
		p.Adjust("Map", -1)
		return p.Store.Settings().Duel.Map.String() == "Mine"
	})
	p.Press(escape, escape)

	p.Send(input.Event{Kind: input.FileDropped, Path: write("dropped.txt", drawing)})
	p.Reach("rules")
	expect(t, "walls in the preview", p.Board().Walls.Count(), 2)
	expect(t, "the map saved", saved(p).Duel.Map.String(), "dropped")
}

func TestNoScreenSpeaksOfTicksOrPresets(t *testing.T) {
	p := apptest.New(t, func(c *app.Config) {
		c.Settings.Duel.Overtime, c.Settings.Duel.Pace = 150, match.Steady(90*time.Millisecond)
	})
	p.Shown = func(v *view.View) {
		words := []string{v.Title, v.Note, v.Banner}
		for _, item := range v.Items {
			words = append(words, item.Label, item.Value, item.Help)
		}
		for _, hint := range v.Hints {
			words = append(words, hint.Label)
		}
		if text := strings.ToLower(strings.Join(words, "|")); strings.Contains(text, "tick") || strings.Contains(text, "preset") {
			t.Fatalf("the screen %s says %s", v.Screen, text)
		}
	}
	p.Press(enter)
	p.Reach("match-over")
	p.Press('R')
	p.Until("the verdict", func() bool { return p.View().Title != "Reviewing…" })
	p.Press(escape, escape)
	p.Choose("Rules")
	p.Choose("Adjust the rules")
	p.Adjust("Pace", 1)
	p.Adjust("Rules for", 1)
}
