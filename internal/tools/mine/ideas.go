package main

import (
	"snakeduel/internal/puzzle"
	"snakeduel/match"
)

const solver, rival = match.One, match.Two

// idea is the first that the line shows, from the most particular.
func (l *line) idea() (puzzle.Idea, bool) {
	switch {
	case l.boards[len(l.boards)-1].Snakes[rival].Out == match.HeadOn:
		return puzzle.HeadOn, true
	case l.needsAnApple():
		return puzzle.Apple, true
	case l.shutsADoor():
		return puzzle.Door, true
	case l.squeezes():
		return puzzle.Squeeze, true
	}
	return puzzle.CutOff, l.cutsOff()
}

// needsAnApple reports whether one is eaten, and the win is gone if apples give length but make no tail wait.
func (l *line) needsAnApple() bool {
	bare, last := l.boards[0], &l.boards[len(l.boards)-2]
	if bare.InOvertime() || last.Apples == bare.Apples {
		return false
	}
	bare.Apples, bare.Snakes[solver].Length = match.Bitboard{}, last.Snakes[solver].Length
	var prover puzzle.Prover
	return !prover.Wins(&bare, len(l.boards)-1+margin)
}

// shutsADoor reports whether the solver fills a gap, one cell wide from the start, that led to most
// of the rival's room.
func (l *line) shutsADoor() bool {
	const leastRoom = 2 // behind the door
	first := &l.boards[0]
	empty := first.Clear()
	solid := func(c match.Cell, d match.Dir) bool {
		beside := first.Next(c, d)
		return first.IsWall(beside) || !empty.Has(beside) && beside != first.Snakes[solver].Head
	}
	for i := 1; i < len(l.boards)-1; i++ {
		shut := &l.boards[i]
		door, ajar := shut.Snakes[solver].Head, *shut
		ajar.Bodies[solver].Remove(door)
		narrow := solid(door, match.Up) && solid(door, match.Down) || solid(door, match.Left) && solid(door, match.Right)
		if room := puzzle.Room(shut, rival); narrow && room >= leastRoom && 3*room < puzzle.Room(&ajar, rival) {
			return true
		}
	}
	return false
}

// squeezes reports whether the rival goes some way with a wall on one side and the solver on the other.
func (l *line) squeezes() bool {
	const leastRun = 3
	run := 0
	for i := range l.boards[:len(l.boards)-1] {
		board, next := &l.boards[i], &l.boards[i+1]
		snake := &board.Snakes[rival]
		left, right := board.Next(snake.Head, (snake.Heading+3)&3), board.Next(snake.Head, (snake.Heading+1)&3)
		if board.IsWall(right) {
			left, right = right, left
		}
		if board.IsWall(left) && !board.IsWall(right) && next.Bodies[solver].Has(right) && (l.laid(right) || right == l.boards[0].Snakes[solver].Head) {
			run++
		}
	}
	return run >= leastRun
}

// cutsOff reports whether the rival finds the solver's new trail straight ahead of it.
func (l *line) cutsOff() bool {
	for i := range l.boards[:len(l.boards)-1] {
		board := &l.boards[i]
		ahead := board.Next(board.Snakes[rival].Head, board.Snakes[rival].Heading)
		if !board.IsWall(ahead) && board.Bodies[solver].Has(ahead) && l.laid(ahead) {
			return true
		}
	}
	return false
}

// laid reports whether the solver enters a cell during the line.
func (l *line) laid(c match.Cell) bool {
	for i := 1; i < len(l.boards); i++ {
		if l.boards[i].Snakes[solver].Head == c {
			return true
		}
	}
	return false
}
