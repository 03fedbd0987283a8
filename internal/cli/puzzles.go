package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"iter"
	"slices"

	"snakeduel/internal/app"
	"snakeduel/internal/puzzle"
	"snakeduel/match"
)

type puzzlesCommand struct {
	JSON bool `help:"Print the shipped puzzles, one JSON object a line, and open no window."`
	windowFlags
}

func (puzzlesCommand) Help() string {
	return `Examples:

	snakeduel puzzles
	snakeduel puzzles --json`
}

func (c puzzlesCommand) Run(ctx context.Context, env Env) error {
	if !c.JSON {
		return c.show(ctx, env, func(*app.Config) (func(*app.App), error) { return (*app.App).OpenPuzzles, nil })
	}
	out := bufio.NewWriter(env.Stdout)
	for _, p := range puzzle.Shipped() {
		if err := json.NewEncoder(out).Encode(puzzleLineOf(p)); err != nil {
			return err
		}
	}
	return out.Flush()
}

// puzzleLine is a line of --json.
type puzzleLine struct {
	ID       string       `json:"id"`
	Size     [2]int8      `json:"size"`
	Walls    [][2]int8    `json:"walls"`
	Apples   [][2]int8    `json:"apples"`
	Growth   int          `json:"growth"`
	Overtime bool         `json:"overtime"`
	Snakes   [2][][2]int8 `json:"snakes"`
	Turns    int          `json:"turns"`
	Solution string       `json:"solution"`
	Idea     string       `json:"idea"`
	Rating   int          `json:"rating"`
	Grade    int          `json:"grade"`
}

func puzzleLineOf(p puzzle.Puzzle) puzzleLine {
	board := p.Problem().Board
	return puzzleLine{
		ID: p.ID.String(), Size: [2]int8{board.Size.W, board.Size.H}, Walls: pairs(board.Walls.All()), Apples: pairs(board.Apples.All()),
		Growth: int(board.ExtraGrowth) + 1, Overtime: board.InOvertime(),
		Snakes: [2][][2]int8{pairs(slices.Values(board.List(match.One))), pairs(slices.Values(board.List(match.Two)))},
		Turns:  p.Turns, Solution: p.Solution.String(), Idea: p.Idea.String(), Rating: int(p.Rating), Grade: p.Rating.Grade(),
	}
}

func pairs(cells iter.Seq[match.Cell]) [][2]int8 {
	list := [][2]int8{}
	for c := range cells {
		list = append(list, [2]int8{c.X, c.Y})
	}
	return list
}
