package app

import (
	"fmt"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/input"
	"snakeduel/internal/present"
	"snakeduel/internal/records"
	"snakeduel/internal/rulebook"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// hopTime is how long the person's snake takes from one rung to the next.
const hopTime = 550 * time.Millisecond

// ladderScreen is the rivals in order. It opens on the next to beat, and any can be played.
type ladderScreen struct {
	app    *App
	ladder *view.Ladder
}

func (a *App) openLadder() { a.push(&ladderScreen{a, ladderOf(a.config.Store.Records())}) }

// ladderItem is the way to it from the first screen.
func (a *App) ladderItem() item {
	i := button("Rivals", "Eight snakes to beat, each with a style and a weakness of its own.", a.openLadder)
	beaten := 0
	for _, record := range a.config.Store.Records().Levels {
		beaten += min(record.Wins, 1)
	}
	i.Value = fmt.Sprint(beaten, " of ", int(ai.MaxLevel))
	return i
}

// onLadder reports whether the top screen was opened from the ladder.
func (a *App) onLadder() bool {
	_, is := a.stack[len(a.stack)-2].screen.(*ladderScreen)
	return is
}

func ladderOf(kept records.Records) *view.Ladder {
	next := int(kept.NextLevel() - ai.MinLevel)
	ladder := &view.Ladder{Selected: next, Next: next, Standing: float32(next)}
	for i, record := range kept.Levels {
		level := ai.MinLevel + ai.Level(i)
		rung := view.Rung{Rival: present.RivalOf(level), Name: level.Name(), Beaten: record.Wins > 0}
		character := present.CharacterOf(rung.Rival)
		rung.Epithet, rung.Line = character.Epithet, character.Line
		rung.Record, rung.Tally = recordWords(record)
		ladder.Rungs = append(ladder.Rungs, rung)
	}
	return ladder
}

func recordWords(r records.LevelRecord) (whole, short string) {
	if r.Wins+r.Losses+r.Draws == 0 {
		return "You have not met yet.", "–"
	}
	whole, short = fmt.Sprintf("You won %d, lost %d", r.Wins, r.Losses), fmt.Sprint(r.Wins, " – ", r.Losses)
	if r.Draws > 0 {
		whole, short = fmt.Sprint(whole, ", drew ", r.Draws), fmt.Sprint(short, " – ", r.Draws)
	}
	if r.BestStreak > 1 {
		whole += fmt.Sprintf(". Run: %d, best %d", r.Streak, r.BestStreak)
	}
	return whole + ".", short
}

// uncover turns to the rival above one that has just been beaten.
func (s *ladderScreen) uncover() {
	was := s.ladder
	s.ladder = ladderOf(s.app.config.Store.Records())
	s.ladder.Selected, s.ladder.Standing = int(s.app.settings.Level-ai.MinLevel), min(was.Standing, s.ladder.Standing)
}

func (s *ladderScreen) page() page {
	a, ladder := s.app, s.ladder
	move := bindPair(input.KeyLeft, input.KeyRight, input.PadLeft, input.PadRight, "Rival", s.step)
	move.OfMenu = true
	p := page{
		Page:      view.Page{Screen: "ladder", Layout: view.Rivals, Title: "Rivals", Ladder: ladder},
		bindings:  []binding{move, bind(input.KeyEnter, input.PadA, "Play "+ladder.Rungs[ladder.Selected].Name, s.play).lit(true), bind(input.KeySpace, input.PadStart, "", s.play), a.back("Back")},
		intercept: s.point,
	}
	if rules := a.rulesOf(records.Play); records.Ranked(rules) {
		p.Note = fmt.Sprintf("%s. First to %d wins the crown.", rulebook.Caption(rules), rules.Rounds)
	} else {
		p.Note = "With changed rules, a match won't count on the ladder."
	}
	if a.last.Unfocused || a.last.Minimised || a.settings.ReducedMotion {
		ladder.Standing = float32(ladder.Next)
	} else {
		p.moving, p.advance = true, s.advance
	}
	return p
}

func (s *ladderScreen) advance(elapsed time.Duration) {
	s.ladder.Time += elapsed
	s.ladder.Standing = min(s.ladder.Standing+float32(elapsed)/float32(hopTime), float32(s.ladder.Next))
}

func (s *ladderScreen) play() { s.app.playLevel(ai.MinLevel + ai.Level(s.ladder.Selected)) }

func (s *ladderScreen) step(by int) { s.turnTo(s.ladder.Selected + by) }

func (s *ladderScreen) turnTo(rung int) {
	if rung = clamp(rung, 0, len(s.ladder.Rungs)-1); rung != s.ladder.Selected {
		s.ladder.Selected, s.app.stale = rung, true
		s.app.cue(view.Moved)
	}
}

// point takes the mouse and any player's keys. A finger cannot hover, so its first tap only selects.
func (s *ladderScreen) point(e input.Event) bool {
	_, dir, steered := s.app.steering(e)
	switch {
	case e.Kind == input.Clicked && e.Item == s.ladder.Selected:
		s.app.cue(view.Chose)
		s.play()
	case e.Kind == input.Clicked, e.Kind == input.Pointed:
		s.turnTo(e.Item)
	case e.Kind == input.Scrolled:
		s.step(e.Step)
	case steered && (dir == match.Up || dir == match.Right):
		s.step(1)
	case steered:
		s.step(-1)
	case e == input.Press(input.KeyHome):
		s.turnTo(0)
	case e == input.Press(input.KeyEnd):
		s.turnTo(len(s.ladder.Rungs))
	default:
		return false
	}
	return true
}
