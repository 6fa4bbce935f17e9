//go:build !js

package e2e

import (
	"net/http"
	"testing"

	"hopdropflip/web/internal/browser"
)

// quirks imitates Android, which says that printing is over before it renders the
// page; Safari, which does not focus a clicked button; and audio that has been suspended.
const quirks = `if (window === top) {
	window.print = () => {
		for (const event of ["beforeprint", "afterprint"]) dispatchEvent(new Event(event));
		window.printed = true;
	};
	addEventListener("mousedown", event => {
		if (!event.target.closest("button")) return;
		event.preventDefault();
		document.activeElement.blur();
	});
	window.tones = 0;
	window.audio = "suspended";
	Object.defineProperty(AudioContext.prototype, "state", {get: () => audio});
	AudioContext.prototype.resume = async () => {};
	OscillatorNode.prototype.start = () => { tones++ };
}`

func TestTheQuirksOfAndroidAndSafari(t *testing.T) {
	v := arrive(t)
	v.BeforeScripts(quirks)
	v.load("#/frogs?left=1&right=1")
	v.Run(browser.Element("#sound") + ".click()")
	v.press(1, 3).is("playing RL_ 2")
	v.holds("suspended audio is given no tone", "tones === 0")
	v.Run(`audio = "running"`)
	v.press(2).Wait("tones > 0 && !" + browser.Element("#result") + ".hidden")

	v.Click("#result [data-do=copy]")
	v.says("#result .copied", "Copied")
	v.Press("z", "KeyZ", 0)
	v.is("playing RL_ 2")

	v.follow("#/frogs?learn=proof").Click("[data-do=print][data-arg=worksheet]")
	v.Wait("window.printed")
	sheets := browser.Element("#paper") + ".children.length"
	v.holds("the sheet outlasts afterprint", sheets+" === 1")
	v.Press("Escape", "Escape", 0)
	v.holds("the next press clears it", sheets+" === 0")
}

func TestAGIFThatCannotBeFetchedSaysWhy(t *testing.T) {
	v, stalling := arrive(t), hold(t, "worker.wasm")
	v.expectErrors = true
	server := new(changing).become(built)
	v.base = host(t, server)
	// An embed installs no service worker, which would keep the page.
	v.load("#/frogs?moves=3&embed=1").Click("[data-do=share]")
	v.Click("#unfold-pictures")

	newRelease := editing(t, "index.html", `src="loader.`, `src="loader.new`)
	server.become(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isFile(r.URL.Path, "index.html") {
			newRelease.ServeHTTP(w, r)
		} else {
			http.NotFound(w, r)
		}
	}))
	v.Run(browser.Element("#share-game") + ".click()")
	v.says("#share-news", "Reload the page")

	server.become(stalling)
	v.Run(`const wait = setTimeout;
		window.setTimeout = (then, delay, ...more) => delay === 30000 && !window.stall ? (window.stall = then, 0) : wait(then, delay, ...more);
		document.querySelector("#share-game").click()`)
	stalling.awaitRequest(t)
	v.Run("stall()")
	v.says("#share-news", "could not be downloaded")
}

func TestSharePreviewsTheEmbedOnlyWhileItIsUnfolded(t *testing.T) {
	const preview = `document.querySelector("#share-preview iframe")`
	v := open(t, "#/frogs?left=1&right=1&moves=1,3,2&theme=dark")
	entries := browser.Eval[string](v.Tab, "String(history.length)")
	v.Click("[data-do=share]")
	v.holds("there is no frame yet", "!"+preview)
	v.Run(`for (const id of ["unfold-embed", "share-watch"]) document.getElementById(id).click()`)
	v.Run(preview + ".scrollIntoView()")
	v.Wait(preview + `.contentDocument.querySelector("[data-theme=light] #result:not([hidden]) [data-do=yourself]")`)
	v.holds("it has the snippet's size", preview+`.contentWindow.innerWidth === 720 && `+preview+`.contentWindow.innerHeight === 640`)
	v.Click("#share [data-do=close]")
	v.Wait("!" + preview + " && history.length === " + entries)
}
