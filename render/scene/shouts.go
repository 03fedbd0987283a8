package scene

import (
	"time"

	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

const shoutTime = 1200 * time.Millisecond

var shoutWords = [view.CueKinds]string{view.AteGolden: "Golden " + goldenTag, view.TookIce: "Freeze!", view.TookStone: "Stone wall!", view.TookCrown: "Longest!"}

// shout is the word that floats up from a prize as it is taken. One without text is none.
type shout struct {
	text  string
	at    match.Cell
	sinks bool // because the snake was going up, and must see its way
	born  time.Duration
}

func (s *Scene) shouts(f field, stage *view.Stage) {
	p, rules := s.palette, &stage.Match.Rules
	if !rules.Golden && rules.Pickups == match.NoPickups {
		return
	}
	style := lettering(max(0.5*f.cell, 13*s.u), p.text)
	// To measure a letter puts it in the atlas, which would otherwise grow in the middle of play.
	for _, text := range shoutWords {
		s.Width(text, style)
	}
	s.Width("12", lettering(countdownSize*f.cell, p.ink))
	s.Width(goldenTag, worthStyle(f.cell, p))

	for seat, shout := range s.effects.shouts {
		age := share(stage.Time-shout.born, shoutTime)
		if shout.text == "" || age < 0 || age > 1 || stage.Phase == view.Paused {
			continue
		}
		rise, opacity := 1.4*f.cell, float32(1)
		if !s.view.Look.Calm {
			rise = lerp(0.9, 1.7, easeOut(age)) * f.cell
		}
		if s.lively() {
			opacity = unit(5 * (1 - age))
		}
		at := f.centre(shout.at)
		if at.Y-f.Y < 2*f.cell || shout.sinks && f.Y+f.H-at.Y > 2*f.cell {
			rise = -rise
		}
		tag := canvas.Around(at.Add(canvas.V(0, -rise)), s.Width(shout.text, style)+style.Size, 1.6*style.Size)
		tag.X = max(min(tag.X, f.X+f.W-tag.W), f.X)
		for _, snake := range &stage.Match.Board.Snakes {
			if tag.Inset(-0.3*f.cell, -0.1*f.cell).Contains(f.centre(snake.Head)) && age > 0.25 {
				opacity = min(opacity, 0.35) // no word may hide a head
			}
		}
		s.Box(tag, tag.H, canvas.Paint{Fill: p.panel.Faded(0.85 * opacity), Edge: s.tint(match.Seat(seat)).Faded(opacity), Border: 2 * s.hairline()})
		s.Text(shout.text, tag.Centre(), style.In(p.text.Faded(opacity)))
	}
}
