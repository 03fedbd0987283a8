package arena

import (
	"context"
	"slices"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/replay"
	"snakeduel/match"
)

// Side names an entrant, apart from the seat that it takes in a round.
type Side uint8

// The sides. Wins, losses and the score are the first one's.
const (
	First Side = iota
	Second
)

// Round is a finished round: the first of a match with that seed.
type Round struct {
	Number          int // from 1
	Seed            match.Seed
	FirstSeat       match.Seat // where the first entrant sat
	Names           [2]string  // by seat, as are the other pairs
	Moves           []match.Moves
	Result          match.Result
	Causes          [2]match.Cause
	Faults          [2]Faults
	Forfeited       [2]bool       // not won, and ended soon after an unusable reply
	Duration        time.Duration // at the rules' pace
	ReachedOvertime bool
}

func (r *Round) side(seat match.Seat) Side { return Side(seat ^ r.FirstSeat) }

// Recording plays the round again, under the rules of its run, as a replay.
func (r *Round) Recording(rules match.Rules) *replay.Recording {
	m, _ := match.New(rules, r.Seed) // Run has checked the rules
	recording := replay.New(&m, r.Names)
	for _, moves := range r.Moves {
		m.Step(moves)
		recording.Add(&m, moves)
	}
	return recording
}

// table is one worker's players and board.
type table struct {
	config  Config
	players [2]ai.Player // by side, as are names
	names   [2]string
	match   match.Match
	moves   []match.Moves
}

func newTable(ctx context.Context, config Config) (t *table, err error) {
	t = &table{config: config}
	for side, entrant := range config.Entrants {
		if t.players[side], err = entrant.New(ctx); err != nil {
			return nil, err
		}
		t.names[side] = t.players[side].Name()
	}
	if config.Rename != nil {
		t.names = config.Rename(t.names)
	}
	return t, nil
}

func (t *table) playPair(ctx context.Context, p *pair) {
	for i := 0; i < len(p.rounds) && ctx.Err() == nil; i++ {
		t.play(ctx, &p.rounds[i])
	}
	// A player that is told to stop answers in haste, so a round that ended since does not count.
	p.finished <- ctx.Err() == nil
}

func (t *table) play(ctx context.Context, r *Round) {
	t.match, _ = match.New(t.config.Rules, r.Seed) // Run has checked the rules
	board := &t.match.Board
	for _, seat := range board.Seats() {
		r.Names[seat] = t.names[r.side(seat)]
		t.players[r.side(seat)].Start(ctx, ai.RoundOf(&t.match, seat))
	}
	var blamedUntil [2]match.Tick
	for t.moves = t.moves[:0]; r.Result == match.Undecided && ctx.Err() == nil; {
		var moves match.Moves
		for _, seat := range board.Seats() {
			side := r.side(seat)
			decision := t.players[side].Move(ctx, board, t.config.Entrants[side].MoveTime)
			moves[seat] = decision.Move
			if decision.Fault != ai.NoFault {
				r.Faults[seat].add(faultsOf(&decision))
				blamedUntil[seat] = board.Tick + blameTicks
			}
		}
		t.moves = append(t.moves, moves)
		r.Duration += t.match.Interval()
		r.Result = t.match.Step(moves).Round
	}
	r.Moves, r.ReachedOvertime = slices.Clone(t.moves), board.InOvertime()
	for _, seat := range board.Seats() {
		r.Causes[seat] = board.Snakes[seat].Out
		r.Forfeited[seat] = r.Result != match.Won(seat) && board.Tick <= blamedUntil[seat]
		t.players[r.side(seat)].End(ctx, board)
	}
}
