package online

import (
	"cmp"
	"context"
	"errors"
	"time"

	"snakeduel/match"
)

const (
	// patience is how long a new connection may take to answer.
	patience = 5 * time.Second
	redial   = time.Second
	// stall is a pass so long that this program stood still, as a slow page does at its first picture.
	stall = redial * 3 / 2
)

// Session is one person's stay in a room, over as many connections as it takes. One goroutine uses
// it, and none of its methods waits.
type Session struct {
	Room  Room   // as last heard
	Match *Match // the room's latest, or nil
	Err   error  // why the stay has ended, in words for a player

	dial    Dialer
	link    Link
	hello   Hello
	conn    Conn // nil between two tries
	present bool // the room has answered on conn
	stalled bool // since conn was dialled, so that its failure says nothing about the room
	arrived chan struct{}

	now, heard, tried, pinged time.Duration
	trip                      time.Duration
	trips                     [2]time.Duration

	stance Stance
	said   Stand
	halted bool         // this side makes no more moves in the room's current run
	offer  *match.Rules // the host's
}

// Join begins to connect. It draws a secret, unless the hello has one: with that of a place which is
// held, it takes that place again, also in mid-match.
func Join(dial Dialer, link Link, hello Hello) *Session {
	hello.Secret = cmp.Or(hello.Secret, NewSecret())
	s := &Session{dial: dial, link: link, hello: hello, arrived: make(chan struct{}, 1), now: 1}
	s.connect()
	return s
}

// Arrived receives when a Pass is worth while.
func (s *Session) Arrived() <-chan struct{} { return s.arrived }

// Await passes time by a real clock until the room lets this person in, or gives the reason why not.
func (s *Session) Await(ctx context.Context, now func() time.Time) error {
	for last := now(); s.Err == nil && !s.Admitted(); {
		select {
		case <-ctx.Done():
			s.end(context.Cause(ctx))
		case <-s.arrived:
		case <-time.After(redial):
		}
		before := last
		last = now()
		s.Pass(last.Sub(before))
	}
	return s.Err
}

// Admitted reports whether the room has ever answered, and so whether Room means anything.
func (s *Session) Admitted() bool { return s.hello.Purpose == ToReturn }

// Connected reports whether the room answers now.
func (s *Session) Connected() bool { return s.present }

// RoundTrip is the time that a message takes to the rival and back, or 0 while none would arrive.
func (s *Session) RoundTrip() time.Duration {
	at, seated := s.Room.Seat()
	if rival := &s.Room.Seats[at.Rival()]; !seated || !s.present || rival.ID == 0 || rival.Away {
		return 0
	}
	return s.trip + s.trips[at.Rival()]
}

func (s *Session) connect() {
	s.stalled = false
	s.tried, s.conn = s.now, s.dial(s.link, func() {
		select {
		case s.arrived <- struct{}{}:
		default:
		}
	})
	hello := s.hello
	s.conn.Send(Message{Hello: &hello})
	if s.Match != nil {
		s.Match.forget() // the room will say which of the waiting moves it has
	}
}

// Pass lets time go by and takes what has arrived. It reports whether anything but moves has changed.
func (s *Session) Pass(elapsed time.Duration) (news bool) {
	if s.Err != nil {
		return false
	}
	s.now, s.stalled = s.now+elapsed, s.stalled || elapsed > stall
	present := s.present
	news = s.receive()
	switch {
	case s.Err != nil:
	case s.present && s.now-s.heard > Silence, s.conn != nil && !s.present && s.now-max(s.tried, s.heard) > patience:
		s.lose()
	case s.present && s.now-s.pinged >= PingEvery:
		s.ping()
	case s.conn == nil && s.now-s.heard > Hold && s.tried-s.heard > Silence: // after a sleep, try once first
		s.end(UnreachableError{Host: s.link.Host(), Lost: true})
	case s.conn == nil && s.now-s.tried >= redial:
		s.connect()
	}
	return news || s.Err != nil || s.present != present
}

func (s *Session) receive() (news bool) {
	for s.conn != nil {
		m, err := s.conn.Receive()
		switch {
		case errors.Is(err, ErrGarbled):
			s.end(Garbled)
		case err != nil:
			s.lose()
		case m == Message{}:
			return news
		default:
			s.heard, news = s.now, news || m.Room != nil
			if err := s.take(&m); err != nil {
				s.end(err)
			}
		}
	}
	return news
}

func (s *Session) take(m *Message) error {
	switch {
	case m.Refusal != nil:
		return s.explain(m.Refusal)
	case m.Ping.Sent != 0:
		s.measure(m.Ping)
	case m.Room != nil:
		return s.enter(m.Room)
	case m.Fixture != nil && (s.Match == nil || s.Match.Fixture != *m.Fixture):
		s.Match = &Match{Ledger: NewLedger(*m.Fixture), Ending: UnderWay, session: s}
	case m.Fixture != nil:
	case s.Match == nil:
		return Garbled
	case m.Move.Tick != 0:
		return s.Match.hear(m.Move)
	default:
		return s.Match.Follow(m.Ticks)
	}
	return nil
}

func (s *Session) explain(refusal *Refusal) error {
	switch {
	case refusal.Reason == OtherVersion:
		return VersionError{Room: refusal.Room, Ours: s.hello.Version}
	case refusal.Reason == NoRoom && s.Admitted():
		return PlaceLost
	}
	return refusal.Reason
}

// enter takes over how the room stands.
func (s *Session) enter(room *Room) error {
	arriving, anew := !s.present, room.Run != s.Room.Run
	s.Room, s.present, s.hello.Purpose = *room, true, ToReturn
	if anew && s.stance == Ready {
		s.stance = Busy
	}
	if anew || arriving {
		s.said, s.halted = Stand{Run: room.Run}, arriving || !room.Running
	}
	if m := s.Match; m != nil {
		if err := m.Verify(room.Check); err != nil {
			return err
		}
		m.Ending, m.Quitter = room.Ending, room.Quitter
		if arriving {
			m.resend(room.Check.Ticks)
		} else if anew && room.Running {
			m.open()
		}
	}
	if arriving {
		s.ping()
		profile := s.hello.Profile
		s.send(Message{Profile: &profile})
		if s.offer != nil {
			s.send(Message{Rules: s.offer})
		}
	}
	s.Stand(s.stance)
	return nil
}

func (s *Session) ping() {
	s.pinged = s.now
	s.send(Message{Ping: Ping{Sent: s.now, Trip: s.trip}})
}

func (s *Session) measure(echo Ping) {
	sample := min(max(s.now-echo.Sent, 1), Silence)
	if s.trips = echo.Trips; s.trip == 0 || sample < s.trip/2 { // a stall is soon forgotten
		s.trip = sample
	}
	s.trip += (sample - s.trip) / 4
}

func (s *Session) send(m Message) {
	if s.present {
		s.conn.Send(m)
	}
}

func (s *Session) hangUp() {
	if s.conn != nil {
		s.conn.Close()
	}
	s.conn, s.present = nil, false
}

func (s *Session) lose() {
	if s.hangUp(); !s.Admitted() && !s.stalled {
		s.Err = UnreachableError{Host: s.link.Host()}
	}
}

func (s *Session) end(why error) {
	if s.conn != nil {
		s.conn.Send(Message{Leave: true})
	}
	s.hangUp()
	s.Err = cmp.Or(s.Err, why)
}

// Leave gives up the place for good.
func (s *Session) Leave() { s.end(errors.New("you have left the room")) }

// Stance is this player's. Ready lapses when a run starts, and when the rules change.
func (s *Session) Stance() Stance { return s.stance }

// Stand takes a stance.
func (s *Session) Stand(stance Stance) {
	s.stance, s.halted = stance, s.halted || stance != Busy
	if stand := (Stand{s.Room.Run, stance}); stand != s.said && s.present {
		s.said = stand
		s.send(Message{Stand: stand})
	}
}

// Introduce changes this person's name or colour.
func (s *Session) Introduce(profile Profile) {
	if profile != s.hello.Profile {
		s.hello.Profile = profile
		s.send(Message{Profile: new(profile)})
	}
}

// Offer sets the rules of the next match. It is for the host, as are Remove and Seat.
func (s *Session) Offer(rules match.Rules) {
	if s.offer == nil || rules != *s.offer {
		s.offer = new(rules)
		s.send(Message{Rules: s.offer})
	}
}

// Remove sends someone out of the room.
func (s *Session) Remove(id MemberID) { s.send(Message{Remove: id}) }

// Seat gives a spectator the free seat.
func (s *Session) Seat(id MemberID) { s.send(Message{Seat: id}) }
