package match_test

import (
	"slices"
	"testing"

	"snakeduel/match"
)

func TestQueue(t *testing.T) {
	rightwards, stacked := match.Snake{Heading: match.Right, Length: 4}, match.Snake{Heading: match.Right, Length: 3, Repeats: 2}
	for _, c := range []struct {
		name       string
		snake      match.Snake
		keys, want []match.Dir
	}{
		{"a U-turn takes two ticks", rightwards, []match.Dir{match.Up, match.Left}, []match.Dir{match.Up, match.Left, match.Left}},
		{"a repeat or a reversal is dropped", rightwards, []match.Dir{match.Right, match.Left, match.Up, match.Up, match.Down}, []match.Dir{match.Up, match.Up}},
		{"of ten mashed turns three follow", rightwards, []match.Dir{match.Up, match.Down, match.Left, match.Right, match.Down, match.Left, match.Up, match.Right, match.Down, match.Left}, []match.Dir{match.Up, match.Left, match.Down, match.Down}},
		{"a stacked snake may go any way", stacked, []match.Dir{match.Left}, []match.Dir{match.Left}},
	} {
		var queue match.Queue
		for _, key := range c.keys {
			queue.Push(key, &c.snake)
		}
		var got []match.Dir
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
	snake := match.Snake{Heading: match.Right, Length: 4}
	var queue match.Queue
	for _, key := range []match.Dir{match.Up, match.Down, match.Left} {
		queue.SetFirst(key, &snake)
	}
	if got := queue.Turns(); !slices.Equal(got, []match.Dir{match.Down}) {
		t.Errorf("got %v", got)
	}
}
