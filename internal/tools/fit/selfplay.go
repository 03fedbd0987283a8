package main

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"snakeduel/ai"
	"snakeduel/match"
)

// sample is a position and the win chance of seat One that the net should give it.
type sample struct {
	phase    ai.Phase
	features ai.Features
	target   float32
}

func sampleOf(board *match.State, chance float32) sample {
	return sample{ai.PhaseOf(board), ai.Describe(board), chance}
}

// judgeNodes is enough to find the longest path through most rooms.
const judgeNodes = 1500

// selfPlay makes one phase's samples from the rounds that the nets play against themselves.
type selfPlay struct {
	phase   ai.Phase
	players [2]ai.Player
	judge   ai.Player
	lambda  float32
	random  *rand.Rand
	made    []int // samples so far, by course
}

func newSelfPlay(nets *ai.Nets, o *options, random *rand.Rand) *selfPlay {
	phase := phases[o.Net]
	return &selfPlay{
		phase: phase, players: [2]ai.Player{ai.Trainee(nets, o.Nodes), ai.Trainee(nets, o.Nodes)}, judge: ai.Trainee(nets, judgeNodes),
		lambda: float32(o.Lambda), random: random, made: make([]int, len(courses[phase])),
	}
}

// samples plays whole rounds, each of the course that is furthest behind its share.
func (p *selfPlay) samples(atLeast int) (samples []sample, rounds int) {
	for ; len(samples) < atLeast; rounds++ {
		next := 0
		for i, c := range courses[p.phase] {
			if p.made[i]*courses[p.phase][next].share < p.made[next]*c.share {
				next = i
			}
		}
		round := slices.DeleteFunc(p.round(courses[p.phase][next].rules(p.random)), func(s sample) bool { return s.phase != p.phase })
		p.made[next] += len(round)
		samples = append(samples, round...)
	}
	return samples, rounds
}

// round gives two kinds of sample. A position of the round gets a blend of what the searches
// said later and of the result, as in TD(λ). Most positions that a search meets are far worse
// than those, so a stray from every other one gets a search of its own.
func (p *selfPlay) round(rules match.Rules) []sample {
	m, err := match.New(rules, match.Seed(p.random.Uint64()))
	if err != nil {
		panic(err)
	}
	for seat, player := range p.players {
		player.Start(context.Background(), ai.RoundOf(&m, match.Seat(seat)))
	}
	if opening := p.stray(m.Board); opening.Result() == match.Undecided && p.random.IntN(4) > 0 {
		m.Board = opening
	}
	var played, strays []sample
	var later float32
	for unspawned, over := m.Board, false; !over; {
		moves, chance := p.think(&m.Board)
		played = append(played, sampleOf(&unspawned, chance)) // a search sees no new apples either
		if stray := p.stray(m.Board); stray.Result() == match.Undecided && p.random.IntN(2) == 0 {
			_, chance := p.think(&stray)
			strays = append(strays, sampleOf(&stray, chance))
		}
		if later, over = chance, ai.WalledOff(&m.Board); !over {
			unspawned = m.Board
			unspawned.Step(moves)
			result := m.Step(moves).Round
			later, over = map[match.Result]float32{match.OneWon: 1, match.NobodyWon: 0.5}[result], result != match.Undecided
		}
	}
	for i := range slices.Backward(played) {
		later += (1 - p.lambda) * (played[i].target - later)
		played[i].target = later
	}
	return append(played, strays...)
}

// think gives both seats' moves, and seat One's chance as the mean of their views, each of
// which is too gloomy by as much as the other.
func (p *selfPlay) think(board *match.State) (moves match.Moves, chance float32) {
	if ai.WalledOff(board) {
		return moves, p.adjudge(board)
	}
	one, two := p.players[match.One].Move(context.Background(), board, 0), p.players[match.Two].Move(context.Background(), board, 0)
	return match.Moves{one.Move, two.Move}, float32(one.Thought.WinChance+1-two.Thought.WinChance) / 2
}

// adjudge gives the round to the snake that finds the longer path.
func (p *selfPlay) adjudge(board *match.State) float32 {
	var lengths [2]int
	for seat := range lengths {
		p.judge.Start(context.Background(), ai.Round{Seat: match.Seat(seat)})
		lengths[seat] = p.judge.Move(context.Background(), board, 0).Thought.Depth
	}
	return float32(1+cmp.Compare(lengths[match.One], lengths[match.Two])) / 2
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
