package present

import (
	"fmt"
	"time"

	"snakeduel/internal/view"
	"snakeduel/match"
)

// Clock is a span in minutes and seconds.
func Clock(span time.Duration) string {
	seconds := int(span.Round(time.Second) / time.Second)
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Summary sums up a match of two snakes that is over. Its last round is selected.
func (p *Presenter) Summary() *view.Summary {
	summary := &view.Summary{Selected: p.game.Recording.Rounds() - 1}
	winner, _ := p.game.Match.Result.Winner()
	turning, ahead := 0, false
	for round := 1; round <= p.game.Recording.Rounds(); round++ {
		e := p.Ending(round)
		row := view.RoundRow{Result: e.Last.Board.Result(), Reason: e.Reason(p.names()), Time: Clock(e.Lasted)}
		for at := range row.Apples {
			row.Apples[at] = int(e.Last.Board.Snakes[at].Score)
			summary.Apples[at] += row.Apples[at]
		}
		summary.Rounds = append(summary.Rounds, row)
		leads := e.Last.Wins[winner] > e.Last.Wins[winner.Rival()]
		if leads && !ahead {
			turning = round
		}
		ahead = leads
	}
	if p.game.Match.Result == match.NobodyWon {
		summary.TurningPoint = "No turning point: neither could pull clear."
		return summary
	}
	summary.Rounds[turning-1].Turning = true
	summary.TurningPoint = fmt.Sprintf("Turning point: %s into round %d, when %s went ahead for good.",
		Clock(p.Ending(turning).DecidedAfter), turning, p.names()[winner])
	return summary
}
