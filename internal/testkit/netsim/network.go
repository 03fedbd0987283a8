// Package netsim is a network on a clock that the caller owns, with the real room behind it, and
// matches between simulated players across it.
package netsim

import (
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"time"

	"snakeduel/internal/online"
	"snakeduel/internal/online/room"
)

// Network has one room, whatever its code.
type Network struct {
	Now  time.Duration
	Room *room.Room // once a host has come

	random *rand.Rand
	wires  []*wire
}

// New is a network whose jitter follows from seed.
func New(seed uint64) *Network { return &Network{random: rand.New(rand.NewPCG(seed, 0))} }

// Line is one computer's way to the room.
type Line struct {
	Delay, Jitter time.Duration // each way; a message takes Delay ± Jitter, but overtakes none

	network       *Network
	stalled, down time.Duration // until
}

// Line adds one.
func (n *Network) Line(delay, jitter time.Duration) *Line {
	return &Line{Delay: delay, Jitter: jitter, network: n}
}

// Stall holds all messages back for a while, and loses none.
func (l *Line) Stall(span time.Duration) { l.stalled = max(l.stalled, l.network.Now+span) }

// Drop loses the connection with all that is in it, and lets no other open for a while. Both ends
// are told at once, or else find out from the silence.
func (l *Line) Drop(span time.Duration, told bool) {
	l.down = l.network.Now + span
	for _, w := range l.network.wires {
		if w.line == l {
			if w.dead, w.up, w.down = true, nil, nil; told {
				w.up, w.down = []packet{{}}, []packet{{}}
			}
		}
	}
}

// packet without data is the end of a connection.
type packet struct {
	due  time.Duration
	data []byte
}

// wire is a connection: an online.Conn, and as a peer the room's end of it.
type wire struct {
	line         *Line
	up, down     []packet
	dead, closed bool
	greeted      bool
}

type peer struct{ *wire }

// Dial is an online.Dialer.
func (l *Line) Dial(online.Link, func()) online.Conn {
	w := &wire{line: l, dead: l.network.Now < l.down}
	if w.dead {
		w.down = []packet{{due: l.network.Now + 2*l.Delay}}
	}
	l.network.wires = append(l.network.wires, w)
	return w
}

func (w *wire) post(queue *[]packet, data []byte) {
	l := w.line
	if !w.dead {
		took := l.Delay - l.Jitter + time.Duration(l.network.random.Int64N(int64(2*l.Jitter)+1))
		*queue = append(*queue, packet{l.network.Now + max(took, 0), data})
	}
}

func (w *wire) dueAt(queue []packet) time.Duration {
	if len(queue) == 0 {
		return never
	}
	return max(queue[0].due, w.line.stalled)
}

const never = time.Duration(1 << 62)

func (w *wire) take(queue *[]packet) (online.Message, error) {
	if w.dueAt(*queue) > w.line.network.Now {
		return online.Message{}, nil
	}
	data := (*queue)[0].data
	if *queue = slices.Delete(*queue, 0, 1); data == nil {
		return online.Message{}, io.EOF
	}
	return online.Decode(data)
}

func (w *wire) Send(m online.Message)            { w.post(&w.up, online.Encode(m)) }
func (w *wire) Receive() (online.Message, error) { return w.take(&w.down) }

func (w *wire) Close() {
	w.post(&w.up, nil)
	w.closed = true
}

func (p peer) Send(data []byte) { p.post(&p.down, data) }
func (p peer) Close()           { p.post(&p.down, nil) }

// UntilNext is the time to pass before a message arrives anywhere.
func (n *Network) UntilNext() time.Duration {
	next := never
	for _, w := range n.wires {
		if next = min(next, w.dueAt(w.up)); !w.closed {
			next = min(next, w.dueAt(w.down))
		}
	}
	return max(next-n.Now, 0)
}

// Pass lets time go by, and hands the room what has reached it.
func (n *Network) Pass(elapsed time.Duration) {
	n.Now += elapsed
	for _, w := range n.wires {
		for w.dueAt(w.up) <= n.Now {
			m, err := w.take(&w.up)
			n.deliver(peer{w}, &m, err)
		}
	}
	n.wires = slices.DeleteFunc(n.wires, func(w *wire) bool { return w.closed && len(w.up) == 0 })
	if n.Room != nil {
		n.Room.Pass(n.Now)
	}
}

func (n *Network) deliver(p peer, m *online.Message, err error) {
	if err == nil && m.Hello != nil && m.Hello.Purpose == online.ToHost && (n.Room == nil || n.Room.Closed()) {
		n.Room = room.New(m.Hello.Seed, n.Now)
	}
	switch {
	case errors.Is(err, online.ErrGarbled):
		panic(err)
	case n.Room == nil:
		p.Send(online.Encode(online.Refuse(online.NoRoom)))
	case err != nil:
		n.Room.Lose(p)
	case p.greeted:
		n.Room.Hear(p, m, n.Now)
	default:
		p.greeted = true
		if reason, refused := errors.AsType[online.Reason](n.Room.Join(p, m.Hello, n.Now)); refused {
			p.Send(online.Encode(online.Refuse(reason)))
		}
	}
}
