//go:build !js

package e2e

import (
	"encoding/xml"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"hopdropflip/web/internal/browser"
)

func TestAHintAfterADetourAndARescue(t *testing.T) {
	v := open(t, "#/ring").press(1, 2, 1, 2)
	v.Click("#hint")
	v.says(status, "Drop behind seat 3").says(status, "71 to go").Click("[data-piece][data-hint]")
	v.WaitFor("cost", "50")

	v.follow("#/frogs").press(3, 2).holds("no spoiler", `document.querySelector("#rescue").hidden`)
	v.Click("#coach")
	v.says(status, "lost").holds("the blockers are marked",
		`(badge => badge.checkVisibility() && getComputedStyle(badge, "::after").content === '"!"')(document.querySelector("[data-blamed] .badge"))`)
	v.Click("#rescue")
	v.is("playing LL_LRRR 1").says(browser.Piece(5), "best")
}

func TestProgressSurvivesAReloadAndASecondTab(t *testing.T) {
	v := open(t, "")
	other := v.sibling().load("")
	other.level("pairs").Click("#hint")
	other.press(2, 4, 5, 3, 1, 2, 4, 3).WaitFor("state", "solved")

	v.Front()
	v.level("first").press(1, 3, 2).Click("#tab-ring")
	v.press(1, 3).Visit("about:blank")
	v.Wait(`!document.querySelector("main")`)
	v.load("").is("playing 0,2,1 8").Click("#tab-frogs")
	v.Click("#level")
	const stars = `["first", "pairs", "classic"].map(name => document.querySelectorAll("#map [data-arg=" + name + "] [data-won]").length).join()`
	v.holds("three stars, and one with help", stars+` === "3,1,0"`)
	v.closeDialog().setting("#reset").reload().Click("#level")
	v.holds("the map is there", browser.Element(levelButton("classic")))
	v.holds("no stars after a reset", stars+` === "0,0,0"`)

	v.closeDialog().Click("#open-settings")
	v.Click("[data-do=results]")
	v.Type("#results-name", "Mina")
	v.reload().Run(browser.Element("[data-do=results]") + ".click()")
	v.holds("a name outlasts a reload in the middle of typing", browser.Element("#results-name")+`.value === "Mina"`)
}

func TestATypedPosition(t *testing.T) {
	v := open(t, "#/sandglass").setUp()
	v.Type("#start", "{ 2, 3, 3 }")
	v.Press("Enter", "Enter", 0)
	v.says("#start-error", "3 is repeated").Type("#start", "[2;3;1]")
	v.Press("Enter", "Enter", 0)
	v.is("playing 2,3,1 0").holds("the map has closed", noDialog)
}

func TestAPictureIsSavedAndPrinted(t *testing.T) {
	v := arrive(t)
	v.BeforeScripts(catchFiles + `window.print = () => { window.printing = true }`)
	v.load("#/ring").Click("#why")
	var svg struct {
		Description string `xml:"desc"`
	}
	err := xml.NewDecoder(v.saved("[data-do=save-figure]", ".svg")).Decode(&svg)
	if err != nil || !strings.Contains(svg.Description, "96") {
		t.Errorf("the saved SVG says %q: %v", svg.Description, err)
	}
	v.Click("[data-do=print-figure]")
	v.Wait("window.printing")
	browser.Call(v.Tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	v.holds("the picture is printed alone", `printing && document.querySelector("#printed svg").checkVisibility() && !document.querySelector("main").checkVisibility()`)
	v.Run(`document.body.click(); dispatchEvent(new Event("beforeprint"))`)
	v.holds("the page prints without its controls", `document.querySelector("#stage").checkVisibility() && !document.querySelector("#moves").checkVisibility()`)
	v.Centre("#printed-scene")
	if coverage(v.Picture("#printed-scene"), trousers) == 0 {
		t.Error("the printed page has a hole where the board is")
	}
}

const blockStorage = `for (const name of ["localStorage", "sessionStorage", "caches"]) {
	Object.defineProperty(window, name, {get() { throw new DOMException("blocked", "SecurityError") }});
}`

func TestTheSnippetPlaysInAnotherOriginWithoutStorage(t *testing.T) {
	v := open(t, "#/frogs?left=1&right=1")
	v.Click("[data-do=share]")
	snippet := browser.Eval[string](v.Tab, `document.querySelector("#share-snippet").value`)

	// The blog cannot look into the frame, so the frame reports on itself.
	v.BeforeScripts(blockStorage + `if (parent === top && window !== top) setInterval(() => {
		const main = document.querySelector("main");
		const pieces = [...document.querySelectorAll("[data-piece]")].map(p => p.getBoundingClientRect()).map(r => [r.x + r.width / 2, r.y + r.height / 2]);
		const bare = !document.querySelector("header")?.checkVisibility() && document.documentElement.scrollHeight <= innerHeight;
		parent.postMessage({...main?.dataset, pieces, bare}, "*");
	}, 50)`)
	v.Visit(host(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><link rel="icon" href="data:,"><body style="margin:0"><script>onmessage = e => window.embedded = e.data</script>%s`, snippet)
	})))
	v.Wait(`embedded.state === "playing"`)
	v.holds("only the scene and its controls show, and they fit", "embedded.bare")
	entries, pieces := browser.Eval[int](v.Tab, "history.length"), browser.Eval[[][2]float64](v.Tab, "embedded.pieces")
	for _, piece := range []int{1, 3, 2} {
		v.ClickAt(pieces[piece-1][0], pieces[piece-1][1])
	}
	v.Wait(`embedded.state === "solved" && embedded.position === "R_L"`)
	v.holds("the blog's history is its own", fmt.Sprint("history.length === ", entries))
}
