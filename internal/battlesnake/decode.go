package battlesnake

import (
	"errors"
	"fmt"
	"hash/crc64"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"snakeduel/match"
)

// The limits of a request keep its memory near its own size, whatever it holds.
const (
	maxSide      = 255
	maxSnakes    = 1024
	maxBodyCells = 1 << 16 // of all snakes together
	maxTurn      = 1 << 30 // keeps a tick, and a search beyond it, well inside match.Tick

	usualHazardDamage = 14 // the official engine's default
)

// decoder builds a position.
type decoder struct {
	position
	topDown   bool // the rows count from the top, as ours do
	bodyCells int
}

// decode reads the body of a /move request. It refuses only one that is past a limit, or does not
// say how large the board is or where "you" are.
func decode(body []byte) (*position, error) {
	if err := checkJSON(body); err != nil {
		return nil, err
	}
	// Only the fields that we use are read, in place: the others may have any type and cost nothing.
	request := gjson.ParseBytes(withoutBOM(body))
	var d decoder
	board := request.Get("board")
	if !board.Exists() { // the APIs of 2017 and 2018
		board, d.topDown = request, true
	}
	d.turn = match.Tick(within(request.Get("turn"), 0, maxTurn, 0))
	game := request.Get("game")
	d.readGame(game)
	if err := d.readBoard(board, game.Get("ruleset.settings.hazardDamagePerTurn")); err != nil {
		return nil, err
	}
	if err := d.readSnakes(board.Get("snakes"), request.Get("you"), game.Get("ruleset.settings.squad")); err != nil {
		return nil, err
	}
	return &d.position, nil
}

func (d *decoder) readGame(game gjson.Result) {
	d.seed = match.Seed(crc64.Checksum([]byte(game.Get("id").String()), crc64.MakeTable(crc64.ISO)))
	d.timeout = DefaultTimeout
	if ms := within(game.Get("timeout"), 0, int(MaxTimeout.Milliseconds()), 0); ms > 0 {
		d.timeout = time.Duration(ms) * time.Millisecond
	}
	// An unknown ruleset is standard, as in the official engine.
	ruleset := either(game, "ruleset.name", "ruleset").Str
	d.wrap, d.growing = strings.Contains(ruleset, "wrapped"), strings.Contains(ruleset, "constrictor")
}

func (d *decoder) readBoard(board, hazardDamage gjson.Result) error {
	d.width, d.height = within(board.Get("width"), 0, maxSide+1, 0), within(board.Get("height"), 0, maxSide+1, 0)
	if min(d.width, d.height) < 1 || max(d.width, d.height) > maxSide {
		return fmt.Errorf("the board needs a width and a height from 1 to %d", maxSide)
	}
	d.squares = make([]square, d.width*d.height)
	for _, food := range list(board.Get("food")).ForEach {
		if at := d.spotOf(food); at != offBoard {
			d.squares[at].food = true
		}
	}
	damage := within(hazardDamage, 0, fullHealth, usualHazardDamage)
	for _, hazard := range list(board.Get("hazards")).ForEach {
		if at := d.spotOf(hazard); at != offBoard { // some maps keep their own state off the board
			d.squares[at].damage = uint8(min(int(d.squares[at].damage)+damage, fullHealth))
		}
	}
	return nil
}

func (d *decoder) readSnakes(listed, you, squadRules gjson.Result) error {
	own, err := d.snakeOf(you)
	if err != nil {
		return err
	}
	ownID, squad := either(you, "id", "@this").String(), you.Get("squad").String()
	closest := unlike
	for _, value := range list(listed).ForEach {
		s, err := d.snakeOf(value)
		switch {
		case err != nil:
			return err
		case len(s.body) == 0:
			continue
		case len(d.snakes) == maxSnakes:
			return fmt.Errorf("the board has more than %d snakes", maxSnakes)
		}
		if like := likenessOf(&s, &own, value.Get("id").String() == ownID); like > closest {
			d.you, closest = len(d.snakes), like
		}
		s.ally = squad != "" && value.Get("squad").String() == squad
		d.snakes = append(d.snakes, s)
	}
	switch {
	case closest == unlike && len(own.body) == 0:
		return errors.New(`"you" has no body, and no snake on the board has its id`)
	case closest == unlike:
		d.you, d.snakes = len(d.snakes), append(d.snakes, own)
	case closest == sameID && len(own.body) > 0:
		*d.own() = own
	}
	d.own().ally = false
	passAllies := squadRules.Get("allowBodyCollisions").Bool()
	for _, s := range d.snakes {
		if !s.ally || !passAllies {
			d.block(&s)
		}
	}
	return nil
}

// likeness is how surely a listed snake is "you". Hand-written requests repeat ids, and edit one
// copy of the snake and not the other.
type likeness int

const (
	unlike likeness = iota
	sameID
	sameHead
	sameIDAndHead
)

func likenessOf(listed, you *snake, idsMatch bool) likeness {
	switch headsMatch := len(you.body) > 0 && listed.head() == you.head(); {
	case idsMatch && headsMatch:
		return sameIDAndHead
	case headsMatch:
		return sameHead
	case idsMatch:
		return sameID
	}
	return unlike
}

func (d *decoder) snakeOf(value gjson.Result) (snake, error) {
	s := snake{health: within(either(value, "health", "health_points"), 1, fullHealth, fullHealth)}
	for _, point := range list(either(value, "body", "coords")).ForEach {
		if d.bodyCells++; d.bodyCells > maxBodyCells {
			return s, fmt.Errorf("the snakes have more than %d cells", maxBodyCells)
		}
		s.body = append(s.body, d.spotOf(point))
	}
	return s, nil
}

// spotOf reads {"x":1,"y":2} or [1,2]. Anything else lies off the board.
func (d *decoder) spotOf(point gjson.Result) spot {
	x, y := within(either(point, "x", "0"), -1, maxSide, -1), within(either(point, "y", "1"), -1, maxSide, -1)
	if !d.topDown {
		y = d.height - 1 - y
	}
	return d.spotAt(x, y)
}
