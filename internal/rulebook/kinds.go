package rulebook

import (
	"encoding"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"snakeduel/match"
)

type integer interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64
}

// ParseNumber reads a whole number from low to high.
func ParseNumber[N integer](text string, low, high N) (N, error) {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	if err != nil {
		return 0, fmt.Errorf("must be a whole number from %d to %d", low, high)
	}
	return N(n), match.InRange("the number", n, int64(low), int64(high))
}

// ParsePair reads a number for each player, as in "4,8". One number stands for both.
func ParsePair[N integer](text string, low, high N) (both [2]N, err error) {
	parts := strings.Split(text, ",")
	if len(parts) > len(both) {
		return both, errors.New("must be one number, or one for each player, as in [4, 8]")
	}
	for seat := 0; seat < len(both) && err == nil; seat++ {
		both[seat], err = ParseNumber(parts[min(seat, len(parts)-1)], low, high)
	}
	return both, err
}

// ParseSwitch reads true or false.
func ParseSwitch(text string) (bool, error) {
	on, err := strconv.ParseBool(text)
	if err != nil {
		return false, errors.New("must be true or false")
	}
	return on, nil
}

// Cycle is the choice that lies step places on from current, going round.
func Cycle[T comparable](choices []T, current T, step int) T {
	return choices[(slices.Index(choices, current)+step+len(choices))%len(choices)]
}

func nudge[N integer](n *N, step int, low, high N) { *n = min(max(*n+N(step), low), high) }

// number is a rule that is a whole number. Its dial goes up and down by one.
type number[N integer] struct {
	key, label, help string
	field            func(*match.Rules) *N
	low, high        N
	phrase           func(N) string
	duelsOnly        bool
}

func (n number[N]) rule() Rule {
	get := func(r match.Rules) string { return fmt.Sprint(*n.field(&r)) }
	return Rule{
		Key: n.key, Get: get,
		Set: func(r *match.Rules, text string) (err error) {
			*n.field(r), err = ParseNumber(text, n.low, n.high)
			return err
		},
		phrase: func(r match.Rules) string { return n.phrase(*n.field(&r)) },
		dials: func(r match.Rules) []Dial {
			if r.Solo && n.duelsOnly {
				return nil
			}
			return []Dial{{Label: n.label, Value: get(r), Help: n.help, Turn: func(r *match.Rules, step int) { nudge(n.field(r), step, n.low, n.high) }}}
		},
	}
}

type spelling interface {
	fmt.Stringer
	encoding.TextUnmarshaler
}

// spelled is a rule whose value reads and writes itself.
func spelled(key string, field func(*match.Rules) spelling) Rule {
	return Rule{
		Key: key,
		Get: func(r match.Rules) string { return field(&r).String() },
		Set: func(r *match.Rules, text string) error { return field(r).UnmarshalText([]byte(text)) },
	}
}

func (r Rule) worded(phrase func(match.Rules) string) Rule {
	r.phrase = phrase
	return r
}

func (r Rule) captioned(plain func(match.Rules) string) Rule {
	r.plain = plain
	return r
}

func (r Rule) turned(dials func(match.Rules) []Dial) Rule {
	r.dials = dials
	return r
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

// Title is a name with a capital.
func Title(name string) string {
	_, first := utf8.DecodeRuneInString(name)
	return strings.ToUpper(name[:first]) + name[first:]
}
