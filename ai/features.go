package ai

import (
	"math/bits"

	"snakeduel/match"
)

// Features describes a board to a Net, in multiples of 1/FeatureUnit. Swapping the seats leaves
// Shared as it is and negates Lead. Each starts with the sums or the differences of the snakes' traits.
type Features struct{ Shared, Lead [Inputs]int16 }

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

// What Shared holds after the traits.
const (
	growthLog    = traitCount + iota
	boardLog     // the board's area
	parted       // the lands do not touch
	borderClose  // how soon they do
	headsClose   //
	sameShade    // the heads are on one colour of a chessboard, so they can meet
	overtimeNear //
	overtimeLog  // ticks until it
)

// What Lead holds after the traits. A net with one layer cannot work out a ratio for itself.
const (
	longer     = traitCount + iota // who would win a head-on
	lengthLead                     // against the time that is left to make it up
	roomLead                       // to the cell
	partedLead                     // the same, once it is final
	roomShare                      // the same, against both rooms
	roomyLead                      // 2x2 squares
	borderLead                     // land and squares, against the length of the border, which is what is still in doubt
	landLead                       // against both lands
)

const (
	unit         = FeatureUnit
	exitHorizon  = 40  // ticks
	hungerMargin = 24  // health to spare below which a snake is starving
	farOff       = 400 // ticks: an overtime that is later, or none, counts as this
	overtimeFade = 128 // ticks before overtime from which it counts
)

// Describe is what a Net sees of an undecided board.
func Describe(board *match.State) (features Features) {
	var f flood
	f.prepare(board)
	f.fill(board, 0)
	f.describe(board, &features)
	return features
}

// describe reads the features off a board that has just been filled.
func (f *flood) describe(board *match.State, x *Features) {
	f.takeCensus()
	f.race(board)
	var traits [2][traitCount]int16
	if board.InOvertime() {
		f.describeChambers(board, match.One, &traits[match.One])
		f.describeChambers(board, match.Two, &traits[match.Two])
	}
	f.describeSnake(board, match.One, &traits[match.One])
	f.describeSnake(board, match.Two, &traits[match.Two])
	for i, one := range &traits[match.One] {
		x.Shared[i], x.Lead[i] = one+traits[match.Two][i], one-traits[match.Two][i]
	}

	one, two := &f.claims[match.One], &f.claims[match.Two]
	border, apart, left := one.border+two.border, headsApart(board), farOff
	if board.Overtime != 0 {
		left = min(max(0, int(board.Overtime-board.Tick)), farOff)
	}
	x.Shared[growthLog], x.Shared[boardLog] = 4*logarithm(int(board.ExtraGrowth)), 4*logarithm(board.Size.Area())-4*unit
	x.Shared[parted], x.Shared[headsClose], x.Shared[sameShade] = truth(border == 0), 2*nearness(apart), truth(apart&1 == 0)
	if x.Shared[borderClose] = 0; border != 0 {
		x.Shared[borderClose] = 2 * nearness(f.meeting(max(apart/2-1, 0)))
	}
	x.Shared[overtimeNear], x.Shared[overtimeLog] = int16(2*max(0, overtimeFade-left)), logarithm(left)

	length := int(board.Snakes[match.One].Length - board.Snakes[match.Two].Length)
	room := one.room - two.room
	x.Lead[longer] = truth(length > 0) - truth(length < 0)
	x.Lead[lengthLead] = 2 * soft(16*length, (16+left/4)*(1+int(board.ExtraGrowth)))
	x.Lead[roomLead] = 2 * soft(room, 4)
	x.Lead[partedLead] = x.Lead[roomLead] * int16(count(border == 0))
	x.Lead[roomShare] = 2 * soft(4*room, one.room+two.room+4)
	x.Lead[roomyLead] = 2 * soft(one.roomy-two.roomy, 12)
	x.Lead[borderLead] = 2 * soft(one.land+one.roomy-two.land-two.roomy, 2*border+4)
	x.Lead[landLead] = 2 * soft(2*(one.land-two.land), one.land+two.land+2)
}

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
	if !board.InOvertime() {
		x[growing] = soft(int(snake.Repeats), 2)
		exit := f.exit(board, c)
		x[exitLog], x[shortfall] = logarithm(exit), int16(min(max(exit+2-c.room, 0), 8))*(unit/8)
	}

	x[appleClose], x[anyAppleFar] = nearness(c.apples.first), f.far(c.apples.nearest)
	x[applesOwned] = int16(min(c.apples.owned, 3)) * nearness(c.apples.first+8)
	if board.InOvertime() {
		return
	}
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

// share is a number of cells as a part of the board.
func (p *packing) share(cells int) int16 { return int16(uint32(cells) * p.perCell >> 16) }

// far is a distance as a part of the board's width and height.
func (p *packing) far(moves int) int16 { return int16(uint32(moves) * p.perMove >> 16) }

func truth(yes bool) int16 { return int16(count(yes)) * unit }

func nearness(steps int) int16 { return int16(2 * unit / uint32(steps+2)) }

// soft is n on a scale that reaches a half at n = half, and never reaches one.
func soft(n, half int) int16 { return int16(int32(n*unit) / int32(max(n, -n)+half)) }

// logarithm is log2(1+n)/8, straight between the powers of two.
func logarithm(n int) int16 {
	x := uint32(n + 1)
	power := uint(bits.Len32(x|1)-1) & 31
	return int16(uint32(power)*32 + x<<5>>power - 32)
}
