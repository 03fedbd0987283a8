package battlesnake

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"snakeduel/match"
)

// maxTurn keeps a tick, and a search beyond it, well inside match.Tick.
const maxTurn = 1 << 30

// Position is what a /move request asks.
type Position struct {
	Board   match.State
	Seat    match.Seat // the snake to move
	GameID  string
	Timeout time.Duration
}

// Decode reads the body of a /move request, or says why we cannot play it. With one snake the
// board is solo: the official engine asks the winner of a duel for one more move.
func Decode(body []byte) (Position, error) {
	r, err := parse(body)
	if err != nil {
		return Position{}, err
	}
	board, err := r.state()
	if err != nil {
		return Position{}, err
	}
	seat := slices.IndexFunc(r.Board.Snakes, func(s wireSnake) bool { return s.ID == r.You.ID })
	if seat < 0 {
		return Position{}, errors.New("impossible board: no snake on it has the id of \"you\"")
	}
	timeout := DefaultTimeout
	if r.Game.Timeout > 0 {
		timeout = time.Duration(min(int64(r.Game.Timeout), MaxTimeout.Milliseconds())) * time.Millisecond
	}
	return Position{Board: board, Seat: match.Seat(seat), GameID: r.Game.ID, Timeout: timeout}, nil
}

// A large body can swell a hundredfold as it is parsed, so such bodies take turns.
const largeBody = 16 << 10

var parsingLarge sync.Mutex

func parse(body []byte) (r request, err error) {
	if len(body) > largeBody {
		parsingLarge.Lock()
		defer parsingLarge.Unlock()
	}
	if err := json.Unmarshal(body, &r); err != nil {
		return r, fmt.Errorf("malformed JSON: %w", err)
	}
	return r, nil
}

func (r *request) state() (match.State, error) {
	size, err := match.NewSize(r.Board.Width, r.Board.Height)
	mode := r.Game.Ruleset.Name
	switch snakes := r.Board.Snakes; {
	case err != nil:
		return match.State{}, fmt.Errorf("unsupported board: %w", err)
	case len(snakes) == 0 || len(snakes) > 2:
		return match.State{}, fmt.Errorf("unsupported game: it has %d snakes, and this bot plays with one or two", len(snakes))
	case len(r.Board.Hazards) > 0:
		return match.State{}, errors.New("unsupported game: it has hazards, and this bot plays without")
	case !slices.Contains([]string{"", "standard", "solo", "wrapped"}, mode):
		return match.State{}, fmt.Errorf("unsupported game: its ruleset is %.40q, and this bot plays standard, solo and wrapped", mode)
	case len(snakes) == 2 && snakes[0].ID == snakes[1].ID:
		return match.State{}, errors.New("impossible board: both snakes have the same id")
	case r.Turn < 0 || r.Turn > maxTurn:
		return match.State{}, fmt.Errorf("impossible board: turn %d", r.Turn)
	}
	s := match.State{
		Size: size, Tick: match.Tick(r.Turn), MaxHealth: fullHealth,
		Wrap: mode == "wrapped", Solo: len(r.Board.Snakes) == 1,
	}
	if err := r.Board.fill(&s); err != nil {
		return match.State{}, fmt.Errorf("impossible board: %w", err)
	}
	return s, nil
}

func (b *wireBoard) fill(s *match.State) error {
	apples, err := cellsOf(b.Food, s.Size)
	if err != nil {
		return fmt.Errorf("food at %w", err)
	}
	for _, c := range apples {
		s.Apples.Add(c)
	}
	for seat, snake := range b.Snakes {
		if snake.Health < 1 || snake.Health > fullHealth {
			return fmt.Errorf("a snake's health is %d, not from 1 to %d", snake.Health, fullHealth)
		}
		cells, err := cellsOf(snake.Body, s.Size)
		if err != nil {
			return fmt.Errorf("a snake at %w", err)
		}
		if err := s.Place(match.Seat(seat), cells); err != nil {
			return err
		}
		s.Snakes[seat].Health = int16(snake.Health)
	}
	return nil
}

func cellsOf(points []point, size match.Size) ([]match.Cell, error) {
	cells := make([]match.Cell, len(points))
	for i, p := range points {
		var ok bool
		if cells[i], ok = p.cell(size); !ok {
			return nil, fmt.Errorf("(%d,%d) lies off the board", p.X, p.Y)
		}
	}
	return cells, nil
}
