//go:build !js

package e2e

import (
	"bytes"
	"net/http"
	"slices"
	"testing"

	"hopdropflip/web/internal/browser"
)

func TestATooOldBrowserIsToldBeforeTheDownload(t *testing.T) {
	needBrowser(t)
	for name, old := range map[string]struct {
		// edit is a file, a text in it and its replacement.
		edit   []string
		script string
	}{
		"Safari 15":                   {[]string{"index.html", "'wasm-unsafe-eval'", ""}, ""},
		"Chromium 99":                 {nil, "delete AbortSignal.prototype.throwIfAborted"},
		"Firefox 114":                 {nil, "delete Array.prototype.toSorted; CSS.supports = () => true"},
		"too old to parse the loader": {[]string{"loader.js", "=>", "=>>"}, "delete window.WebAssembly"},
	} {
		t.Run(name, func(t *testing.T) {
			v := arrive(t)
			v.expectErrors = true
			v.BeforeScripts(old.script)
			var server http.Handler = built
			if old.edit != nil {
				server = editing(t, old.edit[0], old.edit[1:]...)
			}
			v.Visit(host(t, server) + "index.html")
			v.says(alert, "Safari 16, Firefox 115").WaitFor("state", "error")
			if slices.ContainsFunc(v.Requests(), func(url string) bool { return isFile(url, "app.wasm") }) {
				t.Error("it asked for the wasm")
			}
		})
	}
}

func TestTheOldestBrowsersPlayOnTheSameStage(t *testing.T) {
	const stageHeight = `document.querySelector("#stage").clientHeight`
	v := open(t, "#/frogs")
	want := browser.Eval[int](v.Tab, stageHeight)

	v.base = host(t, editing(t, "page.css", "svh", "xvh", "cqi", "xqi"))
	for _, newer := range []string{"dvh", "@container", ":has(", ` / ""`} {
		if bytes.Contains(built[published(t, "page.css")], []byte(newer)) {
			t.Errorf("the style sheet now has %q, which this test must make unknown too", newer)
		}
	}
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
