//go:build !js

package e2e

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"hopdropflip/web/internal/browser"
)

func TestATooOldBrowserIsToldBeforeTheDownload(t *testing.T) {
	needBrowser(t)
	for name, old := range map[string]struct {
		host   http.Handler
		script string
	}{
		"Safari 15":                   {editing("index.html", strings.NewReplacer("'wasm-unsafe-eval'", "")), ""},
		"Chromium 99":                 {built, "delete AbortSignal.prototype.throwIfAborted"},
		"Firefox 114":                 {built, "delete Array.prototype.toSorted; CSS.supports = () => true"},
		"too old to parse the loader": {editing("loader.js", strings.NewReplacer("=>", "=>>")), "delete window.WebAssembly"},
	} {
		t.Run(name, func(t *testing.T) {
			v := arrive(t)
			v.expectErrors = true
			v.BeforeScripts(old.script)
			v.Visit(host(t, old.host) + "index.html")
			v.says(alert, "Safari 16, Firefox 115").WaitFor("state", "error")
			if slices.ContainsFunc(v.Requests(), func(url string) bool { return isFile(url, "app.wasm") }) {
				t.Error("it asked for the wasm")
			}
		})
	}
}

func TestTheOldestBrowsersPlayOnTheSameStage(t *testing.T) {
	const stageHeight = `document.querySelector("#stage").clientHeight`
	want := browser.Eval[int](open(t, "#/frogs").Tab, stageHeight)

	v := arrive(t)
	unknown := strings.NewReplacer("svh", "xvh", "dvh", "xvh", "cqi", "xqi", "@container", "@unknown", ":has(", ":unknown(", ` / ""`, ` // ""`)
	v.base = host(t, editing("page.css", unknown))
	v.BeforeScripts("delete window.DecompressionStream")
	v.load("#/frogs").press(3).is("playing LL_LRRR 1")
	if got := browser.Eval[int](v.Tab, stageHeight); got != want {
		t.Errorf("the stage is %d px high, want %d", got, want)
	}
	v.none("iOS would zoom in on these", `[...document.querySelectorAll("select, textarea, input:is([type=text], [type=number])")]
		.filter(field => parseFloat(getComputedStyle(field).fontSize) < 16).map(field => field.outerHTML.slice(0, 70))`)
}

func TestARefusedChangeOfAddressIsTriedAgain(t *testing.T) {
	v := arrive(t)
	v.BeforeScripts(`for (const method of ["pushState", "replaceState"]) {
		const original = history[method];
		history[method] = function (...args) {
			if (window.refusing) throw new DOMException("too many", "SecurityError");
			original.apply(this, args);
		};
	}`)
	v.load("#/frogs").Run("window.refusing = true; window.entries = history.length")
	v.press(3).is("playing LL_LRRR 1").Run("refusing = false")
	v.Wait(`location.hash.includes("moves=3") && history.length === entries`)

	v.Run("refusing = true")
	v.Click("#tab-ring")
	v.Run("refusing = false")
	v.Wait(`location.hash.startsWith("#/ring") && history.length === entries + 1`)
}
