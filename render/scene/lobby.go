package scene

import (
	"time"

	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// lobby draws the two players facing each other, above the menu and the board or the invitation.
func (s *Scene) lobby(area canvas.Rect) {
	const gap = 12
	lobby := s.view.Lobby
	area = s.centred(area, 860, s.by(520, 1000, 1000))
	idle := len(s.view.Items) == 0
	if s.shape == sideways && !idle {
		s.menu(s.centred(area.CutRight(340*s.u), 340, s.menuHeight()/s.u))
		area.CutRight(gap * s.u)
	}
	s.entrants(area.CutTop(s.by(164, 116, 116)*s.u), lobby)
	if audience := area.CutTop(s.by(26, 20, 20) * s.u); lobby.Audience != "" {
		s.fitted(lobby.Audience, audience.Inset(s.by(0, 70, 70)*s.u, 0), s.dim(13).Aligned(canvas.Centre))
	}
	switch {
	case idle:
		area = s.centred(area, 420, 1000)
	case s.shape == desk:
		s.menu(area.CutLeft((area.W - gap*s.u) * 0.56))
		area.CutLeft(gap * s.u)
		area.H = min(area.H, 6*s.rowPitch()) - rowGap*s.u
	case s.shape == upright:
		least := 60 * s.u
		if lobby.QR != nil {
			least = 210 * s.u // for a camera; the menu can scroll
		}
		s.menu(area.CutBottom(min(s.menuHeight(), area.H-least)))
		area.CutBottom(gap * s.u)
	}
	s.lobbyPanel(area, lobby)
}

func (s *Scene) entrants(area canvas.Rect, lobby *view.Lobby) {
	width := (area.W - s.by(150, 96, 96)*s.u) / 2
	s.entrant(area.CutLeft(width), &lobby.Seats[match.One], match.One)
	s.entrant(area.CutRight(width), &lobby.Seats[match.Two], match.Two)
	if lobby.AllTime == "" {
		s.Text("vs", area.Centre(), s.bold(26).In(s.palette.dim).Aligned(canvas.Centre))
		return
	}
	centre, figure := area.Centre(), s.bold(s.by(46, 30, 30))
	s.Text("Tonight", centre.Add(canvas.V(0, -0.85*figure.Size)), s.dim(13).Aligned(canvas.Centre))
	s.Line(centre.Add(canvas.V(-4*s.u, 0)), centre.Add(canvas.V(4*s.u, 0)), 3*s.u, s.palette.dim)
	for seat, wins := range lobby.Evening {
		inward := 1 - 2*float32(seat)
		s.Number(wins, "", centre.Add(canvas.V(-0.33*figure.Size*inward, 0)), figure.In(s.tint(match.Seat(seat))).Aligned(1-canvas.Align(seat)))
	}
	s.fitted(lobby.AllTime, canvas.Around(centre.Add(canvas.V(0, 0.9*figure.Size)), area.W-8*s.u, 0), s.dim(14).Aligned(canvas.Centre))
}

// entrant is one player's card. It is mirrored for the second, so that the snakes face each other.
func (s *Scene) entrant(card canvas.Rect, e *view.Entrant, seat match.Seat) {
	p, inward := s.palette, 1-2*float32(seat)
	s.panel(card, 14)
	area := card.Inset(10*s.u, 8*s.u)
	status, name := area.CutBottom(s.by(30, 26, 26)*s.u), area.CutBottom(s.by(34, 26, 26)*s.u)
	if e.Status == "" {
		area.H, name.Y = area.H+status.H*0.7, name.Y+status.H*0.7
	}
	size, at := s.by(40, 26, 26)*s.u, area.Centre()
	if keys := 27 * s.u; e.Here && s.shape == desk && !s.Touch {
		s.keyCluster(at.Add(canvas.V(-2.5*keys*inward, 0)), keys, seat)
		at.X += 2.2 * keys * inward
	}
	s.mascot(at.Add(canvas.V(0.8*size*inward, 0)), [2]match.Dir{match.Right, match.Left}[seat], size, seat, false)
	title := s.bold(s.by(24, 18, 18)).Aligned(canvas.Centre)
	if e.Absent {
		s.Box(area, 0, canvas.Solid(p.panel.Faded(0.8)))
		title.Colour = p.dim
	} else {
		s.Frame(card, 14*s.u, 2*s.hairline(), s.tint(seat))
	}
	s.fitted(e.Name, name, title)
	style := s.dim(14).Aligned(canvas.Centre)
	if e.Ready {
		style = s.bold(14).In(p.onAccent).Aligned(canvas.Centre)
		s.Box(canvas.Around(status.Centre(), s.Width(e.Status, style)+32*s.u, 22*s.u), 11*s.u, canvas.Solid(p.accent))
	}
	if s.fitted(e.Status, status, style); e.Trip > 0 { // in the outer corner, or below a card that has no room
		corner := card.At(float32(seat), s.by(0, 1, 1))
		s.roundTrip(corner.Add(canvas.V(s.by(12, 4, 4)*inward, s.by(16, 10, 10)).Times(s.u)), e.Trip, canvas.Align(seat))
	}
}

// roundTrip draws a connection's bars, and its time in milliseconds.
func (s *Scene) roundTrip(at canvas.Vec, trip time.Duration, align canvas.Align) {
	const pitch, width = 4, 20
	limits, colour := [...]time.Duration{time.Hour, 400 * time.Millisecond, 200 * time.Millisecond, 80 * time.Millisecond}, s.palette.good
	if trip > limits[1] {
		colour = s.palette.danger
	}
	left := at.X - float32(align)*(width-pitch)*s.u
	for i, limit := range limits {
		if trip > limit {
			colour = s.palette.dim.Faded(0.3)
		}
		height := (3 + 2.5*float32(i)) * s.u
		s.Box(canvas.R(left+float32(i)*pitch*s.u, at.Y+5*s.u-height, (pitch-1)*s.u, height), 0, canvas.Solid(colour))
	}
	at.X += (1 - 2*float32(align)) * (width + 1) * s.u
	s.Number(int(max(trip.Milliseconds(), 1)), " ms", at, s.dim(13).Aligned(align))
}

// lobbyPanel is the invitation while a seat is free, and else the board that awaits.
func (s *Scene) lobbyPanel(area canvas.Rect, lobby *view.Lobby) {
	s.panel(area, 14)
	area = area.Inset(10*s.u, 8*s.u)
	if lobby.Link != "" {
		s.link(area.CutBottom(24*s.u), lobby)
	}
	if lobby.QR != nil {
		s.qr(area.Inset(0, 3*s.u), lobby.QR)
		return
	}
	if area.H > 74*s.u {
		s.picture(fit(area.CutTop(area.H-24*s.u), s.view.Stage.Match.Board.Size), s.view.Stage, &stillLife)
	}
	s.fitted(lobby.Rules, area, s.text(14).Aligned(canvas.Centre))
}

func (s *Scene) link(area canvas.Rect, lobby *view.Lobby) {
	style := s.dim(13)
	if lobby.QR != nil {
		style = s.bold(16)
	}
	s.fitted(lobby.Link, area, style.Aligned(canvas.Centre))
}

// qr is black on white in every theme, and on whole pixels, for any camera's sake.
func (s *Scene) qr(area canvas.Rect, code view.QR) {
	const margin = 4 // modules
	across := float32(len(code) + 2*margin)
	module := max(float32(int(min(area.W, area.H)/across)), 1)
	paper := canvas.R(canvas.Round(area.Centre().X-across*module/2), canvas.Round(area.Centre().Y-across*module/2), across*module, across*module)
	s.Box(paper, 2*module, canvas.Solid(white))
	for y, row := range code {
		for x, dark := range row {
			if dark {
				s.Box(canvas.R(paper.X+float32(x+margin)*module, paper.Y+float32(y+margin)*module, module, module), 0, canvas.Solid(black))
			}
		}
	}
}

// prompt is a few items alone.
func (s *Scene) prompt(area canvas.Rect) {
	area = s.centred(area, 620, s.menuHeight()/s.u+s.by(170, 130, 0))
	if top := area.CutTop(area.H - s.menuHeight()); s.shape != sideways {
		size, at := s.by(44, 30, 0)*s.u, top.At(0.5, 0.35)
		s.mascot(at.Add(canvas.V(-2.4*size, 0)), match.Right, size, match.One, false)
		s.mascot(at.Add(canvas.V(2.4*size, 0)), match.Left, size, match.Two, false)
		for dot := range 5 {
			s.Disc(at.Add(canvas.V(float32(dot-2)*0.6*size, 0)), 0.09*size, canvas.Solid(s.palette.accent))
		}
	}
	s.menu(area)
}
