// Package match is the match controller: the rules, the board, turn queues, pace, rounds and
// score. It reads no clock, file or global random source, so rules, seed and moves decide
// everything.
package match

import "time"

const (
	drawsToEnd     = 3
	applesPerLevel = 5
)

// Match is a match in progress. It holds no pointers: a copy is a saved position that plays
// on exactly as the original would.
type Match struct {
	Rules  Rules
	Seed   Seed
	Round  int // from 1
	Board  State
	Wins   [2]int
	Result Result // of the match; Board.Result is that of the round

	drawsInRow int
	random     Random

	nextGolden, nextPickup Tick // the earliest ticks for them
}

// Events is what one tick brought, for others to draw, sound and log.
// The causes and cells of a crash are on the board's snakes, as is a skipped tick.
type Events struct {
	Ate           [2]bool
	Took          [2]Item  // what it was that each snake ate
	Jumped        [2]bool  // its head went through a portal
	Broke         [2]bool  // its head broke one of its own stones
	Dropped       Bitboard // new stones
	Announced     bool     // a golden apple is coming
	Ripened       bool     // and now it is there
	PickupCame    bool
	OvertimeBegan bool
	Round, Match  Result
}

// New starts the first round of a match, or gives the reason why the rules cannot be played.
func New(rules Rules, seed Seed) (Match, error) {
	if err := rules.Validate(); err != nil {
		return Match{}, err
	}
	m := Match{Rules: rules, Seed: seed}
	m.NextRound()
	return m, nil
}

// NextRound lays out the next round. Its start and apples depend only on seed and number.
func (m *Match) NextRound() {
	m.Round++
	m.random = stream(m.Seed, m.Round, 0)
	m.Board = startState(m.Rules, m.Map(), &m.random)
	m.nextGolden, m.nextPickup = firstGolden, firstPickup
}

// Map is the map of this round: the rules' own, unless that is the Tour.
func (m *Match) Map() Map {
	if m.Rules.Map != Tour {
		return m.Rules.Map
	}
	return tourStop(m.Seed, m.Round)
}

// Step plays one tick of an undecided round. It does not allocate.
func (m *Match) Step(moves Moves) Events {
	board := &m.Board
	var events Events
	walls := board.Walls
	for _, seat := range board.Seats() {
		if snake := &board.Snakes[seat]; !snake.Skips() {
			_, _, events.Jumped[seat] = board.Through(snake.Head, moves[seat])
			to := board.Next(snake.Head, moves[seat])
			events.Took[seat], events.Broke[seat] = board.ItemAt(to), board.Breaks(seat, to)
			events.Ate[seat] = events.Took[seat] != Nothing
		}
	}
	events.Round = board.Step(moves)
	events.OvertimeBegan = board.Tick == board.Overtime
	for y := range board.Size.H {
		events.Dropped[y] = board.Walls[y] &^ walls[y]
	}
	if events.Round == Undecided {
		events.Ripened = board.Golden.Due == board.Tick
		m.spawnApples()
		events.Announced = m.Rules.Golden && m.announceGolden()
		events.PickupCame = m.Rules.Pickups != NoPickups && m.spawnPickup()
	} else {
		m.score(events.Round)
	}
	events.Match = m.Result
	return events
}

func (m *Match) score(round Result) {
	if winner, ok := round.Winner(); ok {
		m.drawsInRow = 0
		if m.Wins[winner]++; m.Wins[winner] == m.Rules.Rounds {
			m.Result = round
		}
	} else if m.drawsInRow++; m.drawsInRow == drawsToEnd || m.Board.Solo {
		m.Result = NobodyWon
	}
}

// Eaten is the number of apples that the snakes have scored in this round.
func (m *Match) Eaten() int { return int(m.Board.Snakes[One].Score + m.Board.Snakes[Two].Score) }

// Level is the solo game's level, from 1.
func (m *Match) Level() int { return m.Eaten()/applesPerLevel + 1 }

// Interval is the time from the last tick to the next.
func (m *Match) Interval() time.Duration { return m.Rules.Pace.After(m.Eaten()) }
