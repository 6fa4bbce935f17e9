//go:build !js

package e2e

import (
	"fmt"
	"testing"

	"hopdropflip/web/internal/browser"
)

const noDialog = `!document.querySelector("dialog[open]")`

func levelButton(name string) string { return "#map [data-do=level][data-arg=" + name + "]" }

// level picks one from the map.
func (v *visitor) level(name string) *visitor {
	v.Helper()
	v.Click("#level")
	v.Click(levelButton(name))
	return v
}

// setUp opens the map at "Your own".
func (v *visitor) setUp() *visitor {
	v.Helper()
	if browser.Eval[bool](v.Tab, noDialog) {
		v.Click("#level")
	}
	if !browser.Eval[bool](v.Tab, browser.Element("#setup")+".open") {
		v.Click("#setup summary")
	}
	return v
}

// setting presses a control in Settings, and closes them.
func (v *visitor) setting(selector string) *visitor {
	v.Helper()
	v.Click("#open-settings")
	v.Click(selector)
	return v.closeDialog()
}

func (v *visitor) closeDialog() *visitor {
	v.Helper()
	v.Click("dialog[open] .heading [data-do=close]")
	v.Wait(noDialog)
	return v
}

func TestBackClosesShareAndKnowsWhatTheAddressDoesNotSay(t *testing.T) {
	v := open(t, "#/frogs?left=1&right=1").press(1)
	v.Click("#hint")
	v.Wait(`history.state && location.hash.includes("moves=1")`)
	v.reload().says("#standing", "With help").Click("#tab-ring")
	v.Click("[data-do=share]")
	v.Run("history.back()")
	v.is("playing _LR 1").holds("Back has closed Share", noDialog)
	v.press(3, 2).says("#result", "Solved with help").Click("#tab-ring")

	v.setting("#reset").Run("history.back()")
	v.is("playing L_R 0").holds("no move of the pupil before is left",
		`document.querySelector("#timeline").max === "0" && document.querySelector("#standing").hidden`)
}

func TestADoubleTapPressesNothingElse(t *testing.T) {
	v := arrive(t)
	v.Resize(360, 640, 1, true)
	v.load("#/sandglass?order=3,1,2&goal=slow")
	// This listens after the page, which stops what it ignores.
	v.Run(`addEventListener("click", event => pressed.push([event.target.closest("button") ?? []].flat().map(e => e.id || e.dataset.do)), {capture: true})`)
	doubleTap := func(selector, action string) {
		t.Helper()
		v.Run("pressed = []")
		v.DoubleTap(selector)
		v.Wait("pressed.length > 0")
		v.Centre("#stage") // a frame later, the second tap has come too
		v.holds(selector+" is pressed alone", fmt.Sprintf("[...new Set(pressed.flat())].join() === %q", action))
	}
	v.Run(`pressed = []; document.querySelector("#run").click()`)
	v.says("#rescue", "Rearrange")
	doubleTap("#rescue", "rescue")
	v.is("playing 3,1,2 0")

	v.follow("#/frogs?left=1&right=1").press(1, 3, 2).says("#result", "Next level")
	doubleTap("#result [data-primary]", "level")
	v.is("playing LL_RR 0").holds("no dialog has opened", noDialog)

	// Every seat of the ring is a move, so aim where a level lies over one.
	v.follow("#/ring").is("playing 1,2,3,4,5,6,7,8 0").Tap("#level")
	v.Centre(levelButton("classic"))
	covering := browser.Eval[string](v.Tab, `[...document.querySelectorAll("#map [data-do=level]")].find(level => {
		const r = level.getBoundingClientRect(), x = r.x + r.width / 2, y = r.y + r.height / 2;
		return [...document.querySelectorAll("[data-piece]")].map(seat => seat.getBoundingClientRect()).some(s => s.left < x && x < s.right && s.top < y && y < s.bottom);
	})?.dataset.arg ?? "classic"`)
	doubleTap(levelButton(covering), "level")
	v.WaitFor("cost", "0")
}

func TestTheFocusIsNeverDropped(t *testing.T) {
	v := arrive(t)
	v.Resize(360, 640, 1, false)
	v.load("#/frogs?left=1&right=1")
	keepsFocus := func(after string) {
		t.Helper()
		v.Centre("#stage") // a browser drops the focus of a hidden element at the next frame
		v.holds("the focus after "+after, `(e => e !== document.body && e.checkVisibility({visibilityProperty: true}))(document.activeElement)`)
	}
	enter := func(selector string) {
		t.Helper()
		v.Wait(fmt.Sprintf(`(e => (e?.focus(), e === document.activeElement))(%s)`, browser.Element(selector)))
		v.Press("Enter", "Enter", 0)
		keepsFocus(selector)
	}
	v.press(1).Click("#undo")
	enter("#redo")
	v.press(3, 2)
	enter("#result [data-primary]")
	v.is("playing LL_RR 0").press(2, 1).Click("#hint")
	enter("#rescue")
	v.is("playing L_LRR 1").follow("#/frogs?left=2&right=2&moves=4")
	enter("#unhide")
	v.is("playing L_LRR 1").Run(`document.querySelector("#watch").click(); document.querySelector("#speed").focus()`)
	v.holds("the list of speeds has the focus", `document.activeElement.id === "speed"`)
	v.Choose("#speed", "16")
	v.says("#result", "with help")
	keepsFocus("Watch")

	v.Click("#level")
	enter(levelButton("classic"))
	enter("#invitation")
	enter("#learn-show")
	enter("#learn-leave")
	v.follow("#/ring?learn=exchange").Type("#learn-answer", "32")
	enter("#learn-answer")
	v.says("#learn-reply", "Right!")
}
