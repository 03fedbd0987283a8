package tab_test

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"

	"snakeduel/internal/testkit/desk"
	"snakeduel/internal/testkit/tab"
)

var swipes = flag.Int("swipes", 30, "how many swipes TestNoSwipeIsLost makes")

// turns is player one's moves so far, without repeats.
func turns(page *tab.Tab) (moves []string) {
	for _, line := range linesOf(page, "tick") {
		moves = append(moves, line.Moves[0])
	}
	return slices.Compact(moves)
}

func screenshot(t *testing.T, page *tab.Tab) image.Image {
	picture, err := png.Decode(bytes.NewReader(page.Screenshot()))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// count is how many pixels of the page have a colour.
func count(t *testing.T, page *tab.Tab, want color.RGBA) (pixels int) {
	picture := screenshot(t, page)
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			if color.RGBAModel.Convert(picture.At(x, y)) == want {
				pixels++
			}
		}
	}
	return pixels
}

var blue = color.RGBA{0x3f, 0x8c, 0xff, 255}

func TestARoundByKeys(t *testing.T) {
	t.Parallel()
	page := newTab(tab.Launch(t), tab.Laptop, unhurried)
	page.Prepare(`const start = AudioBufferSourceNode.prototype.start
		AudioBufferSourceNode.prototype.start = function() { window.sounded = this.context; start.call(this) }`)
	page.Play(serveSite(t))
	page.Keys("Enter")
	page.AwaitScreen("countdown")
	page.Until(`window.sounded?.state == "running"`)
	// Both presses fall within one tick. The keys are in WASD's place on a French keyboard.
	page.AwaitMsg("tick")
	page.Run(`for (const [code, key] of [["KeyW", "z"], ["KeyA", "q"]]) {
		for (const kind of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(kind, {code, key}))
	}`)
	if round := page.AwaitMsg("round"); round.Causes[0] != "wall" || !slices.Equal(turns(page), []string{"right", "up", "left"}) {
		t.Errorf("the snake went %v, and the round ended in %v", turns(page), round.Causes)
	}
	if pixels := count(t, page, blue); pixels < 50 {
		t.Errorf("only %d pixels have the snake's colour", pixels)
	}
	if fault := slices.IndexFunc(page.Other, func(text string) bool { return !strings.Contains(text, "GPU stall") }); fault >= 0 {
		t.Errorf("the console has %s", page.Other[fault])
	}
}

func TestARoundByTouch(t *testing.T) {
	t.Parallel()
	page := play(t, tab.Phone, strings.Replace(unhurried, "11x11", "15x11", 1))
	newTwin(t, page).choose("Two players", "Start")
	page.AwaitMsg("tick")
	// The board is turned, so that the lower half's snake heads up the screen.
	page.Touch(image.Pt(220, 450), image.Pt(160, 450), image.Pt(160, 520))
	page.AwaitMsg("round")
	if got := turns(page); !slices.Equal(got, []string{"right", "up", "left"}) {
		t.Errorf("one gesture took the snake %v, which is no U-turn", got)
	}
	page.Touch(image.Pt(180, 320))
	page.Touch(image.Pt(180, 320))
	if !tab.Eval[bool](page, `scrollX == 0 && scrollY == 0 && visualViewport.scale == 1 && getSelection().isCollapsed`) {
		t.Error("the page has scrolled, zoomed or selected")
	}
}

func TestThePictureKeepsClearOfNotchesAndFollowsATurn(t *testing.T) {
	t.Parallel()
	page := play(t, tab.Phone, "reduced_motion = true\ntheme = 'light'\n")
	const notch = 50
	page.Resize(tab.Device{Width: 640 + notch, Height: 360, Density: 1, Touchscreen: true})
	tab.Call(page, cdp.Command[map[string]any, struct{}]{Method: "Emulation.setSafeAreaInsetsOverride"}, map[string]any{"insets": map[string]int{"left": notch}})
	page.Until(`game.width == 640 && game.height == 360 && game.getBoundingClientRect().left == 50`)
	page.Width -= notch
	page.Touch(newTwin(t, page).find("Records").Add(image.Pt(notch, 0)))
	page.AwaitScreen("records")
	picture := screenshot(t, page)
	if beside, within := picture.At(notch/2, 180), picture.At(notch+320, 1); beside != within {
		t.Errorf("the page is %v, and the picture %v", beside, within)
	}
}

func TestNoSwipeIsLost(t *testing.T) {
	t.Parallel()
	sideways := tab.Phone
	sideways.Width, sideways.Height = tab.Phone.Height, tab.Phone.Width
	page := play(t, sideways, "reduced_motion = true\nmute = true\n[solo]\nwrap = true\ngrowth = 1\npace = '80ms'\n")
	newTwin(t, page).choose("Solo")
	page.AwaitScreen("ready")
	random, lost := rand.New(rand.NewPCG(1, 2)), 0
	// A staircase never meets itself. Swipes are short or long, and up to 30 degrees off.
	for i := range *swipes {
		want, angle := "down", math.Pi/2
		if i%2 == 1 {
			want, angle = "right", 0
		}
		angle += (random.Float64() - 0.5) * math.Pi / 3
		from, length := image.Pt(120+random.IntN(300), 80+random.IntN(120)), 16+100*random.Float64()
		page.Touch(from, from.Add(image.Pt(int(length*math.Cos(angle)), int(length*math.Sin(angle)))))
		const mostTicks = 40 // the log may be that far behind
		waited := 0
		page.Await("turn "+want, func(l desk.Line) bool {
			if l.Msg == "tick" {
				waited++
			}
			return l.Msg == "tick" && l.Moves[0] == want || waited == mostTicks
		})
		if waited == mostTicks {
			lost++
		}
	}
	if t.Logf("%d of %d swipes were lost", lost, *swipes); lost > 0 {
		t.Fail()
	}
}

func TestANameIsTypedOnThePhonesKeyboard(t *testing.T) {
	t.Parallel()
	page := play(t, tab.Phone, "reduced_motion = true\n[player1]\nname = 'Al'\n")
	newTwin(t, page).choose("Settings", "Players and keys", "Name")
	page.Until(`document.activeElement.id == "field"`)
	page.Key("Backspace", "Backspace")
	tab.Call(page, input.ImeSetComposition, input.ImeSetCompositionParams{Text: "ndr", SelectionStart: 3, SelectionEnd: 3})
	page.Type("ndré")
	page.Key("KeyE", "e")
	page.Key("", "Enter")
	page.Until(`document.activeElement.id != "field" && localStorage["snakeduel/settings.toml"].includes("'Andrée'")`)
}

func TestAGamepadSteers(t *testing.T) {
	t.Parallel()
	page := newTab(tab.Launch(t), tab.Laptop, brief)
	page.Prepare(`window.pad = {connected: true, axes: [0, 0], buttons: Array.from({length: 17}, () => ({pressed: false}))}
		navigator.getGamepads = () => [null, pad]`)
	page.Play(serveSite(t))
	page.Run(`pad.buttons[0].pressed = true`)
	page.AwaitScreen("countdown")
	page.Run(`pad.axes[1] = 1`)
	page.Await("turn down", func(l desk.Line) bool { return l.Msg == "tick" && l.Moves[0] == "down" })
	page.Run(`pad.connected = false`)
	page.AwaitScreen("paused")
}

func TestAHiddenTabOrALostContextPausesAndComesBack(t *testing.T) {
	t.Parallel()
	page := play(t, tab.Laptop, "reduced_motion = true\n[solo]\nwrap = true\n")
	newTwin(t, page).choose("Solo")
	page.Keys("ArrowRight")
	page.AwaitMsg("tick")
	window := tab.Call(page, browser.GetWindowForTarget, browser.GetWindowForTargetParams{}).WindowID
	show := func(state browser.WindowState) {
		tab.Call(page, browser.SetWindowBounds, browser.SetWindowBoundsParams{WindowID: window, Bounds: &browser.Bounds{WindowState: state}})
	}
	show(browser.WindowStateMinimized)
	page.Until(`document.hidden`)
	page.AwaitScreen("paused")
	show(browser.WindowStateNormal)
	page.Until(`!document.hidden`)
	page.Keys("Enter")
	page.AwaitScreen("countdown")

	page.Run(`window.loser = game.getContext("webgl2").getExtension("WEBGL_lose_context"); loser.loseContext()`)
	page.AwaitScreen("paused")
	page.Run(`loser.restoreContext()`)
	page.Until(`document.getElementById("status").hidden`)
	page.Keys("Enter")
	page.AwaitMsg("tick")
	if pixels := count(t, page, blue); pixels < 50 {
		t.Errorf("only %d pixels have the snake's colour", pixels)
	}
}

func TestFullscreenFollowsTheBrowser(t *testing.T) {
	t.Parallel()
	page := play(t, tab.Laptop, brief)
	for range 2 { // the second F11 would do nothing if the game had missed the news
		page.Keys("F11")
		page.Until(`document.fullscreenElement`)
		tab.Eval[bool](page, `new Promise(done => { document.onfullscreenchange = () => document.fullscreenElement || done(true); document.exitFullscreen() })`)
	}
}
