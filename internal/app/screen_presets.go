package app

import (
	"context"
	"slices"

	"snakeduel/ai"
	"snakeduel/internal/input"
	"snakeduel/internal/rulebook"
	"snakeduel/internal/settings"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// presetCards are the games for two snakes, in the order in which they are offered.
var presetCards = []struct {
	preset match.Preset
	line   string
	shown  match.Tick // the moment of its picture
}{
	{match.Clash, "Big snakes race for a golden apple.", 90},
	{match.Party, "Pick-ups, portals and a new map each round.", 70},
	{match.Versus, "A long, careful duel on a big board.", 200},
	{match.Wrap, "No walls: go out one side, come in the other.", 220},
	{match.Trails, "Light cycles: your tail never moves.", 70},
	{match.Battlesnake, "A small board. Eat, or starve.", 60},
}

// presetsScreen is a row of pictures, one for each game of two snakes.
type presetsScreen struct {
	app      *App
	pictures []*view.Stage
}

func (a *App) openPresets() {
	s := &presetsScreen{app: a, pictures: make([]*view.Stage, len(presetCards))}
	a.push(s)
	for i, card := range presetCards {
		if card.preset == a.settings.Duel.Preset {
			a.top().cursor = i
		}
		if a.config.Browser == nil {
			s.pictures[i] = portrait(card.preset, card.shown)
			continue
		}
		// In a browser these rounds would hold up the screen, so it opens on their starts.
		s.pictures[i] = view.Still(newRecording(card.preset.Rules(), portraitSeed, [2]string{}).End())
		a.background(func() func() {
			picture := portrait(card.preset, card.shown)
			return func() { s.pictures[i] = picture }
		})
	}
}

const portraitSeed = 3

// portrait is a round of a preset, played by the computer up to a tick or just short of its end.
func portrait(preset match.Preset, until match.Tick) *view.Stage {
	const level = ai.Level(4)
	ctx, one, two := context.Background(), level.Player(), level.Player()
	m, _ := match.New(preset.Rules(), portraitSeed) // a preset is valid
	one.Start(ctx, ai.RoundOf(&m, match.One))
	two.Start(ctx, ai.RoundOf(&m, match.Two))
	shown := m
	for m.Board.Tick <= until && m.Board.Result() == match.Undecided {
		shown = m
		m.Step(match.Moves{one.Move(ctx, &m.Board, 0).Move, two.Move(ctx, &m.Board, 0).Move})
	}
	return view.Still(shown)
}

func (s *presetsScreen) page() page {
	a, now := s.app, s.app.settings.Duel
	p := page{Page: view.Page{Screen: "presets", Layout: view.Cards, Title: "Choose a game"}, intercept: s.move, bindings: []binding{a.back("Back")}}
	for i, card := range presetCards {
		choice := button(title(card.preset), rulebook.Caption(card.preset.Rules()), func() {
			a.change(func(to *settings.Settings) { to.Duel = card.preset.Rules() })
			a.pop()
		})
		choice.Value, choice.Picture, choice.Chosen = card.line, s.pictures[i], card.preset == now.Preset
		if choice.Chosen && now != card.preset.Rules() {
			choice.Help = "Choosing it again undoes your changes: " + rulebook.Caption(now)
		}
		p.items = append(p.items, choice)
	}
	p.items = append(p.items, button("Adjust the rules", "Board, map, pace, apples and handicaps, and the rules of Solo.", a.openRules).half())
	return p
}

// move goes along the row of pictures, and between that and the button below it.
func (s *presetsScreen) move(e input.Event) bool {
	a, cards := s.app, len(presetCards)
	_, dir, steered := a.steering(e)
	switch at := a.top().cursor; {
	case !steered:
		return false
	case at == cards:
		a.point(slices.IndexFunc(a.view.Items, func(i view.Item) bool { return i.Chosen }))
	case dir == match.Up || dir == match.Down:
		a.point(cards)
	default:
		a.point((at + int(dir.Offset().X) + cards) % cards)
	}
	a.cue(view.Moved)
	a.stale = true
	return true
}
