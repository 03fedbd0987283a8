package ai

import "snakeduel/match"

// Features describes a board to a Net, in multiples of 1/FeatureUnit. Swapping the seats leaves
// Shared as it is and negates Lead. Each starts with the sums or the differences of the snakes' traits.
type Features struct{ Shared, Lead [Inputs]int16 }

// What Shared holds after the traits.
const (
	growthLog    = traitCount + iota
	boardLog     // the board's area
	parted       // the lands do not touch
	borderClose  // how soon they do
	headsClose   //
	sameShade    // the heads are on one shade of a chessboard, so they can meet
	overtimeNear //
	overtimeLog  // ticks until it
)

// What Lead holds after the traits. A small net cannot work out a ratio for itself.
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
	for seat := range match.Seat(len(traits)) {
		if PhaseOf(board) == Overtime {
			f.describeChambers(board, seat, &traits[seat])
		} else {
			f.describeNeeds(board, seat, &traits[seat])
		}
		f.describeSnake(board, seat, &traits[seat])
	}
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
