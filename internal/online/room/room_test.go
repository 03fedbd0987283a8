package room_test

import (
	"bytes"
	"errors"
	"testing"
	"time"

	"snakeduel/internal/online"
	"snakeduel/internal/online/room"
	"snakeduel/internal/testkit/netsim"
	"snakeduel/match"
)

// party is a room with a host and a guest in it.
type party struct {
	*netsim.Network
	sessions    []*online.Session
	host, guest *online.Session
	guestLine   *netsim.Line
}

func newParty() *party {
	p := &party{Network: netsim.New(1)}
	p.guestLine = p.Line(0, 0)
	p.host = p.join(p.Line(0, 0), online.ToHost)
	p.guest = p.join(p.guestLine, online.ToPlay)
	return p
}

func (p *party) join(line *netsim.Line, purpose online.Purpose) *online.Session {
	p.sessions = append(p.sessions, online.Join(line.Dial, online.Link{}, online.Hello{Purpose: purpose}))
	p.wait(time.Second)
	return p.sessions[len(p.sessions)-1]
}

func (p *party) wait(span time.Duration) {
	const step = 250 * time.Millisecond
	for range span / step {
		p.Pass(step)
		for _, s := range p.sessions {
			s.Pass(step)
		}
	}
}

func (p *party) start() {
	p.host.Stand(online.Ready)
	p.guest.Stand(online.Ready)
	p.wait(time.Second)
}

func TestLaterArrivalsWatchUntilTheRoomIsFull(t *testing.T) {
	p := newParty()
	for range online.MaxSpectators {
		if s := p.join(p.Line(0, 0), online.ToPlay); s.Err != nil || s.Room.Seats[match.Two].ID != p.guest.Room.You {
			t.Fatalf("%v, in %+v", s.Err, s.Room)
		}
	}
	if s := p.join(p.Line(0, 0), online.ToWatch); !errors.Is(s.Err, online.RoomFull) {
		t.Errorf("one more got %v", s.Err)
	}
	if seats := p.host.Room.Seats; seats[0].Colour == seats[1].Colour {
		t.Error("both players wear one colour")
	}
}

func TestOnlyTheHostSetsRulesAndRemoves(t *testing.T) {
	p := newParty()
	watcher := p.join(p.Line(0, 0), online.ToWatch)
	p.guest.Offer(match.Trails.Rules())
	p.guest.Remove(watcher.Room.You)
	watcher.Remove(p.guest.Room.You)
	watcher.Stand(online.Ready)
	p.host.Stand(online.Ready)
	if p.wait(time.Second); watcher.Err != nil || p.guest.Err != nil || p.host.Room.Rules.Preset == match.Trails || p.host.Match != nil {
		t.Fatalf("%v, %v, in %+v", watcher.Err, p.guest.Err, p.host.Room)
	}
	p.host.Remove(p.guest.Room.You)
	p.host.Seat(watcher.Room.You)
	p.wait(time.Second)
	if _, seated := watcher.Room.Seat(); !seated || !errors.Is(p.guest.Err, online.Removed) || p.host.Stance() != online.Ready {
		t.Errorf("seated %t; the guest got %v; the host stands %v", seated, p.guest.Err, p.host.Stance())
	}
}

func TestNobodyIsReadyForRulesThatTheyHaveNotSeen(t *testing.T) {
	p := newParty()
	p.host.Offer(match.Trails.Rules())
	p.guest.Stand(online.Ready) // the two cross on the way
	p.wait(time.Second)
	p.host.Stand(online.Ready)
	if p.wait(time.Second); p.host.Match != nil || p.guest.Stance() != online.Busy {
		t.Fatal("the match has begun, or the guest still stands ready")
	}
	if p.start(); p.guest.Match.Rules != match.Trails.Rules() {
		t.Errorf("playing %v", p.guest.Match.Rules.Preset)
	}
}

func TestASeatIsHeldByItsSecret(t *testing.T) {
	p := newParty()
	p.start()
	p.guestLine.Drop(time.Minute, false)
	p.wait(10 * time.Second)
	stranger := p.join(p.Line(0, 0), online.ToPlay)
	if _, seated := stranger.Room.Seat(); seated || !p.host.Room.Seats[match.Two].Away {
		t.Fatalf("the room is %+v", stranger.Room)
	}
	if forger := p.join(p.Line(0, 0), online.ToReturn); !errors.Is(forger.Err, online.PlaceLost) {
		t.Errorf("another secret got %v", forger.Err)
	}
	p.wait(time.Minute)
	if p.start(); !p.guest.Match.Running() || p.guest.Match.Number != 1 {
		t.Errorf("the guest is not back: %v", p.guest.Err)
	}
}

func TestARoomEnds(t *testing.T) {
	p := newParty()
	p.host.Leave()
	if p.wait(time.Second); !errors.Is(p.guest.Err, online.HostLeft) || !p.Room.Closed() {
		t.Errorf("without its host: %v", p.guest.Err)
	}
	p = newParty()
	if p.wait(online.MaxIdle - time.Minute); p.host.Err != nil {
		t.Fatal(p.host.Err)
	}
	if p.wait(2 * time.Minute); !errors.Is(p.host.Err, online.Idle) {
		t.Errorf("when idle: %v", p.host.Err)
	}
}

// ear is a connection that keeps the last refusal, and fails on what a client would not let in.
type ear struct {
	t       *testing.T
	refused online.Reason
}

func (*ear) Close() {}

func (e *ear) Send(data []byte) {
	if m, err := online.Decode(data); err != nil {
		e.t.Fatalf("the room sent %s: %v", data, err)
	} else if m.Refusal != nil {
		e.refused = m.Refusal.Reason
	}
}

// running is a room in its first run, with a spectator as its third connection.
func running(t *testing.T) (*room.Room, [3]*ear) {
	r, ears := room.New(1, 0), [3]*ear{{t: t}, {t: t}, {t: t}}
	for _, e := range ears {
		if err := r.Join(e, &online.Hello{Secret: online.NewSecret()}, 0); err != nil {
			t.Fatal(err)
		}
	}
	for _, e := range ears {
		r.Hear(e, &online.Message{Stand: online.Stand{Run: 1, Stance: online.Ready}}, 0)
	}
	return r, ears
}

func TestAPlayerWhoIsOutOfStepIsSentAway(t *testing.T) {
	ahead := make([]online.Move, online.MaxLead+1)
	for i := range ahead {
		ahead[i].Tick = i + 1
	}
	for name, moves := range map[string][]online.Move{"a gap": {{Tick: 2}}, "too far ahead": ahead, "a forged state": {{Tick: 1, Check: online.Check{Ticks: 1}}}} {
		r, ears := running(t)
		for _, move := range moves {
			if ears[1].refused != "" {
				t.Errorf("%s: refused before tick %d", name, move.Tick)
			}
			r.Hear(ears[1], &online.Message{Move: move}, 0)
		}
		if ears[1].refused != online.OutOfStep || ears[0].refused != "" {
			t.Errorf("%s: the guest got %q, the host %q", name, ears[1].refused, ears[0].refused)
		}
	}
}

// FuzzRoom takes lines of a connection's number and a message.
func FuzzRoom(f *testing.F) {
	f.Add([]byte(`00 1 1 0 0 0` + "\n" + `11 1 0 0 0 0` + "\n" + `1{"give_up":1}` + "\n" + `0{"remove":2}` + "\n" + `0{"seat":3}` + "\n" +
		`2{"stand":{"run":3,"stance":1}}` + "\n" + `0{"stand":{"run":3,"stance":1}}` + "\n" + `2{"profile":{"name":"a"}}` + "\n" + `2{"ping":{"sent":1}}` + "\n" + `0{"leave":true}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, ears := running(t)
		for line := range bytes.Lines(data) {
			if m, err := online.Decode(line[1:]); err == nil {
				r.Hear(ears[line[0]%3], &m, 0)
			}
		}
		r.Pass(online.Hold + 1)
		if !r.Closed() {
			t.Error("the room outlasts its host")
		}
	})
}
