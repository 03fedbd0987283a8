package scene

import (
	"testing"

	"snakeduel/internal/view"
	"snakeduel/match"
	"snakeduel/render/canvas"
)

// apart is how far two colours are from each other in greyscale, out of 255.
func apart(a, b canvas.Colour) int {
	grey := func(c canvas.Colour) int { return (299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000 }
	return max(grey(a)-grey(b), grey(b)-grey(a))
}

func TestEveryRivalIsKnownInGreyscale(t *testing.T) {
	for _, theme := range view.Themes {
		look := &view.Look{Theme: theme}
		worn := map[canvas.Pattern]bool{skinOf(look, match.One, view.Nobody).Pattern: true, skinOf(look, match.Two, view.Nobody).Pattern: true}
		for rival := view.Hatchling; rival <= view.Basilisk; rival++ {
			s, ground := skinOf(look, match.Two, rival), homes[theme][rival].board[0]
			if worn[s.Pattern] || apart(s.Body, s.Marks) < 80 {
				t.Errorf("%v, rival %d: its pattern is another's, or only %d from its body", theme, rival, apart(s.Body, s.Marks))
			}
			if worn[s.Pattern] = true; max(apart(s.Body, ground), apart(s.Rim, ground)) < 40 {
				t.Errorf("%v, rival %d: it is lost on its own board", theme, rival)
			}
		}
	}
}

func TestTwinsAreToldApart(t *testing.T) {
	stage := &view.Stage{Sides: [2]view.Side{{Rival: view.Cobra}, {Rival: view.Cobra}}}
	if _, skins := dress(&view.View{Page: view.Page{Layout: view.Gallery, Stage: stage}}); skins[0].Pattern == skins[1].Pattern || skins[0].rival != view.Cobra {
		t.Errorf("got %+v", skins)
	}
}
