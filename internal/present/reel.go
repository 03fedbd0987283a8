package present

import (
	"math"
	"time"

	"snakeduel/internal/view"
	"snakeduel/match"
)

// How long a Reel takes over a tick.
const (
	ownTick     = 120 * time.Millisecond // a line's first, which a key has asked for
	shownTick   = 210 * time.Millisecond // the others, which are there to be followed
	rewoundTick = 60 * time.Millisecond
	// firstGlide bounds the time that a tick begins with, since the update before may be long ago.
	firstGlide = 16 * time.Millisecond
)

// Reel presents a board that has no clock: it plays the lines that it is given, rests, and winds back.
type Reel struct {
	Stage view.Stage
	Cues  []view.Cue // of the last Advance

	frames []frame
	shown  int // in frames
	goal   int
}

// frame is a board, and how it came about.
type frame struct {
	match match.Match
	tails [2]view.TailMotion
	took  [2]match.Item
	lasts time.Duration
}

// NewReel rests on a board. No new apples or prizes will come.
func NewReel(board match.State) *Reel {
	r := &Reel{Stage: *view.Still(match.Match{Board: board, Rules: match.Rules{Pace: match.Steady(shownTick)}})}
	r.Stage.Phase, r.Stage.Cuts = view.Ready, int(cuts.Add(1))
	r.frames = []frame{{match: r.Stage.Match, tails: [2]view.TailMotion{r.Stage.Sides[match.One].Tail, r.Stage.Sides[match.Two].Tail}}}
	return r
}

// Play goes on with a line, from where the reel is bound.
func (r *Reel) Play(line []match.Moves) {
	if r.shown > r.goal {
		r.show(r.goal, 1)
	}
	r.frames = r.frames[:r.goal+1]
	for i, moves := range line {
		next := r.frames[r.goal]
		for _, at := range next.match.Board.Seats() {
			next.tails[at].Follow(&next.match.Board, at)
		}
		if next.took, next.lasts = next.match.Step(moves).Took, shownTick; i == 0 {
			next.lasts = ownTick
		}
		r.frames, r.goal = append(r.frames, next), r.goal+1
	}
}

// Rewind goes back to the board after that many ticks.
func (r *Reel) Rewind(ticks int) { r.goal, r.Stage.Cuts = ticks, int(cuts.Add(1)) }

// Played is the number of ticks up to the board shown.
func (r *Reel) Played() int { return r.shown }

// Resting reports whether the reel has come to where it was bound.
func (r *Reel) Resting() bool { return r.shown == r.goal && r.Stage.Glide == 1 }

// Advance lets time go by. It does not allocate.
func (r *Reel) Advance(elapsed time.Duration) {
	r.Cues = r.Cues[:0]
	r.Stage.Time += elapsed
	share := func(span, of time.Duration) float32 { return float32(span) / float32(of) }
	switch glide := r.Stage.Glide; {
	case r.shown > r.goal:
		back := min(float64(share(elapsed, rewoundTick)+1-glide), float64(r.shown-r.goal))
		whole, part := math.Modf(back)
		r.show(r.shown-int(whole), 1-float32(part))
	case glide < 1:
		r.Stage.Glide = min(glide+share(elapsed, r.frames[r.shown].lasts), 1)
		if r.Stage.Glide < 1 || r.shown == r.goal {
			return
		}
		fallthrough
	case r.shown < r.goal:
		r.show(r.shown+1, share(min(elapsed, firstGlide), r.frames[r.shown+1].lasts))
		r.cueTick()
	}
}

func (r *Reel) show(at int, glide float32) {
	r.shown, r.Stage.Match, r.Stage.Glide = at, r.frames[at].match, glide
	for seat, tail := range r.frames[at].tails {
		r.Stage.Sides[seat].Tail = tail
	}
}

func (r *Reel) cueTick() {
	board := &r.Stage.Match.Board
	for _, at := range board.Seats() {
		if item := r.frames[r.shown].took[at]; item == match.Apple {
			r.Cues = append(r.Cues, view.Cue{Kind: view.Ate, Seat: at, Item: item})
		} else if item != match.Nothing {
			r.Cues = append(r.Cues, view.Cue{Kind: prizeCues[item], Seat: at, Item: item})
		}
		if board.Snakes[at].Out != match.Alive {
			r.Cues = append(r.Cues, view.Cue{Kind: view.Crashed, Seat: at})
		}
	}
	r.Stage.Phase = view.Ready
	if winner, won := board.Result().Winner(); won && r.Stage.Sides[winner].Person {
		r.Stage.Phase, r.Cues = view.MatchOver, append(r.Cues, view.Cue{Kind: view.Won, Seat: winner})
	}
}
