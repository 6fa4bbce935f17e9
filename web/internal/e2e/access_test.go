//go:build !js

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"

	"hopdropflip/game/playground"
	"hopdropflip/web/internal/browser"
)

func withAxe(t *testing.T) *visitor {
	needBrowser(t)
	axe, err := os.ReadFile(filepath.Join(root, ".ci/node_modules/axe-core/axe.min.js"))
	if err != nil && os.Getenv("CI") != "true" {
		t.Skip("axe-core is not installed; ./build.sh test installs it")
	} else if err != nil {
		t.Fatal(err)
	}
	v := arrive(t)
	v.Resize(1024, 640, 1, false)
	v.load("").Run(string(axe))
	return v
}

func (v *visitor) passesAxe(what string) {
	v.Helper()
	v.none(what, `axe.run({iframes: false, resultTypes: ["violations"], rules: {"target-size": {enabled: true}}})
		.then(r => r.violations.map(v => v.id + ": " + v.nodes.slice(0, 3).map(n => n.target + " " + n.failureSummary)))`)
}

func TestAxeFindsNothing(t *testing.T) {
	v := withAxe(t)
	v.Click("#coach")
	v.Run(`for (const panel of document.querySelectorAll("details")) panel.open = true`)
	for language, theme := range map[string]string{"en": "light", "ko": "dark"} {
		v.Choose("#theme", theme)
		for _, game := range []string{"frogs?moves=3,2,1,9", "sandglass?glasses=4&moves=1-4,t,t", "ring?people=3&moves=1,2,3&watch=1"} {
			v.follow("#/"+game+"&lang="+language).Choose("#speed", "16")
			v.Wait(`!document.querySelector("[data-watching]")`)
			v.Run("scrollTo(0, 0)")
			v.passesAxe(fmt.Sprint(game, " in ", language))
		}
		for _, dialog := range []string{"[data-do=share]", "#level", "#keys", "#open-settings", "[data-do=results]"} {
			v.Run(browser.Element(dialog) + ".click()")
			v.passesAxe(fmt.Sprint(dialog, " in ", language))
			v.Press("Escape", "Escape", 0)
		}
	}
	v.Resize(360, 640, 1, true)
	v.follow("#/sandglass?answers=0").passesAxe("on a phone, without answers")
	v.follow("#/ring?embed=1").passesAxe("embedded")
}

func TestAxeFindsNothingInAnyLesson(t *testing.T) {
	v := withAxe(t)
	for i, puzzle := range playground.Puzzles() {
		v.follow("#/" + puzzle.Name + "?lang=" + []string{"en", "ko"}[i%2]).Click("#invitation")
		steps := browser.Eval[[]string](v.Tab, `[...document.querySelector("#learn-steps").options].map(o => o.value)`)
		if len(steps) < 5 {
			t.Errorf("%s has the steps %q", puzzle.Name, steps)
		}
		for j, step := range steps {
			v.Choose("#theme", []string{"light", "dark"}[j%2])
			v.Choose("#learn-steps", step)
			if j%3 > 0 { // most figures are whole only once the answer is out
				v.Run(`document.querySelector("[data-do=show-answer]")?.click()`)
			}
			v.Run("scrollTo(0, 0)")
			v.passesAxe(puzzle.Name + ", step " + step)
		}
	}
}

func TestEverythingWorksByKeyboard(t *testing.T) {
	v := open(t, "")
	focus := func() string {
		return browser.Eval[string](v.Tab, `(e => e.dataset.piece ?? e.id)(document.activeElement)`)
	}
	key := func(names ...string) {
		for _, name := range names {
			v.Press(name, name, 0)
		}
	}
	for tabs := 0; focus() != "1"; tabs++ {
		if key("Tab"); tabs > 15 {
			t.Fatal("Tab does not reach the pieces")
		}
	}
	key("ArrowRight", "ArrowRight", "Enter", "End", "ArrowLeft", "ArrowLeft")
	v.is("playing LL_LRRR 1").holds("a visible focus with a name",
		`getComputedStyle(document.activeElement).outlineStyle === "solid" && document.activeElement.ariaLabel.startsWith("Stone 5: red frog, going left.")`)

	v.Press("z", "KeyW", 0)                         // AZERTY
	v.is("playing LLL_RRR 0").Press("ㅛ", "KeyY", 0) // Korean
	v.is("playing LL_LRRR 1").Press("h", "KeyH", 0)
	v.says(status, "13 to go").Press("w", "KeyW", 0)
	v.says("#watch", "Pause").Run(`document.querySelector("#speed").focus()`)
	v.Choose("#speed", "0.5")
	v.Press("w", "KeyW", 0) // a list leaves the letters to the game
	v.says("#watch", "Watch").Press("?", "KeyM", 0)
	v.Wait(browser.Element("dialog#help") + ".open")
	key("Escape")
	v.Wait(noDialog)
	v.Press("z", "KeyZ", 0)
	v.says(status, "Undone")

	for tabs := 0; focus() != "tab-frogs"; tabs++ {
		if key("Tab"); tabs > 60 {
			t.Fatal("Tab never comes round to the top again")
		}
	}
	key("ArrowRight")
	v.is("playing 1,2,3 0").holds("the tab has the focus", `document.activeElement.id === "tab-ring"`)
}

// cramped lists what is wrong with the layout, given the least size of a piece.
const cramped = `(least => {
	const faults = [], box = e => e.getBoundingClientRect();
	if (document.documentElement.scrollWidth > %d) faults.push("the page scrolls sideways");
	for (const e of document.querySelectorAll("#aim, #stage, #status, #moves button, #controls button")) {
		if (box(e).top < 0 || box(e).bottom > innerHeight) faults.push(e.id + " is out of view");
	}
	for (const e of document.querySelectorAll("button, select, input, summary, a, [role=button]")) {
		const size = Math.min(box(e).width, box(e).height), needed = e.dataset.piece ? least : e.closest("svg") ? 24 : 44;
		if (e.checkVisibility() && size < needed - 0.05) faults.push(e.outerHTML.slice(0, 70) + " is " + size + " px");
		if (e.matches("#moves button") && box(e).height > 90) faults.push(e.id + " is stretched");
		if (e.matches("#game button:not([data-piece], #controls *), header button") && e.scrollWidth > e.clientWidth) faults.push(e.id + " overflows");
	}
	const timeline = document.querySelector("#timeline");
	if (timeline.checkVisibility() && box(timeline).width < 120) faults.push("the timeline is " + box(timeline).width + " px wide");
	const aim = document.querySelector("#aim");
	if (aim.scrollHeight > aim.clientHeight + 3) faults.push("the goal overflows");
	return faults;
})(%d)`

// cutOff lists what an embedded game does not show whole.
const cutOff = `[...document.querySelectorAll("#aim, #status, #game button:not([data-piece]), #game select, #timeline")].flatMap(e => {
	if (!e.checkVisibility()) return [];
	const box = e.getBoundingClientRect();
	if (box.top < -1 || box.bottom > innerHeight + 1 || box.right > innerWidth) return [e.id + " is cut off"];
	const label = e.matches("#moves button") && e.querySelector("span:last-child").getBoundingClientRect();
	return label && Math.min(label.left - box.left, box.right - label.right) < 3 ? [e.id + " touches its border"] : [];
})`

func TestEveryScreenHoldsTheSceneAndItsControls(t *testing.T) {
	v := open(t, "")
	v.Run(`for (const panel of document.querySelectorAll("details")) panel.open = true`)
	check := func(game string, screen [2]int, least int) {
		v.follow("#/" + game).Run("scrollTo(0, 0)")
		v.Wait(`frames[0].document.querySelector("canvas").width === document.querySelector("#scene").clientWidth`)
		v.none(fmt.Sprint(game, " on ", screen), fmt.Sprintf(cramped, screen[0], least))
	}
	for _, screen := range [][2]int{{360, 640}, {390, 844}, {640, 360}, {844, 390}, {700, 900}, {1000, 700}, {1280, 1024}, {1920, 1080}} {
		v.Resize(screen[0], screen[1], 1, screen[0] < 1000)
		for game, least := range map[string]int{
			"frogs?lang=en": 44, "ring?lang=ko&moves=1": 44, "sandglass?lang=en": 44,
			"frogs?left=12&right=12&lang=ko": 24, "ring?people=24&lang=en": 24, "sandglass?glasses=10&lang=ko&moves=1-2": 24,
		} {
			check(game, screen, least)
		}
	}
	v.Resize(320, 600, 1, true)
	check("frogs?lang=en", [2]int{320, 600}, 24)
	check("frogs?lang=ko", [2]int{320, 600}, 24)
	v.Resize(568, 320, 1, true)
	check("ring", [2]int{568, 320}, 24)
	for _, frame := range [][2]int{{360, 560}, {560, 315}, {640, 480}, {800, 450}, {720, 640}, {1200, 700}} {
		v.Resize(frame[0], frame[1], 1, false)
		check("sandglass?embed=1", frame, 24)
		v.follow("#/sandglass?embed=1&moves=t").Click("#hint")
		v.none(fmt.Sprint("a lost game embedded in ", frame), cutOff)
	}
}

func TestThePictureStaysSharpAndThePageScrollsOverIt(t *testing.T) {
	v := arrive(t)
	v.Resize(360, 640, 2, true)
	v.load("")
	for _, screen := range []struct {
		width, height int
		scale         float64
	}{{360, 640, 2}, {360, 640, 3}, {640, 360, 3}, {640, 360, 1}, {360, 640, 1.5}} {
		v.Resize(screen.width, screen.height, screen.scale, true)
		v.Wait(fmt.Sprintf(`(c => innerWidth === %d && Math.abs(c.width - c.clientWidth * %[2]v) <= 1 && Math.abs(c.height - c.clientHeight * %[2]v) <= 1)
			(frames[0].document.querySelector("canvas"))`, screen.width, screen.scale))
		v.showsFrogs()
	}
	v.Rest()
	v.Run(`frames[0].dispatchEvent(new Event("resize"))`)
	v.holds("a resize to the same size leaves the canvas alone", `(c => Math.abs(c.width - c.clientWidth * 1.5) <= 1)(frames[0].document.querySelector("canvas"))`)
	v.showsFrogs()
	x, y := v.Centre(browser.Piece(2))
	browser.Call(v.Tab, input.SynthesizeScrollGesture, input.SynthesizeScrollGestureParams{X: x, Y: y, YDistance: -120})
	v.Wait("scrollY > 50")
	v.is("playing LLL_RRR 0").holds("pinching is allowed",
		`!/scalable|maximum/.test(document.querySelector("[name=viewport]").content) && getComputedStyle(document.querySelector("[data-piece]")).touchAction === "manipulation"`)
}

func TestThemeMotionAndLanguageFollowTheSystemAndCanBeChosen(t *testing.T) {
	v := arrive(t).inMotion()
	v.BeforeScripts(browser.HoldClock)
	browser.Call(v.Tab, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "test", AcceptLanguage: "ko-KR,ko,en"})
	v.load("").says("#rules", "고집센 개구리").press(4).says(status, "4번 돌은 비어 있어요").setting("#language")
	v.says(status, "Stone 4 is empty").says("#rules", "Stubborn frogs")

	dark := func() float64 {
		v.Advance(1000)
		return share(v.scene(), func(_, _, r, g, b int) bool { return r+g+b < 330 })
	}
	day := dark()
	v.Prefer("prefers-color-scheme", "dark")
	v.Wait(`document.documentElement.dataset.theme === "dark"`)
	night := dark()
	v.Choose("#theme", "light")
	if chosen := dark(); day > 0.2 || night < 0.7 || chosen != day {
		t.Errorf("dark parts of the scene: %.2f by day, %.2f by night, %.2f with light chosen", day, night, chosen)
	}

	v.Prefer("prefers-reduced-motion", "reduce")
	v.reload().says("#rules", "Stubborn frogs").press(3).Advance(200)
	early := v.scene()
	if v.Advance(2000); difference(early, v.scene()) > 0 {
		t.Error("the frog moves in spite of reduced motion")
	}
}
