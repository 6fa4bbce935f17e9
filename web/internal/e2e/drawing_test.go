//go:build !js

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"hopdropflip/web/internal/browser"
)

// Scripts about the scene's frame. countRuns is for BeforeScripts, and counts
// in each page's own window.
const (
	inScene     = `location.pathname.includes("/frame.")`
	countRuns   = `if (` + inScene + `) parent.runs = (parent.runs ?? 0) + 1;`
	loseContext = `frames[0].document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext()`
	isDrawn     = `document.documentElement.dataset.scene === "drawn"`
	isPlain     = `document.querySelector("main").dataset.plain`
)

// sabotage runs a statement before each call of a WebGL method, with the context as this.
func sabotage(method, statement string) string {
	return fmt.Sprintf(`if (%s) {
		const prototype = WebGL2RenderingContext.prototype, original = prototype.%s;
		prototype.%[2]s = function (...args) { %s; return original.apply(this, args); };
	}`, inScene, method, statement)
}

func (v *visitor) neverSays(text string) {
	v.Helper()
	if problems := strings.Join(v.Problems(), "\n"); strings.Contains(problems, text) {
		v.t.Errorf("the console says %q:\n%.2000s", text, problems)
	}
}

func TestItDrawsWhereGamepadsAreForbidden(t *testing.T) {
	v := passBy(t)
	v.base = host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Permissions-Policy", "gamepad=()")
		built.ServeHTTP(w, r)
	}))
	v.load("#/frogs").press(3).is("playing LL_LRRR 1").showsFrogs()
}

func TestALostContextKeepsTheHistoryTheCoachAndTheSpeed(t *testing.T) {
	v := arrive(t).inMotion()
	v.BeforeScripts(countRuns)
	v.load("#/frogs").press(3, 5).Choose("#speed", "4")
	v.Run(`document.querySelector("#coach").click(); document.querySelector("#restart").click()`)
	v.is("playing LLL_RRR 0").Click("#level")
	v.Run(loseContext)
	v.Wait("runs === 2 && " + isDrawn)
	v.holds("the map still has its levels", browser.Element(levelButton("classic")))
	v.closeDialog().Wait("!" + browser.Element(levelButton("classic")))
	v.showsFrogs()
	v.holds("the coach and the speed stay", `document.querySelector("#coach").ariaChecked === "true" && document.querySelector("#speed").value === "4"`)
	v.holds("one set of pieces", `document.querySelectorAll("[data-piece]").length === 7`)
	v.Click("#undo")
	v.is("playing LLRL_RR 2")
}

func TestAMapClosedDuringARestartOpensWithOneSetOfLevels(t *testing.T) {
	const levels = `document.querySelectorAll("#map [data-do=level]").length`
	v := arrive(t)
	v.BeforeScripts(countRuns)
	v.load("#/frogs").Click("#level")
	want := browser.Eval[int](v.Tab, levels)
	v.Run(loseContext + `; new Promise(done => new MutationObserver((_, observer) => {
		observer.disconnect();
		done(document.querySelector("#map").close());
	}).observe(document.documentElement, {attributeFilter: ["data-scene"]}))`)
	v.Wait("runs === 2 && " + isDrawn)
	v.Click("#level")
	if got := browser.Eval[int](v.Tab, levels); got != want || want == 0 {
		t.Errorf("the map has %d levels, and had %d", got, want)
	}
}

func TestAPressDuringARestartIsNotLost(t *testing.T) {
	v := arrive(t).inMotion().load("#/frogs")
	v.Run(loseContext + `; new Promise(done => new MutationObserver((_, observer) => {
		observer.disconnect();
		done(document.querySelector('[data-piece="3"]').click());
	}).observe(document.documentElement, {attributeFilter: ["data-scene"]}))`)
	v.is("playing LL_LRRR 1")
}

func TestALinkFollowedDuringARestartOpens(t *testing.T) {
	v := open(t, "#/frogs").press(3)
	v.Run(loseContext + `; new Promise(done => new MutationObserver((_, observer) => {
		observer.disconnect();
		done(void (location.hash = "#/ring?people=3"));
	}).observe(document.documentElement, {attributeFilter: ["data-scene"]}))`)
	v.is("playing 1,2,3 0").Click("#tab-frogs")
	v.is("playing LL_LRRR 1")
}

func TestAPressThatSpansARestartIsNotLost(t *testing.T) {
	v := arrive(t)
	v.BeforeScripts(countRuns)
	v.load("#/frogs")
	for i, c := range []struct{ control, then string }{
		{`[data-piece="3"]`, `document.querySelector("main").dataset.position === "LL_LRRR"`},
		{`[data-do=puzzle][data-arg=sandglass]`, `location.hash.startsWith("#/sandglass")`},
	} {
		release := v.Hold(c.control)
		v.Run(loseContext)
		v.Wait(fmt.Sprintf("runs === %d && %s", i+2, isDrawn))
		release()
		v.Wait(c.then)
	}
}

func TestAContextLostInTheFirstFrameComesBack(t *testing.T) {
	v := arrive(t)
	v.expectErrors = true
	v.BeforeScripts(countRuns + sabotage("createTexture", `if (parent.runs === 1) this.getExtension("WEBGL_lose_context")?.loseContext()`))
	v.load("#/frogs").Wait("runs === 2 && " + isDrawn)
	v.press(3).is("playing LL_LRRR 1").showsFrogs()
	v.neverSays("already exited")
}

func TestAContextThatNeverLastsEndsOnThePlainPieces(t *testing.T) {
	v := arrive(t)
	v.expectErrors = true
	v.BeforeScripts(countRuns + sabotage("createTexture", `this.getExtension("WEBGL_lose_context")?.loseContext()`))
	v.load("#/frogs?left=1&right=1").Wait(isPlain)
	v.press(1, 3, 2).is("solved R_L 3").holds("restarts are few", "runs <= 8")
}

func TestThePlainPiecesStayUntilASceneIsDrawn(t *testing.T) {
	v := arrive(t)
	v.expectErrors = true
	v.BeforeScripts(countRuns + sabotage("createTexture", `this.getExtension("WEBGL_lose_context")?.loseContext()`))
	v.load("#/frogs").Wait(isPlain)
	// A press during each restart asks the next run to draw, until the loader gives up.
	v.Run(`new MutationObserver(() => {
		window.jumped ||= !` + isPlain + `;
		if (document.documentElement.dataset.scene === "restarting") document.querySelector('[data-piece="1"]').click();
	}).observe(document.documentElement, {subtree: true, attributeFilter: ["data-scene", "data-plain"]})`)
	v.press(3).Wait(`runs === 8 && document.documentElement.dataset.scene === "plain"`)
	v.holds("the pieces never moved", "!jumped")
}

func TestAPanicInDrawingEndsOnThePlainPieces(t *testing.T) {
	v := arrive(t).inMotion()
	v.expectErrors = true
	v.BeforeScripts(countRuns + sabotage("drawElements", `if (parent.broken) throw new Error("broken")`))
	v.load("#/frogs").press(3).Rest()
	v.Run("window.broken = true")
	v.press(5).Wait(isPlain)
	v.says(alert, "WebGL2").is("playing LLRL_RR 2").Click("#undo")
	v.is("playing LL_LRRR 1").holds("it restarted once", "runs === 2")
	v.neverSays("already exited")
}

func TestAProgramThatCannotRunStopsAndOffersRetry(t *testing.T) {
	v := arrive(t)
	v.expectErrors = true
	v.BeforeScripts(countRuns + `if (` + inScene + `) window.ResizeObserver = function () { throw new Error("broken") }`)
	v.Visit(v.base)
	v.says(alert, "stopped unexpectedly").Wait(offersRetry)
	v.holds("it tried twice, and nothing runs", "runs === 2 && frames.length === 0")
	v.neverSays("already exited")
}

// A small limit stands in for a huge screen, which takes minutes to draw in software.
func TestTheCanvasStaysWithinTheDevicesLimit(t *testing.T) {
	v := arrive(t)
	v.BeforeScripts(sabotage("getParameter", "if (args[0] === this.MAX_TEXTURE_SIZE) return 1100"))
	v.load("#/frogs").Resize(420, 720, 4, false)
	v.Wait(`frames[0].document.querySelector("canvas").width > 500`)
	v.showsFrogs()
	v.reload().showsFrogs()
	v.holds("the canvas is as large as it may be",
		`(c => Math.max(c.width, c.height))(frames[0].document.querySelector("canvas")) === 1016 && `+isDrawn)
}

func TestManyEmbedsComeToRest(t *testing.T) {
	const embeds, contexts = 4, 2
	v := arriveWith(t, browser.StartLight, fmt.Sprint("max-active-webgl-contexts=", contexts))
	v.base = host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/blog" {
			built.ServeHTTP(w, r)
			return
		}
		const embed = `<iframe src="./#/frogs?embed=1" allow="gamepad 'none'" style="display:block;width:360px;height:560px;margin-bottom:400px"></iframe>`
		fmt.Fprint(w, `<!doctype html><link rel="icon" href="data:,">`+strings.Repeat(embed, embeds))
	}))
	v.expectErrors = true // an eviction may come in the middle of a frame
	v.BeforeScripts(countRuns + `if (window === top) {
		window.all = () => Array.from(frames);
		window.drawn = page => page.document.documentElement.dataset.scene === "drawn";
		window.plain = page => page.document.querySelector("main").dataset.plain;
	}`)
	v.Visit(v.base + "blog")
	v.Wait(fmt.Sprintf(`all().filter(page => page.document.querySelector("main")?.dataset.state === "playing").length === %d && drawn(frames[0])`, embeds))
	v.holds("only the one in view draws, and none complains", `all().filter(drawn).length === 1 && !all().some(plain)`)

	for _, embed := range []int{1, 2, 0} {
		v.Run(fmt.Sprintf(`frames[%d].frameElement.scrollIntoView()`, embed))
		v.Wait(fmt.Sprintf(`drawn(frames[%d]) && all().filter(drawn).length <= %d`, embed, contexts))
	}

	// With all in view there are too few contexts, and those without show the plain pieces.
	v.Run(`for (const page of all()) page.frameElement.style.cssText = "position:fixed;top:0;width:360px;height:560px"`)
	v.Wait(fmt.Sprintf(`all().filter(drawn).length === %d && all().filter(plain).length === %d`, contexts, embeds-contexts))
	v.Run(`window.touched = all().find(plain); touched.document.querySelector('[data-piece="3"]').click()`)
	v.Wait(`drawn(touched) && !plain(touched) && touched.document.querySelector("main").dataset.position === "LL_LRRR"`)
	v.Wait(fmt.Sprintf(`all().filter(plain).length === %d`, embeds-contexts))
	v.holds("each eviction cost one restart", fmt.Sprintf(`all().reduce((sum, page) => sum + page.runs, 0) <= %d + 5`, embeds))
}
