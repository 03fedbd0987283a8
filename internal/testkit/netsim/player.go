package netsim

import (
	"context"
	"time"

	"snakeduel/ai"
	"snakeduel/internal/game"
	"snakeduel/internal/online"
	"snakeduel/internal/present"
	"snakeduel/internal/replay"
	"snakeduel/internal/view"
	"snakeduel/match"
)

// reaction is how long before a tick a simulated player looks at the picture and steers.
const reaction = 20 * time.Millisecond

// Player is a computer level that plays through a session, a game and a presenter as a person
// does: it sees only the stage, and only steers.
type Player struct {
	*Line
	Session *online.Session
	Game    *game.Game // of the room's latest match
	Stage   *view.Stage

	seat      match.Seat
	match     *online.Match
	presenter *present.Presenter
	mind      ai.Player
	round     int  // that the mind has started
	steered   bool // for the coming tick
	figures   *Figures

	sights    []sight
	turns     []turn
	committed time.Duration // on the game's Time
	interval  time.Duration // that was due to follow
}

// sight is all that must never be shown and then taken back.
type sight struct {
	round          int
	apples, walls  match.Bitboard
	golden, pickup match.Cell
	out            [2]match.Cause
	scores         [2]int32
	wins           [2]int
	result         match.Result
}

func sightOf(m *match.Match) sight {
	b, one, two := &m.Board, &m.Board.Snakes[match.One], &m.Board.Snakes[match.Two]
	return sight{m.Round, b.Apples, b.Walls, b.Golden.Cell, b.Pickup.Cell, [2]match.Cause{one.Out, two.Out}, [2]int32{one.Score, two.Score}, m.Wins, m.Result}
}

// turn is a key, and the tick after the one that was shown when it was pressed.
type turn struct {
	game.Position
	dir match.Dir
}

func (p *Player) pass(elapsed time.Duration) {
	p.Session.Pass(elapsed)
	if m := p.Session.Match; m != p.match {
		start, _ := match.New(m.Rules, m.Seed) // Decode has checked the rules
		p.match, p.Game = m, game.Join(replay.New(&start, [2]string{}), m, p.seat)
		p.presenter, p.round, p.sights, p.turns = present.New(p.Game), 0, p.sights[:0], p.turns[:0]
		p.Stage, elapsed = &p.presenter.Stage, 0
		p.Game.Begin()
	}
	if p.Game == nil || p.Game.Phase == view.MatchOver {
		return
	}
	p.presenter.Advance(elapsed, p.hear)
	if wait, _ := p.Game.UntilTick(); p.Game.Phase == view.Playing && !p.steered && wait <= reaction {
		p.steer()
	}
}

func (p *Player) hear(e game.Event) bool {
	g := p.Game
	if now := sightOf(&p.Stage.Match); len(p.sights) == 0 || now != p.sights[len(p.sights)-1] {
		p.sights = append(p.sights, now)
	}
	switch e.Kind {
	case game.Started:
		p.figures.Runs++
		for len(p.turns) > 0 && p.turns[len(p.turns)-1].Round == g.Match.Round && p.turns[len(p.turns)-1].Tick > g.Match.Board.Tick {
			p.turns = p.turns[:len(p.turns)-1] // as a pause drops them
		}
	case game.Committed:
		p.figures.Due += p.interval
		p.figures.Took += g.Time - p.committed
		p.figures.LongestTick = max(p.figures.LongestTick, g.Time-p.committed-p.interval)
	case game.ResultSeen:
		g.NextRound()
		return true
	default:
		return true
	}
	p.steered, p.committed, p.interval = false, g.Time, g.Match.Interval()
	return true
}

func (p *Player) steer() {
	ctx, shown := context.Background(), p.Stage.Match
	if shown.Board.Tick < p.Game.Match.Board.Tick+match.Tick(len(p.match.Waiting(p.seat))) {
		return // the picture holds before a crash
	}
	if p.round != shown.Round {
		p.round = shown.Round
		p.mind.Start(ctx, ai.RoundOf(&shown, p.seat))
	}
	snake := &shown.Board.Snakes[p.seat]
	p.steered = true
	if dir := p.mind.Move(ctx, &shown.Board, 0).Move; dir != snake.Heading && !snake.Reverses(dir) && !snake.Skips() {
		p.Game.Steer(p.seat, dir)
		p.turns = append(p.turns, turn{game.Position{Round: shown.Round, Tick: shown.Board.Tick + 1}, dir})
	}
}

// untilNext is how long the player can do without a pass.
func (p *Player) untilNext() time.Duration {
	const idle = 100 * time.Millisecond
	if p.Game == nil {
		return idle
	}
	switch wait, ok := p.Game.UntilTick(); {
	case ok && !p.steered && wait > reaction:
		return wait - reaction + 1
	case ok:
		return wait + 1
	case p.Game.Phase == view.Countdown:
		return 10 * time.Millisecond // a frame
	}
	return idle
}

// audit holds what the player has seen and done against the match as the room had it.
func (p *Player) audit(truth *replay.Recording) {
	sights, turns, f := p.sights, p.turns, p.figures
	for round := 1; round <= truth.Rounds(); round++ {
		m := truth.At(round, 0)
		for moves := truth.RoundMoves(round); ; moves = moves[1:] {
			if len(sights) > 0 && sights[0] == sightOf(&m) {
				sights = sights[1:]
			}
			if len(moves) == 0 {
				break
			}
			frozen := m.Board.Snakes[p.seat].Frozen != 0
			m.Step(moves[0])
			for ; len(turns) > 0 && (turns[0].Round < round || turns[0].Position == game.PositionOf(&m)); turns = turns[1:] {
				if turns[0].Round == round && !frozen {
					if f.Turns++; moves[0][p.seat] != turns[0].dir {
						f.LateTurns++
					}
				}
			}
		}
	}
	if len(sights) > 0 {
		f.TakenBack++
	}
	if p.Game.Recording.End() != truth.End() {
		f.Desyncs++
	}
}
