package online

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"snakeduel/match"
)

func samples() []Message {
	rules := match.Party.Rules()
	return []Message{
		{Hello: &Hello{Version: VersionOf("1"), Secret: NewSecret(), Profile: Profile{"Ada", 3}}},
		{Fixture: &Fixture{Number: 1, Rules: rules, Seed: 1 << 63}},
		{Ticks: Ticks{Digits: "77"}},
		{Move: Move{Seat: match.Two, Tick: 3, Dir: match.Left, Lag: -5000}},
		{Room: &Room{You: 1, Seats: [2]Member{{ID: 1}, {ID: 2}}, Rules: rules, Run: 1, Running: true, Ending: UnderWay}},
		{Ping: Ping{Sent: 1}}, {Stand: Stand{1, Ready}}, {Rules: &rules}, {Remove: 2}, {Leave: true}, Refuse(Removed),
	}
}

func TestDecodeRefusesWhatCannotBeUsed(t *testing.T) {
	solo, tiny := match.Classic.Rules(), match.Versus.Rules()
	tiny.Size.W = 2
	for _, data := range []string{
		``, `[]`, `0 1 4 0 0 0`, `2 1 0 0 0 0`, `0 0 0 0 0 0`, `0 1 0 0 0`, `0 1 0 0 0 0 0`, `0 1 0 x 0 0`, `{"stand":{"run":1,"stance":3}}`,
		`{"profile":{"colour":8}}`, `{"hello":{"secret":"short"}}`, `{"rules":{}}`, `{"fixture":{}}`, `{"room":{}}`, `{"ticks":{"after":-1}}`,
		`{"rules":{"map":"mine\n###"}}`, string(Encode(Message{Rules: &solo})), string(Encode(Message{Rules: &tiny})),
		`{"leave":true}` + strings.Repeat(" ", MaxMessage),
	} {
		if _, err := Decode([]byte(data)); !errors.Is(err, ErrGarbled) {
			t.Errorf("%.60s: %v", data, err)
		}
	}
}

func TestANameIsOnlyText(t *testing.T) {
	m, err := Decode(Encode(Message{Profile: &Profile{Name: "\x1b[2J\u202eAda\n Lovelace of Ockham"}}))
	if err != nil || m.Profile.Name != "[2JAda Lovel" {
		t.Errorf("got %q, %v", m.Profile.Name, err)
	}
}

// script is a connection on which the room says what it is told to.
type script struct{ lines [][]byte }

func (*script) Send(Message) {}
func (*script) Close()       {}

func (s *script) Receive() (m Message, err error) {
	if len(s.lines) > 0 {
		m, err = Decode(s.lines[0])
		s.lines = s.lines[1:]
	}
	return m, err
}

// FuzzDecode takes messages, one a line. Each that is let in must come through a second trip
// unchanged, and a client must bear them all.
func FuzzDecode(f *testing.F) {
	var all [][]byte
	for _, m := range samples() {
		all = append(all, Encode(m))
		f.Add(Encode(m))
	}
	f.Add(bytes.Join(all[1:6], []byte("\n")))
	f.Fuzz(func(t *testing.T, data []byte) {
		lines := bytes.Split(data, []byte("\n"))
		for _, line := range lines {
			if m, err := Decode(line); err == nil && len(Encode(m)) <= MaxMessage {
				if again, err := Decode(Encode(m)); err != nil || !bytes.Equal(Encode(again), Encode(m)) {
					t.Errorf("%s came back as %s, %v", Encode(m), Encode(again), err)
				}
			}
		}
		s := Join(func(Link, func()) Conn { return &script{lines} }, Link{}, Hello{})
		for range lines {
			if s.Pass(1); s.Match != nil && s.Match.Running() {
				s.Match.Commit(match.Up)
			}
		}
	})
}

func TestAClientStopsAtARoomThatDisagrees(t *testing.T) {
	fixture := Message{Fixture: &Fixture{Number: 1, Rules: match.Versus.Rules()}}
	for name, m := range map[string]Message{
		"a wrong sum":      {Ticks: Ticks{Digits: "7", Check: Check{1, 1}}},
		"a gap":            {Ticks: Ticks{After: 5, Digits: "7"}},
		"an unknown move":  {Ticks: Ticks{Digits: "z"}},
		"a move too early": {Move: Move{Tick: 2}},
	} {
		s := Join(func(Link, func()) Conn { return &script{[][]byte{Encode(fixture), Encode(m)}} }, Link{}, Hello{})
		if s.Pass(1); !errors.Is(s.Err, OutOfStep) {
			t.Errorf("%s: %v", name, s.Err)
		}
	}
}

func TestAReversalGoesStraightOn(t *testing.T) {
	l := NewLedger(Fixture{Rules: match.Versus.Rules()})
	snakes := l.match.Board.Snakes
	for at, snake := range snakes {
		if _, err := l.Add(Move{Seat: match.Seat(at), Tick: 1, Dir: snake.Heading.Opposite()}); err != nil {
			t.Fatal(err)
		}
	}
	if want := (match.Moves{snakes[0].Heading, snakes[1].Heading}); l.Decided() || l.Confirmed[0] != want {
		t.Errorf("played %v", l.Confirmed)
	}
}
