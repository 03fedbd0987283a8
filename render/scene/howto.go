package scene

import (
	"cmp"
	"slices"

	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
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

func (s *Scene) howToPlay(area canvas.Rect) {
	if s.view.Chapter == 0 {
		s.basics(area)
	} else {
		s.prizes(area)
	}
}

// prizes has what changes the board in its first row, and the pick-ups in its second.
func (s *Scene) prizes(area canvas.Rect) {
	const gap = 10
	width, height := (area.W+gap*s.u)/3, (area.H+gap*s.u)/2
	for _, row := range [2][]lesson{prizeLessons[:2], prizeLessons[2:]} {
		line := area.CutTop(height)
		line.CutLeft(width * float32(3-len(row)) / 2)
		for i := range row {
			card := line.CutLeft(width)
			card.W, card.H = card.W-gap*s.u, card.H-gap*s.u
			s.prizeCard(card, &row[i])
		}
	}
}

func (s *Scene) prizeCard(card canvas.Rect, l *lesson) {
	s.panel(card, 14)
	card = card.Inset(12*s.u, 10*s.u)
	stage := l.stage()
	s.picture(fit(card.CutTop(card.H-96*s.u), l.size), stage, &stillLife)
	heading := card.CutTop(38*s.u).At(0.5, 0.56).Add(canvas.V(16*s.u, 0))
	if icon := heading.Add(canvas.V(-s.Width(l.title, s.bold(18))/2-21*s.u, 0)); l.item != match.Nothing {
		s.edible(l.item, icon, 23*s.u)
	} else {
		s.whirl(icon, 22*s.u, 0, 0)
		s.pit(icon, 22*s.u, 0)
	}
	s.Text(l.title, heading, s.bold(18).Aligned(canvas.Centre))
	s.Paragraph(cmp.Or(l.text, s.view.Explained[l.item]), card, s.dim(14).Aligned(canvas.Centre))
}

func (s *Scene) basics(area canvas.Rect) {
	const gap = 10
	keys := area.CutBottom(74 * s.u)
	area.CutBottom(gap * s.u)
	width := (area.W + gap*s.u) / float32(len(lessons))
	for i := range lessons {
		card := area.CutLeft(width)
		card.W -= gap * s.u
		s.panel(card, 14)
		card = card.Inset(14*s.u, 14*s.u)
		stage := lessons[i].stage()
		s.picture(fit(card.CutTop(min(card.W, card.H-120*s.u)), stage.Match.Board.Size), stage, &stillLife)
		s.Text(lessons[i].title, card.CutTop(44*s.u).At(0.5, 0.56), s.bold(18).Aligned(canvas.Centre))
		s.Paragraph(lessons[i].text, card, s.dim(15).Aligned(canvas.Centre))
	}

	s.panel(keys, 14)
	for seat := range s.hides {
		at := keys.CutLeft(160*s.u).At(0.42, 0.5)
		s.mascot(at, match.Right, 18*s.u, match.Seat(seat), false)
		s.keyCluster(at.Add(canvas.V(58*s.u, 0)), 23*s.u, match.Seat(seat))
	}
	const advice = "On your own, either set steers. Tap two turns quickly for a U-turn: up to three are remembered."
	keys = keys.Inset(24*s.u, 0)
	s.Paragraph(advice, keys.Inset(0, (keys.H-s.ParagraphHeight(advice, s.dim(15), keys.W))/2), s.dim(15))
}
