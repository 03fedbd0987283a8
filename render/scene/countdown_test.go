package scene

import (
	"testing"

	"snakeduel/match"
	"snakeduel/render/canvas"
)

func TestATagHidesNeitherItsHeadNorAnApple(t *testing.T) {
	rules := match.Clash.Rules()
	for _, f := range []field{fit(canvas.R(0, 0, 1280, 620), rules.Size), fitTurned(canvas.R(0, 0, 400, 600), rules.Size)} {
		for seed := range match.Seed(200) {
			m, err := match.New(rules, seed)
			if err != nil {
				t.Fatal(err)
			}
			for _, seat := range m.Board.Seats() {
				tag, seen := tagPlace(f, &m.Board, seat, canvas.V(180, 70)), m.Board.Apples
				seen.Add(m.Board.Snakes[seat].Head)
				for c := range seen.All() {
					if tag.Contains(f.centre(c)) {
						t.Errorf("with seed %d, seat %v's tag hides %v", seed, seat, c)
					}
				}
			}
		}
	}
}
