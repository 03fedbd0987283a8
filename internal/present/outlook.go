package present

import (
	"time"

	"snakeduel/ai"
	"snakeduel/internal/game"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// outlook is a search and the position that it started from.
type outlook struct {
	thought ai.Thought
	took    time.Duration
	from    game.Position
	line    [ai.MaxLine]match.Dir // room for a Search's
}

// search is what the outlook still says of one seat at a later position: nothing, unless that is recent.
func (o *outlook) search(at match.Seat, now game.Position) view.Search {
	played := int(now.Tick - o.from.Tick)
	if o.from.Round != now.Round || played < 0 || played > 1 || o.thought.Nodes == 0 {
		return view.Search{}
	}
	line := o.line[:0]
	for i := played; i < o.thought.LineLen; i++ {
		line = append(line, o.thought.Line[i][at])
	}
	return view.Search{Depth: o.thought.Depth, Nodes: o.thought.Nodes, Took: o.took, Line: line}
}
