package netsim

import (
	"cmp"
	"errors"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/game"
	"snakeduel/internal/online"
	"snakeduel/internal/replay"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// Figures is what has been counted of both players, over whole matches.
type Figures struct {
	Rounds    int
	Wins      [2]int // rounds
	Runs      int    // countdowns that a player saw to their end
	Desyncs   int    // matches that a player recorded otherwise than the room
	TakenBack int    // matches in which a player was shown a crash, result, score or item that was not so

	Turns, LateTurns int           // outside ice; a late one was not played on the tick after the one shown
	Due, Took        time.Duration // the ticks, by the rules and by the clock
	LongestTick      time.Duration // beyond its due
}

// Slowness is the share by which play took longer than the rules' pace.
func (f Figures) Slowness() float64 { return float64(f.Took)/float64(f.Due) - 1 }

// Duel is a room in which two players of one level play match after match. A spectator on a
// perfect line gives the truth.
type Duel struct {
	*Network
	Players [2]*Player
	Figures Figures

	witness *online.Session
	audited int // the number of the last match
}

// NewDuel seats a host and a guest, on lines that are still perfect.
func NewDuel(rules match.Rules, level ai.Level, seed uint64) *Duel {
	d := &Duel{Network: New(seed)}
	for at, purpose := range [...]online.Purpose{online.ToHost, online.ToPlay} {
		line := d.Line(0, 0)
		session := online.Join(line.Dial, online.Link{Server: "http://example.org"}, online.Hello{Purpose: purpose, Seed: match.Seed(seed)})
		d.Players[at] = &Player{Line: line, Session: session, seat: match.Seat(at), mind: level.Player(), figures: &d.Figures}
	}
	d.witness = online.Join(d.Line(0, 0).Dial, online.Link{}, online.Hello{Purpose: online.ToWatch})
	d.Players[match.One].Session.Offer(rules)
	for range 3 {
		d.pass(0)
	}
	return d
}

func (d *Duel) pass(elapsed time.Duration) {
	d.Pass(elapsed)
	d.witness.Pass(elapsed)
	for _, p := range d.Players {
		p.pass(elapsed)
	}
}

// Step passes time up to whatever happens next. It gives the reason if anyone's stay has ended.
func (d *Duel) Step() error {
	one, two := d.Players[match.One], d.Players[match.Two]
	d.pass(min(d.UntilNext(), one.untilNext(), two.untilNext()))
	if m := d.witness.Match; m != nil && m.Number > d.audited && m.Ending == online.PlayedOut && one.done(m) && two.done(m) {
		d.audit(m)
	}
	for _, p := range d.Players {
		if p.match == nil || p.match.Number == d.audited {
			p.Session.Stand(online.Ready)
		}
	}
	return cmp.Or(one.Session.Err, two.Session.Err, d.witness.Err)
}

func (p *Player) done(m *online.Match) bool {
	return p.match != nil && p.match.Number == m.Number && p.Game.Phase == view.MatchOver
}

func (d *Duel) audit(m *online.Match) {
	start, _ := match.New(m.Rules, m.Seed) // Decode has checked the rules
	truth := replay.New(&start, [2]string{})
	_, feed := game.Watch(truth, m)
	for at, p := range d.Players {
		p.audit(truth)
		d.Figures.Wins[at] += feed.Match.Wins[at]
	}
	d.Figures.Rounds += truth.Rounds()
	d.audited = m.Number
}

// Weather is called before each step.
type Weather func(*Duel)

// Calm leaves the lines as they are.
func Calm(*Duel) {}

// Storm stalls a line, drops its connection or has its player pause, about once in that much play.
func Storm(every time.Duration) Weather {
	var next, resume time.Duration
	return func(d *Duel) {
		upTo := func(most time.Duration) time.Duration { return time.Duration(d.random.Int64N(int64(most))) }
		for _, p := range d.Players {
			if p.Game != nil && p.Game.Phase == view.Paused && d.Now >= resume {
				p.Game.Resume()
			}
		}
		if d.Now < next {
			return
		}
		next = d.Now + upTo(2*every)
		switch p := d.Players[d.random.IntN(2)]; d.random.IntN(8) {
		case 0:
			p.Stall(upTo(5 * time.Second))
		case 1, 2:
			p.Drop(upTo(5*time.Second), d.random.IntN(2) == 0)
		case 3:
			if p.Game != nil && (p.Game.Phase == view.Playing || p.Game.Phase == view.Countdown) {
				p.Game.Pause()
				resume = d.Now + upTo(time.Second)
			}
		default:
			p.Stall(upTo(700 * time.Millisecond))
		}
	}
}

// Play goes on until that many rounds of whole matches have been counted.
func (d *Duel) Play(rounds int, weather Weather) error {
	for last, at := d.Figures.Rounds, d.Now; d.Figures.Rounds < rounds; {
		weather(d)
		if err := d.Step(); err != nil {
			return err
		}
		if d.Figures.Rounds != last {
			last, at = d.Figures.Rounds, d.Now
		} else if d.Now-at > 5*time.Hour {
			return errors.New("a match does not end")
		}
	}
	return nil
}
