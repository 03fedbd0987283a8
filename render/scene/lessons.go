package scene

import (
	"cmp"
	"slices"

	"snakeduel/internal/view"
	"snakeduel/match"
)

// stillLife is the effects of a picture that has no past.
var stillLife effects

// lesson is a rule and the game that shows it: each snake's start, its length, and its moves.
type lesson struct {
	title, text string
	item        match.Item // its sentence stands for the text
	size        match.Size // 8 by 8 unless given
	starts      [2]match.Cell
	lengths     [2]int
	moves       [2]string
	apples      []match.Cell
	prize       match.Prize // on the board from the start
	portals     []match.Portal
	overtime    match.Tick
}

var lessons = [...]lesson{
	{
		title: "Outlast your rival", text: "A wall or any body puts you out. Cut the other snake off, and leave yourself room.",
		starts: [2]match.Cell{{X: 0, Y: 5}, {X: 7, Y: 7}}, lengths: [2]int{7, 7}, moves: [2]string{">>>^^^^>", "^^<^^<<<"},
		apples: []match.Cell{{X: 2, Y: 6}},
	},
	{
		title: "Longer wins a head-on", text: "Apples make you longer, and the longer snake wears the crown. Equal lengths both go out.",
		starts: [2]match.Cell{{X: 3, Y: 7}, {X: 6, Y: 0}}, lengths: [2]int{9, 5}, moves: [2]string{"<<^^^>>>", ">vvvv<<<"},
		apples: []match.Cell{{X: 2, Y: 1}},
	},
	{
		title: "Overtime", text: "When the strip runs out, both snakes grow on every move. Claim space before it is gone.",
		starts: [2]match.Cell{{X: 0, Y: 0}, {X: 7, Y: 7}}, lengths: [2]int{3, 3},
		moves: [2]string{"vvvvvv>^^^^^>>vv<vv", "^^^^^^<vvvvv<<^^>^^"}, overtime: 2,
	},
}

var prizeBoard = match.Size{W: 10, H: 5}

var prizeLessons = [...]lesson{
	{
		title: "Golden apple", item: match.Golden, size: prizeBoard, prize: match.Prize{Item: match.Golden, Cell: match.Cell{X: 5, Y: 2}, Due: 10},
		starts: [2]match.Cell{{X: 0, Y: 4}, {X: 8, Y: 0}}, lengths: [2]int{5, 5}, moves: [2]string{"^^>>", ">vv<"},
	},
	{
		title: "Portals", text: "Go into one, and you come out of the other with the same letter.", size: prizeBoard,
		portals: []match.Portal{{{X: 3, Y: 1}, {X: 6, Y: 3}}},
		starts:  [2]match.Cell{{X: 0, Y: 3}, {X: 5, Y: 1}}, lengths: [2]int{7, 4}, moves: [2]string{"^^>>>>", ">^>>>v"},
	},
	{
		title: "Ice", item: match.Ice, size: prizeBoard, prize: match.Prize{Item: match.Ice, Cell: match.Cell{X: 1, Y: 0}},
		starts: [2]match.Cell{{X: 0, Y: 0}, {X: 0, Y: 3}}, lengths: [2]int{5, 5}, moves: [2]string{">>>>>>>vv", ">>>>>>>>>"},
	},
	{
		title: "Stone", item: match.Stone, size: prizeBoard, prize: match.Prize{Item: match.Stone, Cell: match.Cell{X: 6, Y: 0}},
		starts: [2]match.Cell{{X: 3, Y: 4}, {X: 1, Y: 0}}, lengths: [2]int{9, 5}, moves: [2]string{">^^^^>>>>vvv", "<vvvv>^^^^>v"},
	},
	{
		title: "Crown", item: match.Crown, size: prizeBoard, prize: match.Prize{Item: match.Crown, Cell: match.Cell{X: 1, Y: 4}},
		starts: [2]match.Cell{{X: 0, Y: 4}, {X: 9, Y: 4}}, lengths: [2]int{3, 7}, moves: [2]string{">^^^>vv>>", "^^^^<<vv<"},
	},
}

// showpiece shows off a theme.
var showpiece = lesson{
	starts: [2]match.Cell{{X: 0, Y: 3}, {X: 7, Y: 3}}, lengths: [2]int{9, 8}, moves: [2]string{">^^>>v>>", "v<vv<<^<"},
	apples: []match.Cell{{X: 7, Y: 2}, {X: 1, Y: 6}},
}

// stage plays the lesson by the real rules.
func (l *lesson) stage() *view.Stage {
	board := match.State{Size: cmp.Or(l.size, match.Size{W: 8, H: 8}), Overtime: l.overtime}
	for _, portal := range l.portals {
		board.AddPortal(portal)
	}
	switch l.prize.Item {
	case match.Nothing:
	case match.Golden:
		board.Golden = l.prize
	default:
		board.Pickup = l.prize
		board.Apples.Add(l.prize.Cell)
	}
	for _, seat := range board.Seats() {
		if err := board.Place(seat, slices.Repeat(l.starts[seat:seat+1], l.lengths[seat])); err != nil {
			panic("scene: a lesson has a bad start: " + err.Error())
		}
	}
	for i := range l.moves[match.One] {
		var moves match.Moves
		for seat := range moves {
			moves[seat], _ = match.DirOfArrow(l.moves[seat][i])
		}
		board.Step(moves)
	}
	for _, apple := range l.apples {
		board.Apples.Add(apple)
	}
	return view.Still(match.Match{Rules: match.Party.Rules(), Board: board})
}
