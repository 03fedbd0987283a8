package ai

import "snakeduel/match"

// The traits of a snake. A share is of the whole board, and a log is roughly logarithmic.
const (
	landShare     = iota // cells that it reaches first
	landLog              // the same
	landForLength        // the same, against its own length
	roomLog              // of those, the ones that it can fill
	roomyShare           // 2x2 squares in its land
	walledLog            // body cells beside it
	borderLog            // cells of it that touch the rival's
	middling             // land within 7 moves
	distant              // land within 15
	ways                 // clear cells beside its head
	cornered             // a longer snake contests them all
	forking              // its head parts the clear cells around it
	onEdge               // edges that its head touches
	offCentre            // distance from the centre
	lengthShare          //
	leadLog              // how much longer it is
	growing              // ticks for which its tail rests
	exitLog              // ticks until a body cell beside its land comes free
	shortfall            // by how much its land is too small to wait for that
	appleClose           // nearness of the first apple in its land
	applesOwned          // how many there are, fading with that distance
	anyAppleFar          // distance to the nearest apple, whoever gets there first
	health               //
	starving             // how little health it would have left at an apple
	traitCount

	// Without hunger, these take its place.
	goldenClose = health   // nearness of the golden apple, there or coming, if it gets there first
	frozen      = starving // ticks of ice left

	// In overtime no tail moves, so a path has one chain of chambers to fill.
	wasted         = exitLog   // its land outside the best chain
	brokenLog      = growing   // the doors and the spaces between them
	borderCost     = shortfall // what it would give up by going to the border
	homeShare      = health    // the part of that chain that it is in
	contestedShare = starving  // its largest chamber on the border, against that chain
)

const (
	exitHorizon  = 40 // ticks
	hungerMargin = 24 // health to spare below which a snake is starving
)

func (f *flood) describeSnake(board *match.State, seat match.Seat, x *[traitCount]int16) {
	c, snake, rival := &f.claims[seat&1], &board.Snakes[seat&1], &board.Snakes[seat.Rival()&1]
	x[landShare], x[landLog], x[landForLength] = 2*f.share(c.land), logarithm(c.land), soft(c.land, int(snake.Length)+1)
	x[roomLog], x[roomyShare] = logarithm(c.room), 2*f.share(c.roomy)
	x[walledLog], x[borderLog] = logarithm(c.walled), logarithm(c.border)
	x[middling], x[distant] = int16(f.within(7, seat))*(unit/64), int16(f.within(15, seat))*(unit/256)

	around := surroundings(board, snake.Head)
	x[ways], x[forking] = int16(around.ways())*(unit/4), truth(around.forks())/2
	x[cornered] = truth(f.within(1+count(snake.Skips()), seat) == 0)
	if !board.Wrap {
		head, image := snake.Head, board.Size.HalfTurn(snake.Head)
		x[onEdge] = (truth(min(head.X, image.X) == 0) + truth(min(head.Y, image.Y) == 0)) / 2
		x[offCentre] = f.far(distance(board, head, image))
	}

	x[lengthShare] = 4 * f.share(min(int(snake.Length), board.Size.Area()))
	x[leadLog] = 2 * logarithm(min(max(int(snake.Length-rival.Length), 0), 32))
	x[appleClose], x[anyAppleFar] = nearness(c.apples.first), f.far(c.apples.nearest)
	x[applesOwned] = int16(min(c.apples.owned, 3)) * nearness(c.apples.first+8)
}

// describeNeeds is the traits of a snake whose tail still moves.
func (f *flood) describeNeeds(board *match.State, seat match.Seat, x *[traitCount]int16) {
	c, snake := &f.claims[seat&1], &board.Snakes[seat&1]
	exit := f.exit(board, c)
	x[exitLog], x[shortfall] = logarithm(exit), int16(min(max(exit+2-c.room, 0), 8))*(unit/8)
	x[growing] = soft(int(snake.Repeats), 2)
	if board.MaxHealth != 0 {
		x[health] = min(snake.Health, 128) * 2
		x[starving] = int16(min(max(hungerMargin+c.apples.first-int(snake.Health), 0), 2*hungerMargin)) * (unit / 32)
	} else {
		x[goldenClose], x[frozen] = f.goldenClose(board, seat), int16(snake.Frozen)*(unit/32)
	}
}

// describeChambers also corrects the census, which counts cells that no one path can use.
func (f *flood) describeChambers(board *match.State, seat match.Seat, x *[traitCount]int16) {
	c, s := &f.claims[seat&1], &f.surveyor
	s.lay(board)
	f.unpack(f.land(seat), (*match.Bitboard)(s.region[1:]))
	f.unpack(&f.claims[seat.Rival()&1].rim, (*match.Bitboard)(s.border[1:]))
	s.region[board.Size.H+1] = 0
	plan := s.survey(nodeAt(board.Snakes[seat&1].Head))
	x[wasted], x[homeShare] = soft(max(0, c.room-plan.longest), 20), soft(2*plan.home, plan.longest+1)
	if c.border != 0 {
		x[borderCost], x[contestedShare] = soft(plan.longest-plan.viaBorder, 20), soft(2*plan.contested, plan.longest+1)
	}
	x[brokenLog] = 2 * logarithm(plan.pieces)
	c.room = plan.longest
}

// exit is the number of ticks until a body cell that borders a claim comes free.
func (f *flood) exit(board *match.State, of *claim) int {
	soonest := exitHorizon
	for seat := range f.claims {
		c := &f.claims[seat]
		for i, cell := range c.path[c.tail:][:retreat(board, &board.Snakes[seat], soonest)] {
			if of.rim.has(cell) {
				soonest = int(board.Snakes[seat].Repeats) + i + 1
				break
			}
		}
	}
	return soonest
}
