//go:build !js

package e2e

import (
	"net/http"
	"testing"

	"hopdropflip/web/internal/browser"
)

func TestSharePreviewsTheEmbedOnlyWhileItIsUnfolded(t *testing.T) {
	const preview = `document.querySelector("#share-preview iframe")`
	v := arrive(t).inMotion().load("#/frogs?left=1&right=1&moves=1,3,2&theme=dark")
	entries := browser.Eval[string](v.Tab, "String(history.length)")
	v.Click("[data-do=share]")
	v.holds("there is no frame yet", "!"+preview)
	v.Run(`document.querySelector("#share-embed").style.marginTop = "200vh"`)
	v.Run(`for (const id of ["unfold-embed", "share-watch"]) document.getElementById(id).click()`)
	v.Wait(preview + `.contentDocument.querySelector("[data-state=playing] #watch[data-watching]")`)
	v.Run("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
	v.holds("it waits to be seen", preview+`.contentDocument.querySelector("[data-position=L_R]")`)
	v.Run(preview + ".scrollIntoView()")
	v.Wait(preview + `.contentDocument.querySelector("[data-theme=light] #result:not([hidden]) [data-do=yourself]")`)
	v.holds("it has the snippet's size", preview+`.contentWindow.innerWidth === 720 && `+preview+`.contentWindow.innerHeight === 640`)
	v.Click("#share [data-do=close]")
	v.Wait("!" + preview + " && history.length === " + entries)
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
