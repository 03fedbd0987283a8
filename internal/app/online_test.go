package app_test

import (
	"errors"
	"log/slog"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"snakeduel/internal/app"
	"snakeduel/internal/input"
	"snakeduel/internal/online"
	"snakeduel/internal/testkit/apptest"
	"snakeduel/internal/testkit/netsim"
	"snakeduel/internal/view"
	"snakeduel/match"
)

const invitation = "http://192.0.2.1:7453/K7M2Q9XD"

// evening is computers on one simulated network, whose clocks go together.
type evening struct {
	*netsim.Network
	t           *testing.T
	all         []*computer
	host, guest *computer
	hosting     bool // a port would be open
}

type computer struct {
	*apptest.Player
	*netsim.Line
	gone bool
}

// endless lets two snakes that are not steered run side by side for a long time.
func endless() match.Rules {
	rules := match.Wrap.Rules()
	rules.Apples, rules.Overtime, rules.Rounds = 0, 0, 1
	return rules
}

func (e *evening) start(name string, delay time.Duration, options ...func(*app.Config)) *computer {
	c := &computer{Line: e.Line(delay, delay/3)}
	c.Player = apptest.New(e.t, append(options, func(config *app.Config) {
		config.Dial, config.Settings.Players[match.One].Name = c.Dial, name
		config.Host = func() (online.Venue, error) {
			link, err := online.ParseLink(invitation)
			e.hosting = true
			return online.Venue{Link: link, Door: link, QR: view.QR{{true}}, Close: func() { e.hosting = false }}, err
		}
	})...)
	e.all = append(e.all, c)
	c.Choose("Two players")
	return c
}

func (e *evening) join(name string, delay time.Duration) *computer {
	c := e.start(name, delay)
	c.Choose("Join")
	c.Send(input.Event{Kind: input.Pasted, Text: invitation + "\n"}, input.Press(input.KeyEnter))
	e.wait(time.Second)
	return c
}

func newEvening(t *testing.T, rules match.Rules) *evening {
	e := &evening{Network: netsim.New(1), t: t}
	e.host = e.start("Ada", 0, apptest.Rules(rules))
	e.host.Choose("Invite a friend")
	e.wait(time.Second)
	e.guest = e.join("Bob", 75*time.Millisecond)
	return e
}

func (e *evening) wait(span time.Duration) {
	for range span / apptest.Frame {
		e.Pass(apptest.Frame)
		for _, c := range e.all {
			if !c.gone {
				c.Step(apptest.Frame)
			}
		}
	}
}

func (e *evening) reach(screen string, computers ...*computer) {
	e.t.Helper()
	for began := e.Now; slices.ContainsFunc(computers, func(c *computer) bool { return c.View().Screen != screen }); e.wait(apptest.Frame) {
		if e.Now-began > 3*time.Minute {
			e.t.Fatalf("on the screen %s, waiting for %s", computers[len(computers)-1].View().Screen, screen)
		}
	}
}

func (e *evening) play() {
	e.t.Helper()
	e.host.Press(input.KeyEnter)
	e.guest.Press(input.KeyEnter)
	e.reach("playing", e.host, e.guest)
}

func (c *computer) quit() {
	c.gone = true
	c.Quit()
}

// lines is the log's of one kind, without their times.
func (c *computer) lines(msg string) []string {
	return regexp.MustCompile(`"msg":"`+msg+`".*`).FindAllString(c.Log.String(), -1)
}

func (c *computer) shows(title string) {
	c.T.Helper()
	if v := c.View(); v.Title != title {
		c.T.Errorf("the screen %s says %q, want %q", v.Screen, v.Title, title)
	}
}

func TestTheLobbyKeepsTheEveningsTallyAndTheAllTimeScore(t *testing.T) {
	rules := match.Versus.Rules()
	rules.Rounds = 1
	home := t.TempDir()
	for _, allTime := range []string{"All time 1 – 0", "All time 2 – 0"} {
		p := apptest.In(t, home, apptest.Rules(rules))
		p.Choose("Two players")
		p.Expect("lobby")
		if slices.ContainsFunc(p.View().Items, func(i view.Item) bool { return i.Label == "Join" || i.Label == "Invite a friend" }) {
			t.Error("it offers what it was not given")
		}
		p.Adjust("Handicap", -1)
		p.Press(input.KeyHome, input.KeyEnter)
		if p.Reach("playing"); p.Board().Snakes[match.One].Length != p.Board().Snakes[match.Two].Length+2 {
			t.Error("the handicap is missing")
		}
		for ; p.Board().Result() == match.Undecided; p.Ticks(2) { // the first circles, and the second hits the wall
			p.Press([4]input.Key{'D', 'S', 'A', 'W'}[p.Board().Snakes[match.One].Heading])
		}
		p.Reach("match-over")
		p.Press(input.KeyEnter)
		if p.Expect("lobby"); p.View().Lobby.Evening != [2]int{1, 0} || p.View().Lobby.AllTime != allTime {
			t.Errorf("the lobby shows %+v", p.View().Lobby)
		}
		p.Quit()
	}
}

func TestAMatchOnlineIsKeptAlikeByPlayersAndSpectators(t *testing.T) {
	rules := match.Clash.Rules()
	rules.Rounds, rules.Lengths = 2, [2]int{6, 3}
	e := newEvening(t, rules)
	if lobby := e.guest.View().Lobby; lobby.Seats[0].Name != "Ada" || lobby.Seats[0].Trip < 100*time.Millisecond || e.guest.View().Stage.Match.Rules != rules {
		t.Errorf("the guest sees %+v", lobby)
	}
	early := e.join("Cy", 0)
	e.play()
	e.guest.Press('W')
	e.wait(time.Second)
	late := e.join("Di", 200*time.Millisecond)
	for e.host.View().Screen != "match-over" {
		e.guest.Press([...]input.Key{'W', 'D'}[e.guest.View().Stage.Match.Round%2])
		e.wait(time.Second)
	}
	e.reach("match-over", e.all...)
	e.wait(time.Second)
	if ticks := e.host.lines("tick"); len(ticks) == 0 || !slices.Equal(ticks, e.guest.lines("tick")) || !slices.Equal(ticks, early.lines("tick")) || len(e.guest.lines("move")) < len(ticks) {
		t.Error("the logs differ")
	}
	e.guest.Press('R')
	e.guest.Expect("review")
	e.guest.Press(input.KeyEscape)
	want := e.host.Store.Records().Recent[0]
	for _, c := range e.all {
		c.Press(input.KeyEnter)
		c.Expect("lobby")
		got, tally := c.Store.Records().Recent[0], c.View().Lobby.Evening
		if got.Wins != want.Wins || got.Names != [2]string{"Ada", "Bob"} || got.Replay == "" || got.Counts() != (c != early && c != late) || tally[0]+tally[1] != 1 {
			t.Errorf("recorded %+v, with the tally %v", got, tally)
		}
	}
	e.play()
	e.reach("playing", early, late)
}

func TestOwnTurnsShowAtOnceAndTheRivalsGlide(t *testing.T) {
	e := newEvening(t, endless())
	e.play()
	e.wait(time.Second)
	rival, tick := &e.host.View().Stage.Sides[match.Two], e.guest.Board().Tick
	var drift float32
	e.host.Shown = func(*view.View) { drift = max(drift, rival.Drift.X*rival.Drift.X+rival.Drift.Y*rival.Drift.Y) }
	turn := (e.guest.Board().Snakes[match.Two].Heading + 1) % 4
	e.guest.Press([4]input.Key{'W', 'D', 'S', 'A'}[turn])
	for e.guest.Board().Tick == tick {
		e.wait(apptest.Frame)
	}
	if e.guest.Board().Snakes[match.Two].Heading != turn || e.host.Board().Snakes[match.Two].Heading == turn {
		t.Error("the turn is late at home, or the test has no delay")
	}
	if e.wait(400 * time.Millisecond); drift < 0.1 || rival.Drift != (view.Offset{}) || e.host.Board().Snakes[match.Two].Heading != turn {
		t.Errorf("the head drifted by %v, and now by %v", drift, rival.Drift)
	}
}

func TestBothSeeWhoPausedAndLosingFocusDoesNot(t *testing.T) {
	e := newEvening(t, endless())
	e.play()
	e.host.Input.Unfocused = true
	e.wait(time.Second)
	e.host.Expect("playing")
	e.guest.Press('P')
	e.wait(10 * time.Second)
	e.guest.shows("You paused")
	e.host.shows("Bob paused")
	e.guest.Choose("Settings")
	e.wait(10 * time.Second)
	e.host.shows("Bob paused")
	e.guest.Press(input.KeyEscape, 'P')
	if e.reach("countdown", e.host, e.guest); *e.host.Board() != *e.guest.Board() {
		t.Error("they resume on different boards")
	}
}

func TestALostConnectionResumesOnTheSameTick(t *testing.T) {
	e := newEvening(t, endless())
	e.play()
	e.wait(time.Second)
	e.guest.Drop(30*time.Second, false)
	e.wait(29 * time.Second)
	e.host.shows("Bob lost the connection")
	e.guest.shows("Connection lost")
	if e.reach("countdown", e.host, e.guest); *e.host.Board() != *e.guest.Board() || e.host.Board().Tick == 0 {
		t.Error("they resume on different boards")
	}
	e.reach("playing", e.host, e.guest)
}

func TestAPlayerWhoKeptTheSecretComesBackInMidMatch(t *testing.T) {
	e := &evening{Network: netsim.New(1), t: t}
	e.host = e.start("Ada", 0, apptest.Rules(endless()))
	e.host.Choose("Invite a friend")
	secret := online.NewSecret()
	arrive := func() {
		e.wait(time.Second)
		e.guest = e.start("Bob", 0, func(config *app.Config) { config.Secret = secret })
		e.guest.Press(input.KeyEscape)
		e.guest.Join(online.Link{}, online.ToPlay)
	}
	arrive()
	e.wait(time.Second)
	e.play()
	e.wait(time.Second)
	e.guest.gone = true
	arrive()
	if e.reach("countdown", e.host, e.guest); *e.host.Board() != *e.guest.Board() || e.host.Board().Tick == 0 {
		t.Error("they resume on different boards")
	}
}

func TestWhoeverIsLeftBehindIsToldAndKeepsTheReplay(t *testing.T) {
	for want, leave := range map[string]func(*evening) (stays *computer){
		"Bob has left":      func(e *evening) *computer { e.guest.quit(); return e.host },
		"The host has left": func(e *evening) *computer { e.host.quit(); return e.guest },
		"did not come back": func(e *evening) *computer { e.guest.Drop(time.Hour, true); return e.guest },
		"Ada gave up": func(e *evening) *computer {
			e.host.Press('P')
			e.host.Choose("Give up")
			e.host.Choose("Give up this match?")
			return e.guest
		},
	} {
		e := newEvening(t, endless())
		e.play()
		e.wait(time.Second)
		c := leave(e)
		e.reach("cut-short", c)
		if v := c.View(); !strings.Contains(v.Title+v.Note, want) {
			t.Errorf("%q, %q; want %q", v.Title, v.Note, want)
		}
		c.Press(input.KeyEnter)
		c.Expect("lobby")
		c.quit()
		kept := apptest.In(t, c.Home).Store
		if recording, err := kept.ReadReplay(kept.Records().Recent[0].Replay); err != nil || recording.Ticks(1) < 5 || len(kept.Unfinished()) > 0 {
			t.Errorf("%s: %v", want, err)
		}
	}
}

func TestWhoeverLeavesAfterARoundHasLostEvenWhenAhead(t *testing.T) {
	rules := match.Versus.Rules()
	e := newEvening(t, rules)
	e.play()
	e.guest.Press([4]input.Key{'D', 'S', 'A', 'W'}[e.guest.Board().Snakes[match.Two].Heading])
	e.reach("round-over", e.host, e.guest)
	ahead, leaver := e.host.Board().Result(), e.host
	if ahead == match.TwoWon {
		leaver = e.guest
	}
	leaver.quit()
	e.wait(time.Second)
	for _, c := range e.all {
		if got := c.Store.Records().Recent[0]; got.Wins == [2]int{} || got.Result == ahead || got.Result == match.Undecided {
			t.Errorf("recorded %+v", got)
		}
	}
}

// TestRandomKeysInARoom looks for a crash, and for a player who is told of a fault that nobody made.
func TestRandomKeysInARoom(t *testing.T) {
	keys := []input.Key{input.KeyEnter, input.KeyEnter, input.KeyEnter, input.KeyHome, input.KeyEscape, input.KeyUp, input.KeyDown, input.KeyLeft, input.KeyRight, 'P', 'R', 'V', input.KeySpace}
	for seed := range uint64(8) {
		random, rules := rand.New(rand.NewPCG(seed, 0)), match.Battlesnake.Rules()
		rules.Rounds = 2
		e := newEvening(t, rules)
		e.join("Cy", 30*time.Millisecond)
		e.play()
		for range 400 {
			c, key := e.all[random.IntN(len(e.all))], keys[random.IntN(len(keys))]
			switch {
			case random.IntN(60) == 0:
				c.Drop(time.Duration(random.IntN(4000))*time.Millisecond, random.IntN(2) == 0)
			case key == input.KeyEscape && c.View().Screen == "lobby":
				c.Press(input.KeyHome)
			default:
				c.Press(key)
			}
			e.wait(time.Duration(random.IntN(300)) * time.Millisecond)
		}
		for _, c := range e.all {
			if text := c.Stderr.String(); strings.Contains(text, online.OutOfStep.Error()) || strings.Contains(text, online.Garbled.Error()) {
				t.Errorf("seed %d: %s", seed, text)
			}
		}
	}
}

func TestTheHostCopiesTheLinkRemovesSomeoneAndClosesTheRoom(t *testing.T) {
	e := newEvening(t, endless())
	watcher := e.join("Cy", 0)
	if e.host.Press('C'); e.host.View().Copy != invitation {
		t.Errorf("copied %q", e.host.View().Copy)
	}
	e.host.Choose("People")
	e.host.Choose("Remove Bob")
	e.wait(time.Second)
	if note := e.guest.View().Note; note != "The host has removed you from the room." || e.host.View().Lobby.QR == nil {
		t.Errorf("the guest reads %q", note)
	}
	e.host.Choose("Give the seat")
	e.wait(time.Second)
	e.host.Press(input.KeyEscape, input.KeyEscape)
	if e.wait(time.Second); !watcher.View().Lobby.Seats[match.Two].Here || watcher.View().Refusal {
		t.Errorf("the spectator sees %+v", watcher.View().Lobby)
	}
	e.host.Press(input.KeyEscape)
	e.wait(time.Second)
	if e.host.quit(); e.hosting || !strings.Contains(watcher.View().Note, "host has left") {
		t.Errorf("hosting: %t; the spectator reads %q", e.hosting, watcher.View().Note)
	}
}

func TestALinkThatLeadsNowhereStaysToBeMended(t *testing.T) {
	e := &evening{Network: netsim.New(1), t: t}
	c := e.start("Bob", 0)
	c.Choose("Join")
	for _, char := range "was.md/" {
		c.Send(input.Event{Kind: input.Typed, Char: char}, input.Press(input.Key(strings.ToUpper(string(char))[0])))
	}
	if c.Press(input.KeyEnter); !c.View().Refusal || c.View().Items[0].Value != "was.md/" {
		t.Errorf("%+v", c.View().Page)
	}
	if c.Send(input.Event{Kind: input.KeyPressed, Key: 'V', Paste: true}); !c.View().Paste {
		t.Error("it does not ask for the clipboard")
	}
	c = e.join("Cy", 0)
	if v := c.View(); v.Screen != "join" || v.Items[0].Value != invitation || !strings.HasPrefix(v.Note, "No room has that code") {
		t.Errorf("%+v", v.Page)
	}
}

func TestAPortThatCannotBeOpenedIsExplained(t *testing.T) {
	p := apptest.New(t, func(config *app.Config) {
		config.Host = func() (online.Venue, error) { return online.Venue{}, errors.New("the port is in use") }
	})
	p.Choose("Two players")
	if p.Choose("Invite a friend"); p.View().Note != "The port is in use." {
		t.Errorf("it says %q", p.View().Note)
	}
}

// mirror is a room in which the rival mirrors each move a tick late, and which allocates nothing.
type mirror struct{ next [2]online.Message }

func (*mirror) Close() {}

func (m *mirror) Send(sent online.Message) {
	if move := sent.Move; move.Tick > 1 {
		m.next[0] = online.Message{Move: online.Move{Seat: match.Two, Tick: move.Tick - 1, Dir: move.Dir.Opposite()}}
	} else if sent.Ping.Sent != 0 {
		m.next[1] = sent
	}
}

func (m *mirror) Receive() (got online.Message, _ error) {
	for i := range m.next {
		if got, m.next[i] = m.next[i], got; got != (online.Message{}) {
			break
		}
	}
	return got, nil
}

func TestAFrameOfPlayOnlineAllocatesNothing(t *testing.T) {
	state := online.Room{You: 1, Seats: [2]online.Member{{ID: 1}, {ID: 2}}, Rules: endless(), Run: 1}
	room := &mirror{[2]online.Message{{Room: new(state)}}}
	p := apptest.New(t, func(config *app.Config) {
		config.Dial, config.Log = func(online.Link, func()) online.Conn { return room }, slog.New(slog.DiscardHandler)
	})
	p.Join(online.Link{}, online.ToPlay)
	p.Step(apptest.Frame)
	state.Run, state.Running, state.Ending = 2, true, online.UnderWay
	room.next = [2]online.Message{{Fixture: &online.Fixture{Number: 1, Rules: endless()}}, {Room: &state}}
	p.Reach("playing")
	p.Ticks(130) // the ledger grows next at 256
	if allocations := testing.AllocsPerRun(1, func() { p.Wait(3 * time.Second) }); allocations > 0 || p.Board().Tick < 185 {
		t.Errorf("%v allocations up to tick %d", allocations, p.Board().Tick)
	}
}

func TestASpectatorLooksBackWithoutHoldingAnyoneUp(t *testing.T) {
	e := newEvening(t, endless())
	watcher := e.join("Cy", 0)
	e.play()
	e.wait(2 * time.Second)
	watcher.Press(input.KeyHome)
	if e.wait(2 * time.Second); watcher.Board().Tick != 0 || e.host.Board().Tick < 35 {
		t.Fatalf("the spectator is on tick %d, the host on %d", watcher.Board().Tick, e.host.Board().Tick)
	}
	watcher.Press(input.KeyEnter)
	if e.wait(time.Second); e.host.Board().Tick-watcher.Board().Tick > 3 || watcher.View().Stage.Insight.Status != "Live" {
		t.Errorf("the spectator is on tick %d, the host on %d", watcher.Board().Tick, e.host.Board().Tick)
	}
}
