package scene

import (
	"math"
	"time"

	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

const (
	stillness = 220 * time.Millisecond // between a crash and its shake
	shakeTime = 380 * time.Millisecond
	ripenTime = 280 * time.Millisecond
	moodTime  = 700 * time.Millisecond
)

// effects is what a stage's recent past adds to its picture. The zero value adds nothing.
// Times are on Stage.Time, and places are in cells.
type effects struct {
	cuts      int
	apples    match.Bitboard
	sprouted  [match.MaxSide][match.MaxSide]time.Duration
	meals     [2][12]meal // the latest last
	swellings [2][12]bulge
	shouts    [2]shout
	broke     [2]match.Tick // when each last broke a stone
	shakeAt   time.Duration
	overtime  time.Duration
	particles [192]particle // a ring
	next      int
	random    match.Random // for looks only
}

type particle struct {
	from, speed canvas.Vec
	born, life  time.Duration
	size, fall  float32
	spin        float32
	colour      canvas.Colour
}

// follow forgets everything when the picture jumps, and notes new apples.
func (fx *effects) follow(stage *view.Stage) {
	apples := &stage.Match.Board.Apples
	if stage.Cuts != fx.cuts {
		*fx = effects{cuts: stage.Cuts, apples: *apples, random: fx.random}
	}
	for c := range apples.All() {
		if !fx.apples.Has(c) {
			fx.sprouted[c.Y][c.X] = stage.Time
		}
	}
	fx.apples = *apples
}

// React starts the effects of an update's cues. Call it after every update, drawn or not.
func (s *Scene) React(v *view.View) {
	stage, fx := v.Stage, &s.effects
	if stage == nil || len(v.Cues) == 0 {
		return
	}
	fx.follow(stage)
	board := &stage.Match.Board
	p, skins := dress(v)
	for _, cue := range v.Cues {
		snake, hide := &board.Snakes[cue.Seat], &skins[cue.Seat]
		at := middle(snake.Head)
		switch {
		case cue.Item != match.Nothing:
			if fx.swallow(stage, cue); !v.Look.Calm {
				fx.scatter(stage, cue, p)
			}
		case cue.Kind == view.BrokeStone:
			if fx.broke[cue.Seat] = board.Tick; !v.Look.Calm {
				fx.burst(12, particle{from: at, born: stage.Time, life: 500 * time.Millisecond, size: 0.17}, 1.8, hide.Body, p.brick)
			}
		case cue.Kind == view.OvertimeBegan:
			fx.overtime = stage.Time
		case v.Look.Calm:
		case cue.Kind == view.Thawed:
			fx.burst(14, particle{from: at, born: stage.Time, life: 500 * time.Millisecond, size: 0.15}, 2, p.ice, p.eye)
		case cue.Kind == view.Crashed:
			fx.shakeAt = stage.Time + stillness
			chip := particle{from: at.Along(vector(snake.Heading), -0.5), born: fx.shakeAt, life: 900 * time.Millisecond, size: 0.2}
			fx.burst(26, chip, 4, hide.Body, hide.Marks, p.eye)
		case cue.Kind == view.Won && stage.Phase == view.MatchOver && v.Layout != view.Home && v.Layout != view.Cinema:
			w, h := float32(board.Size.W), float32(board.Size.H)
			for i, across := range [3]float32{0.2, 0.8, 0.5} {
				born := stage.Time + stillness + shakeTime + time.Duration(i)*250*time.Millisecond
				flake := particle{from: canvas.V(across*w, 0.35*h), born: born, life: 2 * time.Second, size: w / 110, fall: 0.45 * h}
				fx.burst(40, flake, 0.3*w, hide.Body, p.gold, hide.Marks, p.eye)
			}
		}
	}
}

func middle(c match.Cell) canvas.Vec { return canvas.V(float32(c.X)+0.5, float32(c.Y)+0.5) }

func (fx *effects) chance() float32 { return float32(fx.random.IntN(1000)) / 1000 }

// burst throws copies of a particle up to reach cells in every direction.
func (fx *effects) burst(count int, like particle, reach float32, colours ...canvas.Colour) {
	for i := range count {
		p := like
		p.speed = canvas.Unit(2 * math.Pi * fx.chance()).Times(reach * lerp(0.3, 1, fx.chance()))
		p.size *= lerp(0.6, 1.2, fx.chance())
		p.spin, p.colour = lerp(-9, 9, fx.chance()), colours[i%len(colours)]
		fx.particles[fx.next] = p
		fx.next = (fx.next + 1) % len(fx.particles)
	}
}

func (s *Scene) particles(f field, now time.Duration) {
	for i := range s.effects.particles {
		p := &s.effects.particles[i]
		if now < p.born || now >= p.born+p.life || s.view.Stage.Phase == view.Paused {
			continue
		}
		age := share(now-p.born, p.life)
		at := f.point(p.from.Along(p.speed, easeOut(age))).Add(canvas.V(0, p.fall*age*age*f.cell))
		size := p.size * f.cell * unit(3*(1-age))
		s.Turned(at, canvas.Unit(p.spin*age), canvas.V(size, 0.65*size), 0.4*size, canvas.Solid(p.colour))
	}
}

func (fx *effects) shake(now time.Duration) canvas.Vec {
	age := share(now-fx.shakeAt, shakeTime)
	if fx.shakeAt == 0 || age < 0 || age > 1 {
		return canvas.Vec{}
	}
	return canvas.V(wave(now, 85*time.Millisecond), wave(now, 115*time.Millisecond)).Times(0.3 * (1 - age) * (1 - age))
}

// mood is how far the board has turned to overtime's colours. Trails, which is all overtime, has none.
func (fx *effects) mood(stage *view.Stage) float32 {
	switch board := &stage.Match.Board; {
	case !board.InOvertime() || board.Overtime == 1:
		return 0
	case fx.overtime == 0:
		return 1
	}
	return unit(share(stage.Time-fx.overtime, moodTime))
}

func (fx *effects) ripeness(apple match.Cell, now time.Duration) float32 {
	if born := fx.sprouted[apple.Y][apple.X]; born != 0 {
		return pop(0.15 + share(now-born, ripenTime))
	}
	return 1
}
