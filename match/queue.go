package match

// Queue holds the turns that a person has asked for and the snake has yet to make.
// The zero value is empty.
type Queue struct {
	turns [3]Dir
	count int
}

// Push adds a turn, unless the queue is full or the turn repeats or reverses the one before.
func (q *Queue) Push(d Dir, snake *Snake) {
	useless := d == snake.Heading || snake.Reverses(d)
	if q.count > 0 {
		last := q.turns[q.count-1]
		useless = d == last || d == last.Opposite()
	}
	if !useless && q.count < len(q.turns) {
		q.turns[q.count] = d
		q.count++
	}
}

// SetFirst makes d the only turn, for a key pressed before the snake moves.
// A reversal leaves the queue as it is.
func (q *Queue) SetFirst(d Dir, snake *Snake) {
	if !snake.Reverses(d) {
		*q = Queue{}
		q.Push(d, snake)
	}
}

// Pop gives the snake's next move: the oldest turn, or else straight on.
// A turn waits out a tick that the snake skips.
func (q *Queue) Pop(snake *Snake) Dir {
	if q.count == 0 || snake.Skips() {
		return snake.Heading
	}
	d := q.turns[0]
	copy(q.turns[:], q.turns[1:])
	q.count--
	return d
}

// Turns lists the waiting turns, oldest first.
func (q *Queue) Turns() []Dir { return q.turns[:q.count] }
