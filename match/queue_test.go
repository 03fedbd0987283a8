package match_test

import (
	"slices"
	"testing"

	. "snakeduel/match"
)

func TestQueue(t *testing.T) {
	rightwards, stacked := Snake{Heading: Right, Length: 4}, Snake{Heading: Right, Length: 3, Repeats: 2}
	for _, c := range []struct {
		name       string
		snake      Snake
		keys, want []Dir
	}{
		{"a U-turn takes two ticks", rightwards, []Dir{Up, Left}, []Dir{Up, Left, Left}},
		{"a repeat or a reversal is dropped", rightwards, []Dir{Right, Left, Up, Up, Down}, []Dir{Up, Up}},
		{"of ten mashed turns three follow", rightwards, []Dir{Up, Down, Left, Right, Down, Left, Up, Right, Down, Left}, []Dir{Up, Left, Down, Down}},
		{"a stacked snake may go any way", stacked, []Dir{Left}, []Dir{Left}},
	} {
		var queue Queue
		for _, key := range c.keys {
			queue.Push(key, &c.snake)
		}
		var got []Dir
		for range c.want {
			c.snake.Heading = queue.Pop(&c.snake)
			got = append(got, c.snake.Heading)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestTheLastKeyOfACountdownIsTheFirstTurn(t *testing.T) {
	snake := Snake{Heading: Right, Length: 4}
	var queue Queue
	for _, key := range []Dir{Up, Down, Left} {
		queue.SetFirst(key, &snake)
	}
	if got := queue.Turns(); !slices.Equal(got, []Dir{Down}) {
		t.Errorf("got %v", got)
	}
}
