package main

import (
	"context"
	"math/rand/v2"
	"slices"

	"snakeduel/ai"
	"snakeduel/match"
)

// sample is a position and the win chance of seat One that the net should give it.
type sample struct {
	features ai.Features
	target   float32
}

// course is a kind of round, and its share of the samples.
type course struct {
	share int
	rules func(*rand.Rand) match.Rules
}

var courses = map[string][]course{
	"hunger":   {{1, battlesnake(7)}, {11, battlesnake(11)}, {7, battlesnake(19)}, {1, battlesnake(25)}},
	"overtime": {{4, preset(match.Versus)}, {1, preset(match.Wrap)}, {1, preset(match.Trails)}, {4, custom}},
	"growth":   {{5, preset(match.Clash)}, {3, preset(match.Party)}, {2, growing}},
}

func preset(p match.Preset) func(*rand.Rand) match.Rules {
	return func(*rand.Rand) match.Rules { return p.Rules() }
}

func battlesnake(side int8) func(*rand.Rand) match.Rules {
	rules := match.Battlesnake.Rules()
	rules.Size = match.Size{W: side, H: side}
	return func(*rand.Rand) match.Rules { return rules }
}

// custom draws rules from all that the settings allow, most often near the presets.
func custom(random *rand.Rand) match.Rules {
	between := func(low, high int) int { return low + random.IntN(high-low+1) }
	rules := match.Versus.Rules()
	rules.Size = match.Size{W: int8(between(match.MinSide, match.MaxSide)), H: int8(between(match.MinSide, match.MaxSide))}
	rules.Wrap = random.IntN(4) == 0
	rules.Apples = between(0, between(2, 8))
	rules.Overtime = match.Tick(between(1, between(1, 400)))
	rules.Lengths = [2]int{between(3, between(3, 12)), between(3, between(3, 12))}
	if rules.Map = match.ScalingMaps[random.IntN(len(match.ScalingMaps))]; random.IntN(2) == 0 || rules.Validate() != nil {
		rules.Map = match.Open
	}
	return rules
}

// growing is custom with more growth, and often with prizes.
func growing(random *rand.Rand) match.Rules {
	rules := custom(random)
	rules.Growth, rules.Golden = 2+random.IntN(1+random.IntN(match.MaxGrowth-1)), random.IntN(2) == 0
	if random.IntN(3) == 0 {
		rules.Pickups = match.AllPickups
	}
	return rules
}

// selfPlay makes samples from the rounds that a net plays against itself.
type selfPlay struct {
	players [2]ai.Player
	lambda  float32
	random  *rand.Rand
	courses []course
	made    []int // samples so far, by course
}

func newSelfPlay(net *ai.Net, o *options, random *rand.Rand) *selfPlay {
	return &selfPlay{
		players: [2]ai.Player{ai.Trainee(net, o.Nodes), ai.Trainee(net, o.Nodes)},
		lambda:  float32(o.Lambda), random: random, courses: courses[o.Net], made: make([]int, len(courses[o.Net])),
	}
}

// samples plays whole rounds, each of the course that is furthest behind its share.
func (p *selfPlay) samples(atLeast int) (samples []sample, rounds int) {
	for ; len(samples) < atLeast; rounds++ {
		next := 0
		for i, c := range p.courses {
			if p.made[i]*p.courses[next].share < p.made[next]*c.share {
				next = i
			}
		}
		round := p.round(p.courses[next].rules(p.random))
		p.made[next] += len(round)
		samples = append(samples, round...)
	}
	return samples, rounds
}

// round gives two kinds of sample. A position of the round gets a blend of what the searches
// said later and of the result, as in TD(λ). Most positions that a search meets are far worse
// than those, so a stray from each gets a search of its own.
func (p *selfPlay) round(rules match.Rules) []sample {
	m, err := match.New(rules, match.Seed(p.random.Uint64()))
	if err != nil {
		panic(err)
	}
	for seat, player := range p.players {
		player.Start(context.Background(), ai.RoundOf(&m, match.Seat(seat)))
	}
	var played, strays []sample
	for unspawned := m.Board; m.Board.Result() == match.Undecided; {
		moves, chance := p.think(&m.Board)
		played = append(played, sample{ai.Describe(&unspawned), chance}) // a search sees no new apples either
		if stray := p.stray(m.Board); stray.Result() == match.Undecided {
			_, chance := p.think(&stray)
			strays = append(strays, sample{ai.Describe(&stray), chance})
		}
		unspawned = m.Board
		unspawned.Step(moves)
		m.Step(moves)
	}
	later := map[match.Result]float32{match.OneWon: 1, match.NobodyWon: 0.5}[m.Board.Result()]
	for i := range slices.Backward(played) {
		later += (1 - p.lambda) * (played[i].target - later)
		played[i].target = later
	}
	return append(played, strays...)
}

// think gives both seats' moves, and seat One's chance as the mean of their views, each of
// which is too gloomy by as much as the other.
func (p *selfPlay) think(board *match.State) (moves match.Moves, chance float32) {
	one, two := p.players[match.One].Move(context.Background(), board, 0), p.players[match.Two].Move(context.Background(), board, 0)
	return match.Moves{one.Move, two.Move}, float32(one.Thought.WinChance+1-two.Thought.WinChance) / 2
}

// stray plays a few random moves that do not crash at once.
func (p *selfPlay) stray(board match.State) match.State {
	for turns := 1 + p.random.IntN(6); turns > 0 && board.Result() == match.Undecided; turns-- {
		var moves match.Moves
		for seat, snake := range board.Snakes {
			for _, d := range p.random.Perm(len(match.Dirs)) {
				if !board.Blocked(board.Next(snake.Head, match.Dirs[d])) {
					moves[seat] = match.Dirs[d]
				}
			}
		}
		board.Step(moves)
	}
	return board
}
