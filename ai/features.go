package ai

import (
	"math/bits"

	"snakeduel/match"
)

// Features describes each seat's snake to a Net, in multiples of 1/FeatureUnit.
type Features [2][Inputs]int16

// Feature indexes one seat's Features.
type Feature int

// The features. A share is of the whole board, and a log is roughly logarithmic.
const (
	LandShare    Feature = iota // cells that it reaches first
	LandLog                     // the same
	OpenShare                   // of those, the ones that are empty now
	FillableLog                 // of those, as many as a path of alternating colours can visit
	RoomyShare                  // 2x2 squares in its land
	WalledLog                   // body cells that border its land
	Options                     // moves that no longer snake contests
	Cornered                    // it has none
	Near                        // land within 3 moves
	Middling                    // land within 7 moves
	OwnTail                     // its land touches its tail
	RivalTail                   // its land touches the rival's tail
	ExitLog                     // ticks until a body cell beside its land comes free
	Shortfall                   // by how much its land is too small to wait for that
	Apples                      // apples in its land
	AppleClose                  // nearness of the first of them
	AppleFar                    // distance to it
	AnyAppleFar                 // distance to the nearest apple, whoever gets there first
	Health                      //
	Starving                    // how little health it would have left at an apple
	LengthShare                 //
	Longer                      // it would win a head-on
	LeadLog                     // by how much
	OddLength                   // a loop behind its own tail needs an even length
	Growing                     // its tail rests on the next tick
	OnEdge                      // edges that its head touches
	OffCentre                   // distance from the centre
	TailFar                     // distance from its own tail
	HeadsClose                  // nearness of the heads, alike for both seats
	BoardLog                    // the board's area, alike for both seats
	OvertimeNear                // alike for both seats
	Bias                        // constant
)

// The growth net knows no hunger, and takes these in its place.
const (
	GoldenClose = Health   // nearness of the golden apple, there or coming, if it gets there first
	Frozen      = Starving // ticks of ice left
)

const (
	unit         = FeatureUnit
	exitHorizon  = 40  // ticks
	hungerMargin = 24  // health to spare below which a snake is starving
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
func (f *flood) describe(board *match.State, features *Features) {
	area, sides := board.Size.Area(), int(board.Size.W)+int(board.Size.H)
	perCell, perStep := unit<<16/uint32(area), unit<<16/uint32(sides)
	share := func(cells int) int16 { return int16(uint32(cells) * perCell >> 16) }
	far := func(steps int) int16 { return int16(uint32(steps) * perStep >> 16) }

	apples := f.race(board)
	headsClose := nearness(distance(board, board.Snakes[match.One].Head, board.Snakes[match.Two].Head))
	overtimeNear := 0
	if board.Overtime != 0 {
		overtimeNear = max(0, overtimeFade-max(0, int(board.Overtime-board.Tick)))
	}
	for seat := range features {
		x, c, snake, rival := &features[seat], &f.claims[seat], &board.Snakes[seat], &board.Snakes[seat^1]
		open, dark := int(c.open), int(c.dark)
		fillable := min(open, 2*min(dark, open-dark)+1)
		x[LandShare], x[LandLog] = 2*share(int(c.land)), logarithm(int(c.land))
		x[OpenShare], x[FillableLog] = 2*share(open), logarithm(fillable)
		x[RoomyShare], x[WalledLog] = 2*share(int(c.roomy)), logarithm(int(c.walled))
		x[Options], x[Cornered] = int16(c.near[0]-1)*(unit/4), truth(c.near[0] == 1)
		x[Near], x[Middling] = int16(c.near[1])*(unit/16), int16(c.near[2])*(unit/64)

		exit := f.exit(board, c)
		x[OwnTail], x[RivalTail] = truth(c.rim.Has(snake.Tail)), truth(c.rim.Has(rival.Tail))
		x[ExitLog], x[Shortfall] = logarithm(exit), int16(min(max(exit+2-fillable, 0), 8))*(unit/8)

		race := &apples[seat]
		x[Apples], x[AppleClose] = 2*logarithm(race.owned), nearness(race.first)
		x[AppleFar], x[AnyAppleFar] = far(race.first), far(race.nearest)

		lead := int(snake.Length - rival.Length)
		x[LengthShare] = 4 * share(min(int(snake.Length), area))
		x[Longer], x[LeadLog] = truth(lead > 0), 2*logarithm(min(max(lead, 0), 32))
		x[OddLength], x[Growing] = truth(snake.Length&1 != 0)/2, truth(snake.Repeats > 0)/2

		x[Health], x[Starving] = 0, 0
		if board.MaxHealth != 0 {
			x[Health] = min(snake.Health, 128) * 2
			x[Starving] = int16(min(max(hungerMargin+race.first-int(snake.Health), 0), 2*hungerMargin)) * (unit / 32)
		} else if board.ExtraGrowth != 0 {
			x[GoldenClose], x[Frozen] = f.goldenClose(board, match.Seat(seat)), int16(snake.Frozen)*(unit/32)
			x[Growing] += int16(min(snake.Repeats, 16)) * (unit / 32)
		}

		x[OnEdge], x[OffCentre] = 0, 0
		if !board.Wrap {
			head, image := snake.Head, board.Size.HalfTurn(snake.Head)
			x[OnEdge] = (truth(min(head.X, image.X) == 0) + truth(min(head.Y, image.Y) == 0)) / 2
			x[OffCentre] = far(distance(board, head, image))
		}
		x[TailFar] = far(distance(board, snake.Head, snake.Tail))
		x[HeadsClose], x[BoardLog] = headsClose, 2*logarithm(area)-2*unit
		x[OvertimeNear], x[Bias] = int16(overtimeNear), unit/2
	}
}

// appleRace is how one snake stands to the apples. A distance with no apple is the board's sides.
type appleRace struct {
	owned   int // apples that it gets to first
	first   int // moves to the first of those
	nearest int // distance to any apple, obstacles aside
}

func (f *flood) race(board *match.State) [2]appleRace {
	none := int(board.Size.W) + int(board.Size.H)
	races := [2]appleRace{{0, none, none}, {0, none, none}}
	for y, row := range board.Apples[:board.Size.H] {
		for ; row != 0; row &= row - 1 {
			apple := match.At(bits.TrailingZeros32(row), y)
			away := [2]int{distance(board, board.Snakes[match.One].Head, apple), distance(board, board.Snakes[match.Two].Head, apple)}
			races[match.One].nearest = min(races[match.One].nearest, away[match.One])
			races[match.Two].nearest = min(races[match.Two].nearest, away[match.Two])
			two := f.land(match.Two).Has(apple)
			if f.land(match.One).Has(apple) == two {
				continue
			}
			seat := count(two) & 1
			race, moves := &races[seat], away[seat]
			for moves < min(race.first, f.last) && !f.claims[seat].reach[moves].Has(apple) {
				moves++
			}
			race.owned++
			race.first = min(race.first, moves)
		}
	}
	return races
}

func (f *flood) goldenClose(board *match.State, seat match.Seat) int16 {
	c := board.Golden.Cell
	if board.Golden.Item == match.Nothing || !f.land(seat).Has(c) || f.land(seat.Rival()).Has(c) {
		return 0
	}
	return unit/4 + nearness(goldenWait(board, seat))
}

// goldenWait is the fewest ticks until a seat could eat the golden apple, obstacles aside.
func goldenWait(board *match.State, seat match.Seat) int {
	return max(distance(board, board.Snakes[seat&1].Head, board.Golden.Cell), int(board.Golden.Due-board.Tick))
}

// exit is the number of ticks until a body cell that borders a claim comes free.
func (f *flood) exit(board *match.State, of *claim) int {
	soonest := exitHorizon
	for seat := range f.claims {
		c := &f.claims[seat]
		for i, cell := range c.path[c.tail:][:retreat(board, &board.Snakes[seat], soonest)] {
			if of.rim.Has(cell) {
				soonest = c.rest + i + 1
				break
			}
		}
	}
	return soonest
}

func truth(yes bool) int16 { return int16(count(yes)) * unit }

func nearness(steps int) int16 { return int16(2 * unit / uint32(steps+2)) }

// logarithm is log2(1+n)/8, straight between the powers of two.
func logarithm(n int) int16 {
	x := uint32(n + 1)
	power := uint(bits.Len32(x|1)-1) & 31
	return int16(uint32(power)*32 + x<<5>>power - 32)
}
