package arena

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/replay"
	"snakeduel/internal/testkit/sketch"
	"snakeduel/match"
)

var (
	soakRounds = flag.Int("soak.rounds", 3000, "rounds that TestSoak plays")
	soakSeed   = flag.Uint64("soak.seed", 1, "seed of TestSoak's rules and rounds")
)

const (
	roundsPerRules = 20
	replayEvery    = 19 // so that the sample falls on both seats
)

// TestSoak plays random valid rules, checks the board on every tick, and verifies sampled replays.
func TestSoak(t *testing.T) {
	random := rand.New(rand.NewPCG(*soakSeed, 0))
	var played, ticks, longest, verified int
	var crashes [match.Starved + 1]int
	for played < *soakRounds {
		rules := randomRules(random)
		config := Config{Rules: rules, Seed: match.Seed(random.Uint64()), Games: roundsPerRules}
		for side := range config.Entrants {
			style := soakStyle(random.IntN(int(styles)))
			config.Entrants[side] = entrant(func() ai.Player { return &inspector{Player: ai.Greedy(), style: style} })
		}
		config.Counted = func(r *Round) error {
			crashes[r.Causes[match.One]]++
			if played++; played%replayEvery != 0 {
				return nil
			}
			verified++
			return verifyReplay(rules, r)
		}
		tally := run(t.Context(), t, config)
		ticks, longest = ticks+tally.Ticks, max(longest, tally.MaxTicks)
	}
	t.Logf("%d rounds, %d ticks, the longest %d; %d replays verified; seat one by cause: %v", played, ticks, longest, verified, crashes)
	if slices.Contains(crashes[:], 0) {
		t.Error("the rounds did not reach every cause")
	}
}

func randomRules(random *rand.Rand) match.Rules {
	between := func(low, high int) int { return low + random.IntN(high-low+1) }
	rules := match.Presets[random.IntN(len(match.Presets))].Rules()
	for {
		rules.Size, _ = match.NewSize(between(match.MinSide, match.MaxSide), between(match.MinSide, match.MaxSide))
		if rules.Preset == match.Battlesnake {
			rules.Size = match.StackedSizes[random.IntN(len(match.StackedSizes))]
		}
		rules.Wrap = random.IntN(3) == 0
		maps := [][]match.Map{match.ScalingMaps, match.Maps}[random.IntN(2)]
		rules.SetMap(maps[random.IntN(len(maps))])
		rules.Growth, rules.Golden = between(1, between(1, match.MaxGrowth)), random.IntN(2) == 0
		rules.Pickups = match.Pickups(random.Uint32()) & match.AllPickups
		rules.Lengths = [2]int{between(match.MinLength, match.MaxLength), between(match.MinLength, 5)}
		rules.Apples = between(0, []int{2, match.MaxApples}[random.IntN(2)])
		rules.Overtime = match.Tick(between(0, []int{1, 500}[random.IntN(2)]))
		if rules.Solo {
			return randomRules(random)
		}
		if CheckRules(rules) == nil {
			return rules
		}
	}
}

func verifyReplay(rules match.Rules, r *Round) error {
	recording, err := replay.Decode(r.Recording(rules).Encode())
	if err != nil {
		return fmt.Errorf("%+v, seed %d: %w", rules, r.Seed, err)
	}
	if end := recording.End(); end.Board.Result() != r.Result || !slices.Equal(recording.RoundMoves(1), r.Moves) {
		return fmt.Errorf("%+v, seed %d: the replay is another round", rules, r.Seed)
	}
	return nil
}

type soakStyle int

const (
	chasing   soakStyle = iota // Greedy
	wandering                  // any move that is not a crash
	fasting                    // and none that eats
	reckless                   // now and then any move at all
	styles
)

// inspector is a cheap player that checks every board that it is shown.
type inspector struct {
	ai.Player
	style  soakStyle
	round  ai.Round
	random match.Random
}

func (p *inspector) Start(ctx context.Context, round ai.Round) {
	p.round, p.random = round, match.NewRandom(round.Seed, round.Number, round.Seat)
	p.Player.Start(ctx, round)
}

func (p *inspector) Move(ctx context.Context, board *match.State, moveTime time.Duration) ai.Decision {
	snake := &board.Snakes[p.round.Seat]
	if err := p.inspect(board); err != nil {
		// Nothing else is sure to end a round that has gone wrong.
		panic(fmt.Sprintf("%+v, seed %d, tick %d: %v\n%s", p.round.Rules, p.round.Seed, board.Tick, err, sketch.Draw(board)))
	}
	if p.style == chasing {
		return p.Player.Move(ctx, board, moveTime)
	}
	d := match.Dir(p.random.IntN(4))
	if p.style == reckless && p.random.IntN(30) == 0 {
		return ai.Decision{Move: d}
	}
	for range match.Dirs {
		if c := board.Next(snake.Head, d); !board.Blocked(c) && (p.style != fasting || !board.Apples.Has(c)) {
			break
		}
		d = (d + 1) % 4
	}
	return ai.Decision{Move: d}
}

// inspect checks this player's snake, and what the two snakes share.
func (p *inspector) inspect(board *match.State) error {
	rules, seat := &p.round.Rules, p.round.Seat
	snake := &board.Snakes[seat]
	var body match.Bitboard
	var last match.Cell
	for last = range board.Body(seat) {
		if board.IsWall(last) || board.Apples.Has(last) || board.Bodies[seat.Rival()].Has(last) {
			return fmt.Errorf("a snake shares %v", last)
		}
		body.Add(last)
	}
	grown, limit := 0, int(board.MaxHealth)*(board.Size.Area()+1) // a snake must eat or starve
	if rules.Overtime != 0 {
		grown, limit = max(int(board.Tick-rules.Overtime)+1, 0), int(rules.Overtime)+board.Size.Area()
	}
	m := match.Match{Rules: *rules, Board: *board}
	free, open, apples := m.AppleCells(), board.Clear(), board.PlainApples()
	fed := rules.Lengths[seat] + int(snake.Score)*rules.Growth + grown
	switch {
	case body != board.Bodies[seat] || body.Count() != snake.Span() || last != snake.Head:
		return errors.New("a snake's cells, trail and length disagree")
	case int(snake.Length) < fed || int(snake.Length) > fed && !rules.Pickups.Has(match.Crown):
		return errors.New("a length is not the start, the apples and the overtime together")
	case snake.Out != match.Alive || board.MaxHealth != 0 && (snake.Health < 1 || snake.Health > board.MaxHealth):
		return errors.New("a snake that is out plays on")
	case board.Obstacles() != p.round.Board.Obstacles():
		return errors.New("the obstacles have moved")
	case open.Count()+board.Walls.Count()+board.Snakes[match.One].Span()+board.Snakes[match.Two].Span() != board.Size.Area():
		return errors.New("the cells do not add up to the board")
	case rules.Preset != match.Battlesnake && board.Tick > 0 && apples != min(rules.Apples, apples+free.Count()):
		return errors.New("the number of apples is wrong")
	case board.Pickup.Item != match.Nothing && (!rules.Pickups.Has(board.Pickup.Item) || board.ItemAt(board.Pickup.Cell) != board.Pickup.Item):
		return errors.New("the pick-up is not of these rules, or not on the board")
	case board.Golden.Item != match.Nothing && (!rules.Golden || board.Coming() == board.Apples.Has(board.Golden.Cell)):
		return errors.New("the golden apple is not of these rules, or on the board at the wrong time")
	case int(board.Tick) > limit:
		return errors.New("the round should have ended")
	}
	return nil
}
