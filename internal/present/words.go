package present

import (
	"fmt"

	"snakeduel/internal/view"
	"snakeduel/match"
)

// Narrate poses the stage, and puts it into words: the goal, or the result and its reason.
func (p *Presenter) Narrate() {
	p.Pose()
	stage, m := &p.Stage, &p.game.Match
	if !m.Board.Solo {
		stage.Caption = fmt.Sprint("First to ", m.Rules.Rounds)
	}
	for at := range stage.Sides {
		side := &stage.Sides[at]
		side.Line = CharacterOf(side.Rival).Line
	}
	switch {
	case p.game.Decided():
		stage.Headline, stage.Detail = p.outcome(), ""
		if ending := p.endings[m.Round]; ending != nil {
			stage.Detail = ending.Reason(p.names())
		}
	case !m.Board.Solo:
		stage.Headline, stage.Detail = fmt.Sprint("Round ", m.Round), "Outlast your rival. The longer snake wins a head-on."
	case stage.Phase != view.Ready:
		stage.Headline, stage.Detail = fmt.Sprint("Level ", m.Level()), "Eat the apples and fill the board."
	case m.Board.Apples.Count() == 0:
		stage.Headline, stage.Detail = "Ready?", "Steer to start, and the first apple appears. Fill the board."
	default:
		stage.Headline, stage.Detail = "Ready?", "Eat the apples and fill the board. Steer to start."
	}
}

func (p *Presenter) outcome() string {
	m := &p.game.Match
	winner, won := m.Board.Result().Winner()
	switch {
	case m.Board.Solo && won && p.Stage.Sides[winner].Person:
		return "You filled the board!"
	case m.Board.Solo && won:
		return p.Stage.Sides[winner].Name + " filled the board!"
	case m.Board.Solo:
		return fmt.Sprint("Score: ", m.Eaten())
	case won && m.Result != match.Undecided:
		return p.Stage.Sides[winner].Name + " wins the match!"
	case m.Result != match.Undecided:
		return "Three draws: the match is drawn"
	}
	return p.RoundOutcome()
}

// RoundOutcome says who won the round of two snakes, whatever that meant for the match.
func (p *Presenter) RoundOutcome() string {
	if winner, won := p.game.Match.Board.Result().Winner(); won {
		return p.Stage.Sides[winner].Name + " wins the round"
	}
	return "A draw"
}

func (p *Presenter) names() [2]string {
	return [2]string{p.Stage.Sides[match.One].Name, p.Stage.Sides[match.Two].Name}
}
