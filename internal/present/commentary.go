package present

import (
	"fmt"
	"slices"

	"snakeduel/ai"
	"snakeduel/internal/view"
	"snakeduel/match"
)

const (
	// swing is how far the win chance must move from where it stood at the last remark to earn another.
	swing      = 0.22
	swingPause = 20 // ticks between two remarks on the chance
	commanding = 0.85
	// beyondDoubt is the chance from which a round between snakes that are walled apart is decided.
	beyondDoubt = 0.9
)

// commentator makes short remarks on a round, from the analyses of the ticks that are shown.
type commentator struct {
	remarks []view.Remark
	heard   match.Tick // the latest tick analysed
	chance  float32    // player one's, at the last remark
	forced  match.Result
	apart   bool
	settled bool // the snakes are apart, and the winner is beyond doubt
}

func newCommentator() commentator { return commentator{chance: 0.5, heard: -1} }

// hear takes player one's analysis of a board. It remarks only on what it has not seen before.
func (c *commentator) hear(board *match.State, analysis ai.Analysis, names [2]string) {
	chance, leader := float32(analysis.WinChance), match.One
	if chance < 0.5 {
		leader = match.Two
	}
	c.settled = analysis.Apart && view.ChanceOf(leader, chance) >= beyondDoubt
	if board.Tick <= c.heard {
		return
	}
	c.heard = board.Tick
	winner, forced := analysis.Forced.Winner()
	earlier, wasForced := c.forced.Winner()
	switch moved := chance - c.chance; {
	case forced && analysis.Forced != c.forced:
		c.say(winner, chance, names[winner]+" has a forced win")
		c.forced = analysis.Forced
	case forced:
	case wasForced && view.ChanceOf(earlier, chance) < commanding:
		c.say(earlier.Rival(), chance, names[earlier]+" lets it slip")
		c.forced = match.Undecided
	case analysis.Apart && !c.apart:
		land := ai.Territory(board)
		c.say(leader, chance, fmt.Sprintf("Walled apart: %s has %d cells, %s %d",
			names[leader], land[leader].Count(), names[leader.Rival()], land[leader.Rival()].Count()))
		c.apart = true
	case max(moved, -moved) >= swing && (len(c.remarks) == 0 || board.Tick >= c.remarks[len(c.remarks)-1].Tick+swingPause):
		gainer := match.One
		if moved < 0 {
			gainer = match.Two
		}
		c.say(gainer, chance, names[gainer]+swingWords(view.ChanceOf(gainer, chance)))
	}
}

func swingWords(chance float32) string {
	switch {
	case chance >= commanding:
		return " is in command"
	case chance >= 0.6:
		return " takes the upper hand"
	}
	return " is back in it"
}

func (c *commentator) say(favours match.Seat, chance float32, text string) {
	c.remarks, c.chance = append(c.remarks, view.Remark{Tick: c.heard, Seat: favours, Text: text}), chance
}

// upTo is the remarks that have been made by a tick, the latest last.
func (c *commentator) upTo(tick match.Tick) []view.Remark {
	if later := slices.IndexFunc(c.remarks, func(r view.Remark) bool { return r.Tick > tick }); later >= 0 {
		return c.remarks[:later]
	}
	return c.remarks
}
