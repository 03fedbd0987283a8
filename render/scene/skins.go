package scene

import (
	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// skin is how one snake looks.
type skin struct {
	canvas.Hide
	tint  canvas.Colour // for bars and lines, where no rim sets it off
	wash  canvas.Colour // for its territory
	rival view.Rival    // whose face it has
}

// livery is a rival's colours. Its pattern is its own, so that none passes for a player in greyscale.
type livery struct {
	pattern                 canvas.Pattern
	body, marks, rim, glint uint32 // a glint shows on a dark ground, as some bodies would not
	night, day              uint32 // its home board, in the dark theme and in the light one
	frame                   uint32
}

var liveries = [...]livery{
	view.Hatchling: {canvas.Freckles, 0xd3f0a0, 0x5aa845, 0x3c6a2e, 0xa9e67c, 0x1d3d33, 0x9fd6b4, 0x4f8a62},
	view.Garter:    {canvas.Stripes, 0x56752c, 0xf3e27a, 0x24350f, 0xece05c, 0x27331e, 0xe3e6b0, 0xa8674a},
	view.Racer:     {canvas.Chequers, 0xf6f6f1, 0x2a2f3a, 0xd8393f, 0xff6f61, 0x283242, 0xcfd6de, 0x7d8898},
	view.Adder:     {canvas.Zigzag, 0xd9ae78, 0x54301a, 0x6b4423, 0xe8c79a, 0x33281c, 0xd3e49a, 0xc4812f},
	view.Viper:     {canvas.Diamonds, 0xc9304d, 0xffe3c2, 0x5a0c22, 0xff86b4, 0x302f21, 0xf4ecc8, 0xb5a468},
	view.Cobra:     {canvas.Bands, 0xe7b93e, 0x5a2c12, 0x8a5f14, 0xbba2ff, 0x282650, 0xd6d0f2, 0x6f63b5},
	view.Mamba:     {canvas.Lattice, 0x2f3642, 0xc9d4e2, 0xc2cddb, 0xc5d1e0, 0x12414a, 0xa9e0d8, 0x2f8c8c},
	view.Basilisk:  {canvas.Teeth, 0x0e7a62, 0xffcf4d, 0x05332a, 0x4fe0b4, 0x1b1c24, 0xd9d6cf, 0xa88a35},
}

// homes is each theme's palette at each rival's home.
var homes = func() (all [len(palettes)][len(liveries)]palette) {
	for theme := range all {
		for rival := range all[theme] {
			all[theme][rival] = palettes[theme].at(view.Theme(theme), view.Rival(rival))
		}
	}
	return all
}()

// at is a theme's palette at a rival's home. High contrast keeps its black board, and mono has no colours.
func (p palette) at(theme view.Theme, rival view.Rival) palette {
	switch home := &liveries[rival]; {
	case rival == view.Nobody:
	case theme == view.Dark:
		ground := hex(home.night)
		p.board, p.frame = [2]canvas.Colour{ground, ground.Mix(hex(home.frame), 0.09)}, hex(home.frame)
		p.background, p.foliage = p.background.Mix(ground.Mix(black, 0.55), 0.7), ground.Mix(black, 0.15)
	case theme == view.Light:
		ground := hex(home.day)
		p.board, p.frame = [2]canvas.Colour{ground, ground.Mix(hex(home.frame), 0.1)}, hex(home.frame)
		p.foliage = ground.Mix(p.edge, 0.45)
	case theme == view.Contrast:
		p.frame = hex(home.glint)
	}
	return p
}

// dress is the palette and the skins of a view. A match is played at the home of its higher rival.
// Twins keep only their faces, since their skins would not tell them apart.
func dress(v *view.View) (p *palette, skins [2]skin) {
	var rivals [2]view.Rival
	switch v.Layout {
	case view.Arena, view.Gallery, view.Debrief, view.Cinema, view.Solving, view.Form, view.Library:
		if v.Stage != nil {
			rivals = [2]view.Rival{v.Stage.Sides[match.One].Rival, v.Stage.Sides[match.Two].Rival}
		}
	case view.Rivals:
		rivals[match.Two] = v.Ladder.Rungs[v.Ladder.Selected].Rival
	default:
	}
	for seat, rival := range rivals {
		if rivals[match.One] == rivals[match.Two] {
			rival = view.Nobody
		}
		skins[seat] = skinOf(&v.Look, match.Seat(seat), rival)
		skins[seat].rival = rivals[seat]
	}
	return &homes[v.Look.Theme][max(rivals[match.One], rivals[match.Two])], skins
}

// skinOf is a rival's skin, or else the player's. Whatever the colours, player one has light
// chevrons and two dark spots.
func skinOf(look *view.Look, seat match.Seat, rival view.Rival) skin {
	p, body := &palettes[look.Theme], snakeColours[look.Players[seat].Colour]
	s := skin{Hide: canvas.Hide{Body: body, Marks: body.Mix(white, 0.55), Rim: body.Mix(p.ink, 0.5), Pattern: canvas.Chevrons, Shadow: p.shadow}, rival: rival}
	if seat == match.Two {
		s.Marks, s.Pattern = body.Mix(p.ink, 0.55), canvas.Spots
	}
	glint, shade, stark := body, body.Mix(black, 0.12), [2]canvas.Colour{white, black}[seat]
	if l := &liveries[rival]; rival != view.Nobody {
		s.Body, s.Marks, s.Rim, s.Pattern = hex(l.body), hex(l.marks), hex(l.rim), l.pattern
		glint, shade, stark = hex(l.glint), hex(l.glint).Mix(black, 0.42), s.Marks
	}
	switch s.tint, s.wash = glint, glint; look.Theme {
	case view.Light:
		if s.tint = shade; rival != view.Nobody {
			s.wash = shade
		}
	case view.Contrast:
		s.Rim, s.Marks = white, stark
	case view.Mono:
		s.Body, s.Marks, s.Rim = [2]canvas.Colour{hex(0x38452a), p.eye}[seat], [2]canvas.Colour{lcd, lcdInk}[seat], lcdInk
		s.tint, s.wash = [2]canvas.Colour{lcdInk, hex(0x75865a)}[seat], s.Body
	case view.Dark:
	}
	return s
}

func (s *Scene) tint(seat match.Seat) canvas.Colour { return s.skins[seat].tint }
