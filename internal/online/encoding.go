package online

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"time"

	"snakeduel/internal/plain"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// ErrGarbled is what every error of Decode wraps.
var ErrGarbled = errors.New("a message made no sense")

const (
	maxRelease           = 40
	minSecret, maxSecret = 16, 64
)

// Encode is a message as it is sent: a JSON object, or for a move a row of numbers. Moves are nearly
// all that a server handles; a row is quicker, and leaves no garbage to collect when it is read.
func Encode(m Message) []byte {
	if move := &m.Move; move.Tick != 0 {
		row := make([]byte, 0, 48)
		for _, n := range [...]int64{int64(move.Seat), int64(move.Tick), int64(move.Dir), move.Lag.Microseconds(), int64(move.Check.Ticks), int64(move.Check.Sum)} {
			row = append(strconv.AppendInt(row, n, 10), ' ')
		}
		return row[:len(row)-1]
	}
	data, _ := json.Marshal(m) // none of its types can fail
	return data
}

// Decode lets in only what either end can use without further checks: numbers in their ranges,
// rules that can be played, and names that are plain text. With an error it still gives the
// version of a Hello, since that may be the reason.
func Decode(data []byte) (m Message, err error) {
	if len(data) > MaxMessage {
		return m, fmt.Errorf("%w: it has more than %d bytes", ErrGarbled, MaxMessage)
	}
	if bytes.HasPrefix(data, []byte("{")) {
		m, err = decodeObject(data)
	} else {
		m.Move, err = decodeRow(data)
	}
	if err != nil {
		return m, fmt.Errorf("%w: %w", ErrGarbled, err)
	}
	return m, nil
}

func decodeRow(row []byte) (Move, error) {
	const longestLag = int64(Silence / time.Microsecond)
	var n [6]int64
	for i, limits := range [len(n)][2]int64{{0, 1}, {1, MaxTicks + MaxLead}, {0, 3}, {math.MinInt64, math.MaxInt64}, {0, MaxTicks + MaxLead}, {0, math.MaxUint32}} {
		word, rest, more := bytes.Cut(row, []byte(" "))
		number, err := strconv.ParseInt(string(word), 10, 64)
		if err != nil || number < limits[0] || number > limits[1] || more != (i < len(n)-1) {
			return Move{}, errors.New("a move is six numbers, each in its range")
		}
		n[i], row = number, rest
	}
	lag := time.Duration(min(max(n[3], -longestLag), longestLag)) * time.Microsecond
	return Move{match.Seat(n[0]), int(n[1]), match.Dir(n[2]), lag, Check{int(n[4]), uint32(n[5])}}, nil
}

func decodeObject(data []byte) (m Message, err error) {
	if err = json.Unmarshal(data, &m); err == nil {
		err = m.check()
	}
	return m, err
}

func (m *Message) check() error {
	err := cmp.Or(atMost("a stance", m.Stand.Stance, Paused), atMost("a tick", m.Ticks.After, MaxTicks), atMost("a chunk", len(m.Ticks.Digits), MaxChunk))
	for _, trip := range [...]*time.Duration{&m.Ping.Trip, &m.Ping.Trips[match.One], &m.Ping.Trips[match.Two]} {
		*trip = min(max(*trip, 0), Silence)
	}
	if h := m.Hello; h != nil {
		err = cmp.Or(err, h.Profile.check(), atMost("a purpose", h.Purpose, ToReturn), match.InRange("a secret's length", len(h.Secret), minSecret, maxSecret))
	}
	if m.Profile != nil {
		err = cmp.Or(err, m.Profile.check())
	}
	if m.Rules != nil {
		err = cmp.Or(err, checkRules(m.Rules))
	}
	if f := m.Fixture; f != nil {
		err = cmp.Or(err, checkRules(&f.Rules))
	}
	if m.Room != nil {
		err = cmp.Or(err, m.Room.check())
	}
	if r := m.Refusal; r != nil {
		r.Room.Release = plain.Text(r.Room.Release, maxRelease)
	}
	return err
}

func atMost[T ~uint8 | ~int](what string, value, most T) error {
	if value < 0 || value > most {
		return fmt.Errorf("%s of %d is out of range", what, value)
	}
	return nil
}

func (p *Profile) check() error {
	p.Name = plain.Text(p.Name, MaxName)
	return atMost("a colour", int(p.Colour), len(view.Colours)-1)
}

func checkRules(rules *match.Rules) error {
	if rules.Solo {
		return errors.New("the rules are for one snake")
	}
	return rules.Validate()
}

func (r *Room) check() error {
	err := cmp.Or(
		checkRules(&r.Rules), atMost("an ending", r.Ending, TooLong), atMost("a seat", r.Quitter, match.Two),
		atMost("an audience", len(r.Spectators), MaxSpectators),
	)
	for _, members := range [][]Member{r.Seats[:], r.Spectators} {
		for i := range members {
			err = cmp.Or(err, members[i].check(), atMost("a stance", members[i].Stance, Paused))
		}
	}
	return err
}
