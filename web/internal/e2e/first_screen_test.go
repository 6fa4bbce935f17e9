//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"hopdropflip/web/internal/browser"
)

func onAPhone(t *testing.T, fragment string) *visitor {
	v := arrive(t)
	v.Resize(360, 640, 1, true)
	return v.load(fragment)
}

const inView = `(r => r.top >= -1 && r.bottom <= innerHeight + 1)(document.querySelector(%q).getBoundingClientRect())`

func TestAFingerDragsAFrogButStillScrolls(t *testing.T) {
	v := onAPhone(t, "").inMotion()
	x, y := v.Centre(browser.Piece(3))
	toX, toY := v.Centre(browser.Piece(4))
	v.Swipe(x, y, toX-x, toY-y)
	v.is("playing LL_LRRR 1").holds("the page stayed put", "scrollY === 0")
	v.Tap(browser.Piece(5))
	v.is("playing LLRL_RR 2")
}

func TestAMouseDragsAGlassAndPreviewsADrop(t *testing.T) {
	v := arrive(t).inMotion().load("#/sandglass?glasses=5")
	x, y := v.Centre(browser.Piece(1))
	toX, toY := v.Centre(browser.Piece(3))
	v.Drag(x, y, toX, toY)
	v.is("playing 3,2,1,4,5 1").holds("the drag was no click as well", `!document.querySelector("[aria-pressed]")`)

	v.follow("#/ring?moves=1").Hover(browser.Piece(4))
	v.says("#preview", "One lap (8) + 3 seats").Hover("#hint")
	v.Wait(browser.Element("#preview") + ".hidden")
}

func TestRunMissesAndGoesBackInOneTap(t *testing.T) {
	v := onAPhone(t, "#/sandglass?order=3,1,2&goal=slow")
	v.Tap("#run")
	v.says(status, "Too quick!").holds("Next minute is spent", browser.Element("#clock[aria-disabled]"))
	v.Tap("#rescue")
	v.press(1, 3, 2, 3).says("#gauge", "3 of 3 at minute 9").Tap("#run")
	v.says(status, "together at minute 9").says("#result", "Swaps 2")
}

func TestHowToPlayKeepsClearOfTheScene(t *testing.T) {
	v := onAPhone(t, "#/frogs?moves=3")
	v.Tap("#keys")
	v.says("#help", "1 of").holds("the sheet is under the stage, and a phone has no keys",
		`document.querySelector("#help").getBoundingClientRect().top >= document.querySelector("#stage").getBoundingClientRect().bottom - 1 &&
			!document.querySelector("#key-list").checkVisibility()`)
	for browser.Eval[bool](v.Tab, browser.Element("#help")+".open") {
		v.Click("#guide-next")
	}
	v.Wait(`document.querySelectorAll("[data-piece]").length === 7`)
	v.is("playing LL_LRRR 1").press(5).is("playing LLRL_RR 2")
}

func TestSoundWaitsToBeAskedFor(t *testing.T) {
	v := arrive(t)
	v.BeforeScripts(`window.tones = 0; {
		const start = OscillatorNode.prototype.start;
		OscillatorNode.prototype.start = function (...args) { top.tones++; return start.apply(this, args); };
	}`)
	v.load("#/frogs?left=1&right=1&moves=1,3").press(2).says("#result", "Best 3").holds("silence", "tones === 0")
	v.setting("#sound").Wait("tones > 0")
	v.reload().Click("#restart")
	v.press(1).Wait(`tones > 0 && document.querySelector("#sound").ariaChecked === "true"`)
}

func TestASizeChangeAndARefusalComeIntoView(t *testing.T) {
	v := onAPhone(t, "")
	v.Centre("#rules")
	v.setUp().Choose("[name=left]", "4")
	v.Click("#play")
	v.holds("the new scene is in view", fmt.Sprintf(inView, "#stage"))
	v.Resize(360, 420, 1, true)
	v.Run("scrollTo(0, 0)")
	v.press(1).says(status, "blocked").holds("the reason is in view", fmt.Sprintf(inView, status))
}

func TestForcedColoursKeepTheSelectedTabAndTheControls(t *testing.T) {
	v := open(t, "#/sandglass")
	contrast := func(selector string) float64 {
		v.Centre(selector)
		picture := v.Picture(selector)
		dark := share(picture, func(_, _, r, g, b int) bool { return r+g+b < 270 })
		return min(dark, share(picture, func(_, _, r, g, b int) bool { return r+g+b > 500 }))
	}
	browser.Call(v.Tab, emulation.SetAutoDarkModeOverride, emulation.SetAutoDarkModeOverrideParams{Enabled: new(true)})
	v.Choose("#theme", "light")
	if contrast("#clock") < 0.02 {
		t.Error("Next minute cannot be read in forced dark")
	}
	v.Prefer("forced-colors", "active")
	v.holds("the selected tab differs", `(([a, b]) => a.borderColor !== b.borderColor && a.borderWidth !== b.borderWidth)
		(["#tab-sandglass", "#tab-ring"].map(s => getComputedStyle(document.querySelector(s))))`)
}

func TestTheListOfStepsShowsTheStepOfEachLesson(t *testing.T) {
	v := open(t, "#/frogs?learn=proof").follow("#/ring?learn=proof")
	v.holds("the proof is chosen", browser.Element("#learn-steps")+`.value === "proof"`)
}

func TestAnEmbedShowsItsRulesAndLeavesItsHostStill(t *testing.T) {
	v := arrive(t)
	v.Resize(600, 500, 1, false)
	v.base = host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/blog" {
			built.ServeHTTP(w, r)
			return
		}
		fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,"><body style="margin:0;height:300vh">
			<iframe src="./#/ring?embed=1" width="560" height="315" style="border:0"></iframe>`)
	}))
	v.Visit(v.base + "blog")
	const inside = "frames[0].document.querySelector"
	v.Wait(inside + `("main")?.dataset.state === "playing"`)
	v.Run(inside + `("[data-piece]").focus()`)
	for _, key := range []string{"ArrowDown", "ArrowDown", "ArrowUp", "Enter"} {
		v.Press(key, key, 0)
	}
	v.Run(inside + `("#hint").focus()`)
	v.Press("ArrowDown", "ArrowDown", 0)
	v.Run(inside + `("#embedded-help").click()`)
	v.Wait(inside + `("#guide-text").checkVisibility() && ` + inside + `("#guide-text").textContent.includes("handkerchief")`)
	v.holds("the host has not scrolled", "scrollY === 0")
}

func TestTheListOfKeysLeavesOutWhatIsHidden(t *testing.T) {
	const keys = `[...document.querySelectorAll("#key-list kbd")].filter(key => getComputedStyle(key.parentNode).display !== "none").map(key => key.textContent)`
	v := open(t, "#/frogs")
	v.holds("H, W and C are listed", `["Z", "H", "W", "C"].every(key => `+keys+`.includes(key))`)
	v.follow("#/frogs?answers=0").holds("only Z is left", `["Z", "H", "W", "C"].filter(key => `+keys+`.includes(key)).join() === "Z"`)
}
