// Package room referees one room: who is in it, and the match between its two seats. It knows no
// network and reads no clock.
package room

import (
	"crypto/subtle"
	"slices"
	"time"

	"snakeduel/internal/online"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// Peer is the room's end of a connection. Neither method may wait, or call the room.
type Peer interface {
	Send(message []byte)
	// Close ends the connection after what has been sent.
	Close()
}

// Room takes only messages that online.Decode has let in. One goroutine uses it at a time.
type Room struct {
	members []*member // in the order in which they came
	seats   [2]*member
	lastID  online.MemberID
	state   online.Room // but for its members
	ledger  *online.Ledger
	seed    match.Seed

	now, active time.Duration
	closed      bool
}

type member struct {
	online.Member
	secret online.Secret
	peer   Peer // nil while away
	heard  time.Duration
	trip   time.Duration
}

// New is a room for its host to Join. Times are on any clock that does not go back.
func New(seed match.Seed, now time.Duration) *Room {
	return &Room{seed: seed, state: online.Room{Rules: match.Versus.Rules(), Run: 1}, now: now, active: now}
}

// Closed reports whether the room has ended.
func (r *Room) Closed() bool { return r.closed }

func (r *Room) find(is func(*member) bool) *member {
	if i := slices.IndexFunc(r.members, is); i >= 0 {
		return r.members[i]
	}
	return nil
}

func (r *Room) holder(secret online.Secret) *member {
	return r.find(func(m *member) bool { return subtle.ConstantTimeCompare([]byte(m.secret), []byte(secret)) == 1 })
}

// Holds reports whether a secret holds a place.
func (r *Room) Holds(secret online.Secret) bool { return r.holder(secret) != nil }

func (r *Room) seatOf(m *member) (at match.Seat, seated bool) {
	i := slices.Index(r.seats[:], m)
	return match.Seat(max(i, 0)), i >= 0
}

// Join lets a connection in, or gives the online.Reason why not.
func (r *Room) Join(peer Peer, hello *online.Hello, now time.Duration) error {
	r.now = now
	m, free := r.holder(hello.Secret), slices.Index(r.seats[:], nil)
	switch seated := free >= 0 && hello.Purpose != online.ToWatch; {
	case r.closed:
		return online.NoRoom
	case m != nil:
		r.disconnect(m)
	case hello.Purpose == online.ToReturn:
		return online.PlaceLost
	case !seated && len(r.spectators()) == online.MaxSpectators:
		return online.RoomFull
	default:
		r.lastID++
		m = &member{Member: online.Member{ID: r.lastID, Profile: hello.Profile}, secret: hello.Secret}
		if r.members = append(r.members, m); seated {
			r.seat(match.Seat(free), m)
		}
	}
	m.peer, m.heard = peer, now
	r.catchUp(m)
	r.announce()
	return nil
}

// Hear takes a connection's message.
func (r *Room) Hear(peer Peer, message *online.Message, now time.Duration) {
	m := r.find(func(m *member) bool { return m.peer == peer })
	if m == nil {
		return
	}
	r.now, m.heard = now, now
	at, seated := r.seatOf(m)
	switch {
	case message.Ping.Sent != 0:
		r.echo(m, message.Ping)
	case message.Leave:
		r.dismiss(m, online.PlaceLost)
	case message.Profile != nil:
		if seated && m.Profile != *message.Profile {
			m.Profile = *message.Profile
			r.announce()
		}
	case !seated:
	case message.Move.Tick != 0:
		r.move(at, message.Move)
	case message.Stand.Run != 0:
		r.stand(m, message.Stand)
	case message.GiveUp != 0:
		r.giveUp(at, message.GiveUp)
	case at == match.One:
		r.obeyHost(message)
	}
}

func (r *Room) obeyHost(message *online.Message) {
	named := r.find(func(m *member) bool { return m.ID == max(message.Remove, message.Seat) && m != r.seats[match.One] })
	switch {
	case message.Rules != nil && *message.Rules != r.state.Rules:
		if r.state.Rules, r.active = *message.Rules, r.now; r.state.Ending != online.UnderWay {
			r.askAnew()
		}
		r.announce()
	case named == nil:
	case message.Remove != 0:
		r.dismiss(named, online.Removed)
	case r.seats[match.Two] == nil:
		r.seat(match.Two, named)
		r.announce()
	}
}

func (r *Room) seat(at match.Seat, m *member) { r.seats[at], r.active = m, r.now }

func (r *Room) echo(m *member, ping online.Ping) {
	m.trip = ping.Trip
	echo := online.Ping{Sent: ping.Sent}
	for at, player := range r.seats {
		if player != nil {
			echo.Trips[at] = player.trip
		}
	}
	m.send(online.Message{Ping: echo})
}

// Lose notes that a connection has ended. Its place is held.
func (r *Room) Lose(peer Peer) {
	if m := r.find(func(m *member) bool { return m.peer == peer }); m != nil {
		r.disconnect(m)
		r.announce()
	}
}

// Expel ends a connection that has broken a limit, and frees its place.
func (r *Room) Expel(peer Peer, why online.Reason) {
	if m := r.find(func(m *member) bool { return m.peer == peer }); m != nil {
		r.dismiss(m, why)
	}
}

// Pass gives up on whoever has been silent for too long.
func (r *Room) Pass(now time.Duration) {
	if r.now = now; now-r.active > online.MaxIdle {
		r.Close(online.Idle)
	}
	for {
		silent := r.find(func(m *member) bool {
			return now-m.heard > online.Hold || m.peer != nil && now-m.heard > online.Silence
		})
		switch {
		case silent == nil:
			return
		case silent.peer != nil:
			r.Lose(silent.peer)
		default:
			r.dismiss(silent, online.PlaceLost)
		}
	}
}

// Close tells everyone why the room ends.
func (r *Room) Close(why online.Reason) {
	for _, m := range r.members {
		m.send(online.Refuse(why))
		r.disconnect(m)
	}
	r.members, r.closed = nil, true
}

func (r *Room) disconnect(m *member) {
	if m.peer != nil {
		m.peer.Close()
	}
	m.peer, m.Stance = nil, online.Busy
	if _, seated := r.seatOf(m); seated {
		r.state.Running = false
	}
}

func (r *Room) dismiss(m *member, why online.Reason) {
	m.send(online.Refuse(why))
	r.disconnect(m)
	r.members = slices.DeleteFunc(r.members, func(other *member) bool { return other == m })
	switch m {
	case r.seats[match.One]:
		r.Close(online.HostLeft)
	case r.seats[match.Two]:
		r.endMatch(online.Deserted)
		r.seat(match.Two, nil)
	}
	r.announce()
}

func (r *Room) spectators() []*member {
	return slices.DeleteFunc(slices.Clone(r.members), func(m *member) bool { return slices.Contains(r.seats[:], m) })
}

// players is the seats as all see them. A guest who wears the host's colour gets the next.
func (r *Room) players() (players [2]online.Member) {
	for at, m := range r.seats {
		if m != nil {
			players[at] = m.shown()
		}
	}
	if guest := &players[match.Two]; guest.Colour == players[match.One].Colour {
		guest.Colour = (guest.Colour + 1) % view.Colour(len(view.Colours))
	}
	return players
}

// announce tells everyone how the room stands.
func (r *Room) announce() {
	state := r.state
	if state.Seats = r.players(); r.ledger != nil {
		state.Check = r.ledger.Check()
	}
	for _, m := range r.spectators() {
		state.Spectators = append(state.Spectators, m.shown())
	}
	for _, m := range r.members {
		state.You = m.ID
		m.send(online.Message{Room: &state})
	}
}

func (m *member) shown() online.Member {
	shown := m.Member
	shown.Away = m.peer == nil
	return shown
}

func (m *member) send(message online.Message) {
	if m.peer != nil {
		m.peer.Send(online.Encode(message))
	}
}
