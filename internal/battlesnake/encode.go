package battlesnake

import (
	"crypto/rand"
	"fmt"
	"time"

	"snakeduel/match"
)

// newGame describes a round to a bot, under an id of its own.
func newGame(rules match.Rules, timeout time.Duration) game {
	g := game{
		ID: newID(), Map: "standard", Timeout: int(timeout.Milliseconds()), Source: "custom",
		Ruleset: ruleset{Name: "standard", Version: "snakeduel", Settings: settings{MinimumFood: rules.Apples}},
	}
	if rules.ExtraApple > 0 {
		g.Ruleset.Settings.FoodSpawnChance = rules.ExtraApple + 1 // the official engine spawns at 1% less than it says
	}
	return g
}

// newID is a random UUID, the form of the official engine's ids.
func newID() string {
	var b [16]byte
	rand.Read(b[:])
	b[6], b[8] = b[6]&0x0f|0x40, b[8]&0x3f|0x80
	return fmt.Sprintf("%x-%x-%x-%x-%x", b[:4], b[4:6], b[6:8], b[8:10], b[10:])
}

// encode shows a board to the snake in one seat. Of snakes it takes all but body and health.
// A snake that is out leaves the board, though it is still its own "you".
func encode(g game, snakes [2]wireSnake, s *match.State, you match.Seat) request {
	r := request{Game: g, Turn: int(s.Tick), Board: wireBoard{
		Width: int(s.Size.W), Height: int(s.Size.H),
		Snakes: []wireSnake{}, Food: []point{}, Hazards: []point{}, // never null
	}}
	for c := range s.Apples.All() {
		r.Board.Food = append(r.Board.Food, pointOf(c, s.Size))
	}
	for _, seat := range s.Seats() {
		snake := &snakes[seat]
		for _, c := range s.List(seat) {
			snake.Body = append(snake.Body, pointOf(c, s.Size))
		}
		snake.Head, snake.Length, snake.Health = snake.Body[0], len(snake.Body), fullHealth
		if s.MaxHealth != 0 {
			snake.Health = int(s.Snakes[seat].Health)
		}
		if s.Snakes[seat].Out == match.Alive {
			r.Board.Snakes = append(r.Board.Snakes, *snake)
		}
	}
	r.You = snakes[you]
	return r
}
