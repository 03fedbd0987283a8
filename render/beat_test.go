package render

import "testing"

func TestABackEndWithABeatOfItsOwnDrawsOnlyInFramesThatAreWanted(t *testing.T) {
	r := newRig(t, "a")
	beat := func() (drawn int) {
		before := len(r.shown)
		for range 10 {
			if r.driver.Advance(); r.driver.WantsFrame() {
				r.driver.Frame()
			}
			r.now = r.now.Add(4 * ms) // faster than the driver's own pace
		}
		return len(r.shown) - before
	}
	for _, c := range []struct {
		what   string
		change func()
		want   int
	}{
		{"still", func() {}, 0},
		{"exposed", func() { r.Exposed = true }, 1},
		{"relabelled", r.driver.Relabel, 1},
		{"moving", func() { r.app.view.Moving = true }, 10},
		{"hidden", func() { r.Minimised = true }, 0},
		{"shown again, and still", func() { r.Minimised, r.app.view.Moving = false, false }, 1},
	} {
		c.change()
		if drawn := beat(); drawn != c.want || r.driver.WantsFrame() != (c.want == 10) {
			t.Errorf("%s: %d frames, want %d", c.what, drawn, c.want)
		}
	}
}
