package ai

import (
	"slices"

	"snakeduel/match"
)

// style is a level's habit: how well it likes to move to a cell, in steps. It sways only the choice
// among first moves, so no habit outweighs a crash that the level can see.
type style func(board *match.State, seat match.Seat, to match.Cell) int

// shyRange is how far from its rival a shy snake is at ease.
const shyRange = 10

func shy(board *match.State, seat match.Seat, to match.Cell) int {
	return min(-hunter(board, seat, to), shyRange)
}

// darting is how well the styles that keep off the apples' way like a straight run at one.
const darting = 1

func wallHugger(board *match.State, seat match.Seat, to match.Cell) int {
	image := board.Size.HalfTurn(to)
	switch {
	case board.Wrap, allApples(board) == match.Bitboard{}: // with nothing to eat, hugging is no weakness
		return 0
	case linedUp(board, seat, to) && appleDistance(board, to) < int(min(board.Size.W, board.Size.H))/2:
		return darting
	}
	return -int(min(to.X, to.Y, image.X, image.Y))
}

func sprinter(board *match.State, seat match.Seat, to match.Cell) int {
	if snake := &board.Snakes[seat]; to == board.Next(snake.Head, snake.Heading) || linedUp(board, seat, to) {
		return darting
	}
	return 0
}

// linedUp reports whether a move to a cell points straight at an apple.
func linedUp(board *match.State, seat match.Seat, to match.Cell) bool {
	head := board.Snakes[seat].Head
	apples := allApples(board)
	for apple := range apples.All() {
		inLine := head.X == to.X && to.X == apple.X || head.Y == to.Y && to.Y == apple.Y
		if inLine && distance(board, to, apple) < distance(board, head, apple) {
			return true
		}
	}
	return false
}

func glutton(board *match.State, _ match.Seat, to match.Cell) int { return -appleDistance(board, to) }

func hunter(board *match.State, seat match.Seat, to match.Cell) int {
	return -distance(board, to, board.Snakes[seat.Rival()].Head)
}

func coiler(board *match.State, seat match.Seat, to match.Cell) int {
	for _, d := range match.Dirs {
		if c := board.Next(to, d); !board.IsWall(c) && c != board.Snakes[seat].Head && board.Bodies[seat].Has(c) {
			return 1
		}
	}
	return 0
}

func centrist(board *match.State, _ match.Seat, to match.Cell) int {
	return -distance(board, to, match.At(int(board.Size.W/2), int(board.Size.H/2)))
}

// atLeisure reports whether a snake has no apple to go for, since each is nearer to its rival.
func atLeisure(board *match.State, seat match.Seat) bool {
	apples := allApples(board)
	for apple := range apples.All() {
		if distance(board, board.Snakes[seat].Head, apple) <= distance(board, board.Snakes[seat.Rival()].Head, apple) {
			return false
		}
	}
	return apples != match.Bitboard{}
}

// allApples has the golden one too, from its announcement on.
func allApples(board *match.State) match.Bitboard {
	apples := board.Apples
	if board.Coming() {
		apples.Add(board.Golden.Cell)
	}
	return apples
}

// sway adds that much to each first move for each step by which the style likes it more than the
// move that it likes least.
func (s *search) sway(likes style, zeal score) {
	board := &s.stack[0].board
	head, open := board.Snakes[s.seat].Head, openMoves(board, s.seat)
	if likes == nil || open.n == 1 {
		return
	}
	const mostSteps = 2 // between two neighbours of a cell; only a portal makes it more
	var liking [len(match.Dirs)]int
	for i, d := range open.all() {
		liking[i] = likes(board, s.seat, board.Next(head, d))
	}
	for i, d := range open.all() {
		s.whims[d] += zeal * score(min(liking[i]-slices.Min(liking[:open.n]), mostSteps))
	}
}
