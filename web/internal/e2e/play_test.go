//go:build !js

package e2e

import (
	"strconv"
	"strings"
	"testing"

	"hopdropflip/web/internal/browser"
)

func TestEachPuzzleIsSolvedByClicksAndByWatch(t *testing.T) {
	v := arrive(t).inMotion().load("")
	v.Choose("#speed", "16")
	for _, c := range []struct {
		puzzle string
		solve  func()
	}{
		{"frogs", func() {
			v.press(3, 5, 6, 4, 2, 1, 3, 5, 7, 6, 4, 2, 3, 5, 4).is("solved RRR_LLL 15").says(status, "nobody can do better")
		}},
		{"ring", func() {
			v.press(1, 2, 3, 5, 3, 6, 2, 7, 1).is("solved 7,6,5,4,3,2,1,8 96").says(status, "nobody can do better")
		}},
		{"sandglass", v.solveSandglasses},
	} {
		v.Click("#tab-" + c.puzzle)
		v.level("classic")
		c.solve()
		v.Click("#restart")
		v.WaitFor("cost", "0")
		v.Click("#watch")
		v.WaitFor("state", "solved")
		v.says(status, "nobody can do better").holds(c.puzzle, browser.Hook("cost")+` === document.querySelector("#best").textContent`)
	}
	v.WaitFor("cost", "3")
	for _, url := range v.Requests() {
		if !strings.HasPrefix(url, v.base) || strings.Contains(url, "worker") {
			t.Errorf("playing asked for %s", url)
		}
	}
}

// solveSandglasses swaps its way to the longest order, lets two minutes pass
// by the button and by the marked glass, and runs the rest.
func (v *visitor) solveSandglasses() {
	v.press(1, 7, 2, 8, 4, 5, 5, 6, 6, 8, 7, 8).is("playing 7,8,3,5,6,2,4,1 6")
	v.Click("#clock")
	v.press(2).says(status, "Minute 2").Click("#run")
	v.is("solved 7,8,3,5,6,2,4,1 6").says(status, "3 more than the best")
}

func TestTheCanvasShowsTheSceneAndMovesThroughAMove(t *testing.T) {
	v := arrive(t).inMotion()
	v.BeforeScripts(browser.HoldClock)
	v.load("")
	for _, c := range []struct {
		fragment, control string
		colour, halfway   int
	}{
		// First, since the offer of an unfinished game would take the button's place.
		{"#/sandglass?order=4,2,3,1", "#clock", sand, 700},
		{"#/frogs?moves=3", browser.Piece(5), redFrog, 450},
		{"#/ring?moves=1", browser.Piece(3), trousers, 1300},
	} {
		v.follow(c.fragment).Advance(1)
		before := v.scene()
		if coverage(before, c.colour) < 0.003 {
			t.Errorf("%s: the pieces are not on the canvas", c.fragment)
		}
		// No art is black, but a band that was never painted is.
		if bare := coverage(before, 0x000000); bare > 0.001 {
			t.Errorf("%s: %.1f%% of the scene is unpainted", c.fragment, bare*100)
		}
		v.Click(c.control)
		v.Advance(c.halfway)
		during := v.scene()
		v.Advance(3000)
		if after := v.scene(); difference(before, during) < 0.003 || difference(during, after) < 0.003 {
			t.Errorf("%s: mid-move looks like the position before or after", c.fragment)
		}
		v.Click("#undo")
		v.Advance(3000)
		// Only what changes is redrawn, so a fault there would leave traces.
		if left := difference(before, v.scene()); left > 0 {
			t.Errorf("%s: after a move and its undo, %.3f%% of the scene differs", c.fragment, left*100)
		}
	}
}

func TestAtRestNothingIsDrawn(t *testing.T) {
	v := arrive(t).inMotion()
	v.BeforeScripts(everyFrame + browser.CountFrames)
	v.load("").press(3)
	v.Wait(`(async () => {
		const before = drawn;
		for (let i = 0; i < 30; i++) await new Promise(requestAnimationFrame);
		return before > 2 && drawn === before;
	})()`)
}

func TestTimelinePauseAndTakingOver(t *testing.T) {
	v := arrive(t).inMotion()
	v.BeforeScripts(browser.HoldClock)
	v.load("#/ring?watch=1").says("#watch", "Pause").Advance(100)
	v.Click("#watch")
	v.says("#watch", "Watch").is("playing 0,2,3,4,5,6,7,8 8").Click("#redo")
	v.WaitFor("cost", "17")
	v.Click("#undo")
	v.WaitFor("cost", "8")
	x, y := v.Centre("#timeline")
	v.Drag(x, y, x+200, y)
	v.WaitFor("state", "solved")
	v.Drag(x, y, x-200, y)
	v.WaitFor("cost", "0")
	v.Click("#watch")
	v.Advance(1500)
	v.press(8).is("playing 0,2,3,4,5,6,7,1 23").says("#watch", "Watch")
}

func TestTheAddressHoldsTheGame(t *testing.T) {
	v := open(t, "").press(3, 5)
	v.Click("#undo")
	v.reload().is("playing LL_LRRR 1").Click("#redo")
	v.Click("#tab-ring")
	v.press(1).Choose("[name=people]", "5")
	v.is("playing 1,2,3,4,5 0").Run("history.back()")
	v.is("playing 0,2,3 3").Run("history.back()")
	v.is("playing LLRL_RR 2").Click("[data-do=share]")
	v.says("#share-note", "Copied").holds("the shared link", `document.querySelector("#share-link").value === location.href`)
	v.Run(`document.addEventListener("copy", event => { window.copied = event.target.value; })`)
	v.Click("#share-answers")
	v.Wait(`window.copied === location.href + "&answers=0" && document.activeElement.id === "share-answers"`)
	v.Press("Escape", "Escape", 0)

	// Far more moves than a browser lets the address change in that time.
	v.follow("#/ring").Run(`for (let i = 0; i < 300; i++) document.querySelector('[data-piece="' + (i % 2 + 1) + '"]').click()`)
	v.Wait(`location.hash.split(",").length === 300`)
}

func TestAWrongLinkIsExplainedAsText(t *testing.T) {
	const markup = "<img src=x id=injected>"
	v := open(t, "#/"+markup).says(alert, "unknown puzzle, “"+markup+"”")
	v.holds("markup stays text", `!document.querySelector("#injected")`)
	v.follow("#/frogs?moves=3,5,1").says(alert, "Move 3").is("playing LLRL_RR 2").press(6).is("playing LLRLR_R 3")
	v.follow("#/ring?moves=1"+strings.Repeat(",2,1", 5000)).says(alert, "10,000").Click("#dismiss")
	v.Wait(browser.Element(alert) + `.textContent === ""`)
}

func TestTwentyInstantTapsAllRegister(t *testing.T) {
	v := arrive(t).inMotion()
	v.Resize(360, 640, 2, true)
	v.load("#/ring")
	moves := []string{}
	for i := range 20 {
		v.Tap(browser.Piece(i%8 + 1))
		moves = append(moves, strconv.Itoa(i%8+1))
	}
	v.Wait(`location.hash.endsWith("moves=` + strings.Join(moves, ",") + `")`)
}
