// Package present turns a game and its events into a stage to draw and cues to sound. It needs no
// app: a GIF is presented as a match on the screen is.
package present

import (
	"sync/atomic"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/game"
	"snakeduel/internal/view"
	"snakeduel/match"
)

const overtimeWarning = 3 * time.Second

// cuts numbers the unbroken stretches of all stages, so that none inherits another's effects.
var cuts atomic.Int64

// Presenter keeps a stage in step with a game.
type Presenter struct {
	Stage view.Stage
	Cues  []view.Cue // of the last Advance

	game     *game.Game
	cuts     int // the game's, when the stage last followed it
	outlooks [2]outlook
	endings  map[int]*Ending // by round
}

// New names the sides as the recording does.
func New(g *game.Game) *Presenter {
	p := &Presenter{game: g, endings: map[int]*Ending{}}
	for _, at := range g.Match.Board.Seats() {
		p.Stage.Sides[at] = view.Side{Name: g.Recording.Names[at], Role: "Replay", Person: g.Person(at) != nil, Remote: g.Remote(at)}
		p.Stage.Sides[at].Rival = RivalOf(ai.Level(g.Recording.Levels[at]))
	}
	p.Pose()
	return p
}

// Advance passes time in the game, and tells heard of each event once the stage shows it. If heard
// reports that the game has been left, it stops there. It does not allocate.
func (p *Presenter) Advance(elapsed time.Duration, heard func(game.Event) (goOn bool)) {
	p.Cues = p.Cues[:0]
	p.follow()
	p.game.Pass(elapsed)
	p.fadeDrift(elapsed)
	glide := p.game.Glide()
	for e, ok := p.game.Next(); ok; e, ok = p.game.Next() {
		switch e.Kind {
		case game.Counted:
			p.cue(view.Cue{Kind: view.Counted})
		case game.Started:
			p.cue(view.Cue{Kind: view.Went})
		case game.Ticked:
			p.noteTick(&e)
			p.noteCorrection(glide)
			fallthrough
		case game.Committed:
			p.followTails()
		default:
		}
		glide = p.game.Glide()
		if p.follow(); !heard(e) {
			break
		}
	}
	p.Pose()
}

func (p *Presenter) cue(cue view.Cue) { p.Cues = append(p.Cues, cue) }

// follow takes over the game's position.
func (p *Presenter) follow() {
	shown, _ := p.game.Shown()
	if p.Stage.Match = *shown; p.cuts != p.game.Cuts {
		p.cuts, p.Stage.Cuts = p.game.Cuts, int(cuts.Add(1))
		p.Stage.Settle()
		p.Stage.Sides[match.One].Manner, p.Stage.Sides[match.Two].Manner = view.Manner{}, view.Manner{}
	}
}

func (p *Presenter) followTails() {
	_, before := p.game.Shown()
	for _, at := range p.game.Match.Board.Seats() {
		p.Stage.Sides[at].Tail.Follow(before, at)
	}
}

func (p *Presenter) noteTick(e *game.Event) {
	before, after := p.game.Before(), &p.game.Match
	for _, at := range after.Board.Seats() {
		side, answer := &p.Stage.Sides[at], &e.Answers[at]
		if e.Fresh {
			p.outlooks[at].thought, p.outlooks[at].took, p.outlooks[at].from = answer.Thought, answer.Took, game.PositionOf(before)
			side.ReplyTime = answer.ReplyTime
		}
		switch answer.Fault {
		case ai.Late:
			side.Late++
		case ai.Broken:
			side.Broken++
		case ai.NoFault:
		}
		p.cueSnake(e, at)
		p.react(e, at)
	}
	p.cuePrizes(e)
	switch winner, won := e.Round.Winner(); {
	case won && (p.game.Person(winner) != nil || !p.game.HasPerson()):
		p.cue(view.Cue{Kind: view.Won, Seat: winner})
	case e.Round != match.Undecided:
		p.cue(view.Cue{Kind: view.Lost})
	case e.OvertimeBegan && after.Board.Tick > 1:
		p.cue(view.Cue{Kind: view.OvertimeBegan})
	case overtimeNear(after) && !overtimeNear(before):
		p.cue(view.Cue{Kind: view.OvertimeNear})
	}
}

func overtimeNear(m *match.Match) bool {
	left := m.Board.Overtime - m.Board.Tick
	return left > 0 && time.Duration(left-1)*m.Interval() < overtimeWarning && m.Board.Overtime > 1
}

// Pose brings the stage up to date, but for its words.
func (p *Presenter) Pose() {
	g, stage := p.game, &p.Stage
	p.follow()
	stage.Phase, stage.PhaseTime, stage.Time, stage.Glide = g.Phase, g.PhaseTime, g.Time, g.Glide()
	stage.Count, stage.Beat = g.Count()
	stage.OvertimeNear = overtimeNear(&stage.Match) && !g.Decided()
	for _, at := range g.Match.Board.Seats() {
		side := &stage.Sides[at]
		side.Awaited, side.Search = g.Awaits(at), p.outlooks[at].search(at, game.PositionOf(&g.Match))
		if person := g.Person(at); person != nil {
			side.Turns = person.Turns()
		}
		p.poseRival(at)
	}
}
