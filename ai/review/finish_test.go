package review_test

import (
	"testing"

	"snakeduel/ai"
	"snakeduel/ai/review"
	"snakeduel/match"
)

// B goes round a square of four cells unless its script says otherwise.
var endings = []struct {
	name, picture, a, b string
	change              func(*match.State)
	want                review.Finish
}{
	{name: "into the wall, in the open", picture: openField, a: "^", b: "v>^<", want: lostBy(review.Blunder, 5)},
	{name: "both into the wall", picture: openField, a: "^", b: "v", want: review.Finish{Fates: [2]review.Fate{review.Blunder, review.Blunder}, Decided: 5}},
	{name: "head to head", picture: openField, a: ">", b: "<", want: review.Finish{Fates: [2]review.Fate{review.HeadOn, review.HeadOn}, Decided: 3}},
	{name: "starving", picture: openField, a: "^<v>", b: "v>^<", want: lostBy(review.Outlasted, 1), change: func(s *match.State) {
		s.MaxHealth, s.Snakes[match.One].Health, s.Snakes[match.Two].Health = 100, 2, 100
	}},
	{name: "the rival crosses just ahead", picture: `
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		> > A . . . . . .
		. . . . . B . . .
		. . . . . ^ . . .
		. . . . . ^ . . .
		. . . . . ^ < < .`,
		a: ">", b: "^", want: lostBy(review.CutOff, 3)},
	{name: "turning into a rival that runs alongside", picture: `
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		> > A . . . . . .
		> > > B . . . . .
		. . . . . . . . .
		. . . . . . . . .`,
		a: "v", b: ">", want: lostBy(review.Blunder, 1)},
	{name: "pinned to the wall, and turning into it", picture: `
		. > > A . . . . .
		> > > > > B . . .
		^ . . . . . . . .
		^ . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .
		. . . . . . . . .`,
		a: ">^", b: "^>", want: lostBy(review.CutOff, 1)},
	{name: "the rival closes the door, and it runs into itself later", picture: `
		. . . . . . . . . . . . .
		. A < . . . . . . . . . .
		. . ^ . B . . . . . . . .
		> > > > ^ . . . . . . . .
		^ < < < < < < < < < < < <
		> > > > > > > > > > > > ^
		. . . . . . . . . . . . .`,
		a: "<^>>>v<^", b: "^^>>>>>>", want: lostBy(review.Trapped, 1), change: func(s *match.State) { lengthen(s, 9) }},
	{name: "into a pocket of its own", picture: `
		. . . . . . v < < < < < .
		. . . . . . v . . . . ^ .
		. . . . . . v . . . . ^ .
		. . . . . . v . . . . ^ .
		. . . . . . > > > > A ^ .
		. . . . . . . . . . . ^ .
		> > > > > > > > > > > ^ .
		. . . . . . . . . . . . .
		. . . . . . . . . . . . .
		. . B < < . . . . . . . .
		. . . . . . . . . . . . .`,
		a: "^<<<^>>>^<<<<", b: "^>v<", want: lostBy(review.Blunder, 1)},
	{name: "the smaller half, in overtime", picture: `
		A . . . . . .
		^ . . . . . .
		^ . . . . . .
		^ . . . . . .
		^ < < < < < <
		B . . . . . .
		^ . . . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .`,
		a: ">>>>>>v<<<<<v>>>>>v<<<<<<", b: ">>>>>>v<<<<<v>>>>>v<<<<<<", want: lostBy(review.Outlasted, 1), change: func(s *match.State) {
			s.Overtime = 1
			lengthen(s, 1)
		}},
	{name: "alone, into the wall", picture: `
		. . . . . . .
		. . . . . . .
		. . . . . . .
		> > A . . . .
		. . . . . . .
		. . . . . . .
		. . . . . . .`,
		a: ">", b: "^", want: lostBy(review.Blunder, 5)},
}

func lengthen(s *match.State, cells int32) {
	s.Snakes[match.One].Length += cells
	s.Snakes[match.One].Repeats += cells
}

func lostBy(fate review.Fate, decided match.Tick) review.Finish {
	return review.Finish{Fates: [2]review.Fate{match.One: fate}, Decided: decided}
}

func TestEndingSaysHowARoundWasLost(t *testing.T) {
	for _, round := range endings {
		t.Run(round.name, func(t *testing.T) {
			start := staged(round.picture, 1)
			if round.change != nil {
				round.change(&start.Board)
			}
			moves, _ := scripted(t, start, round.a, round.b)
			if got := review.Ending(start, moves); got != round.want {
				t.Errorf("after %d ticks: got %v, want %v", len(moves), got, round.want)
			}
			if got := review.Ending(start, moves[:len(moves)-1]); got != (review.Finish{}) {
				t.Errorf("before the end: got %v", got)
			}
		})
	}
}

func BenchmarkTableEnding(b *testing.B) {
	for _, preset := range []match.Preset{match.Clash, match.Party, match.Versus} {
		b.Run(preset.String(), func(b *testing.B) {
			start, moves := playedRound([2]ai.Player{ai.Level(6).Player(), ai.Level(6).Player()}, preset.Rules(), 200)
			for b.Loop() {
				review.Ending(start, moves)
			}
		})
	}
}
