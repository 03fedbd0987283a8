// Package battlesnake speaks the Battlesnake HTTP API, version 1, in both directions: Dial seats a
// remote bot as a player, and Server makes one of our players a bot.
package battlesnake

import (
	"time"

	"snakeduel/match"
)

const (
	// DefaultTimeout is the API's time for a reply, with the network's share.
	DefaultTimeout = 500 * time.Millisecond
	// MaxTimeout is the longest that we wait for a bot, or use as one.
	MaxTimeout = time.Minute

	maxBody    = 1 << 20 // bytes, of a request or a reply
	fullHealth = 100
)

// info is the reply to GET /.
type info struct {
	APIVersion string `json:"apiversion"`
	Author     string `json:"author,omitempty"`
	Color      string `json:"color"`
	Version    string `json:"version"`
}

// request is the body of /start, /move and /end, as we send it. decode reads those of others.
type request struct {
	Game  game      `json:"game"`
	Turn  int       `json:"turn"`
	Board wireBoard `json:"board"`
	You   wireSnake `json:"you"`
}

// reply is the answer to /move, and empty to /start and /end.
type reply struct {
	Move string `json:"move,omitempty"`
}

type game struct {
	ID      string  `json:"id"`
	Ruleset ruleset `json:"ruleset"`
	Map     string  `json:"map"`
	Timeout int     `json:"timeout"` // milliseconds
	Source  string  `json:"source"`
}

type ruleset struct {
	Name     string   `json:"name"`
	Version  string   `json:"version"`
	Settings settings `json:"settings"`
}

// settings holds the fields of other game modes too: a typed bot may refuse a body without them.
type settings struct {
	FoodSpawnChance     int    `json:"foodSpawnChance"`
	MinimumFood         int    `json:"minimumFood"`
	HazardDamagePerTurn int    `json:"hazardDamagePerTurn"`
	HazardMap           string `json:"hazardMap"`
	HazardMapAuthor     string `json:"hazardMapAuthor"`
	Royale              struct {
		ShrinkEveryNTurns int `json:"shrinkEveryNTurns"`
	} `json:"royale"`
	Squad struct {
		AllowBodyCollisions bool `json:"allowBodyCollisions"`
		SharedElimination   bool `json:"sharedElimination"`
		SharedHealth        bool `json:"sharedHealth"`
		SharedLength        bool `json:"sharedLength"`
	} `json:"squad"`
}

type wireBoard struct {
	Height  int         `json:"height"`
	Width   int         `json:"width"`
	Snakes  []wireSnake `json:"snakes"`
	Food    []point     `json:"food"`
	Hazards []point     `json:"hazards"`
}

type wireSnake struct {
	ID             string  `json:"id"`
	Name           string  `json:"name"`
	Latency        string  `json:"latency"`
	Health         int     `json:"health"`
	Body           []point `json:"body"`
	Head           point   `json:"head"`
	Length         int     `json:"length"`
	Shout          string  `json:"shout"`
	Squad          string  `json:"squad"`
	Customizations struct {
		Color string `json:"color"`
		Head  string `json:"head"`
		Tail  string `json:"tail"`
	} `json:"customizations"`
}

// point is a cell in the API's axes: (0,0) is the bottom-left cell. Only the rows' numbers
// differ from ours, so the four moves keep their names.
type point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

func pointOf(c match.Cell, size match.Size) point { return point{int(c.X), int(size.H - 1 - c.Y)} }
