//go:build !js

package e2e

import (
	"net/http"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"hopdropflip/web/internal/browser"
)

// Scripts that say where start-up has got to.
const (
	compiled    = "window.hopDropFlip?.module?.then(() => true)"
	offersRetry = `document.querySelector("main")?.dataset.state === "error" && document.querySelector("#retry").checkVisibility()`
)

func TestALateFileStillEndsInPlay(t *testing.T) {
	needBrowser(t)
	for _, file := range []string{"loader.js", "messages.js", "page.css", "frame.html", "wasm_exec.js", "app.wasm", "still.jpg", "latin.ttf"} {
		t.Run(file, func(t *testing.T) {
			v, server := passBy(t), hold(t, file)
			v.Visit(host(t, server) + "#/frogs?moves=3")
			server.awaitRequest(t)
			// All else overtakes it, but for the two files that the download comes from.
			if file != "loader.js" && file != "app.wasm" {
				v.Wait(compiled)
			}
			if file == "messages.js" || file == "page.css" {
				v.Wait("frames[0]?.Go")
				v.holds("the program waits", "!hopDropFlip.run")
			}
			server.release()
			v.is("playing LL_LRRR 1").Ready()
			v.showsFrogs()
		})
	}
}

func TestALostFileEndsInPlayOrInRetry(t *testing.T) {
	needBrowser(t)
	for file, needed := range map[string]bool{
		"loader.js": true, "messages.js": true, "page.css": true, "frame.html": true, "wasm_exec.js": true, "app.wasm": true,
		"still.jpg": false, "latin.ttf": false,
	} {
		t.Run(file, func(t *testing.T) {
			v, server := passBy(t), new(changing).become(without(t, file))
			v.expectErrors = true
			v.Visit(host(t, server) + "#/frogs?moves=3&lang=ko")
			if needed {
				v.says(alert, "내려받지 못했").says("#retry", "다시 시도").Wait(offersRetry)
				v.holds("Retry is in view", `document.querySelector("#retry").getBoundingClientRect().bottom <= innerHeight`)
				server.become(built)
				v.Click("#retry")
			}
			v.is("playing LL_LRRR 1")
		})
	}
}

func TestAStalledFileEndsInRetry(t *testing.T) {
	needBrowser(t)
	impatient := editing(t, "loader.js", "stallMilliseconds=3e4", "stallMilliseconds=1e3")
	for _, file := range []string{"messages.js", "page.css", "wasm_exec.js", "app.wasm"} {
		t.Run(file, func(t *testing.T) {
			v, stalling := passBy(t), hold(t, file)
			v.expectErrors = true
			v.Visit(host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				if isFile(r.URL.Path, file) {
					stalling.ServeHTTP(w, r)
				} else {
					impatient.ServeHTTP(w, r)
				}
			})))
			v.Wait(offersRetry)
			v.Centre("#retry") // which needs a painted frame
		})
	}
}

func TestItStartsOnASlowProcessor(t *testing.T) {
	v := arrive(t)
	browser.Call(v.Tab, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: 8})
	v.load("#/frogs?moves=3").is("playing LL_LRRR 1")
}

// A host may still send the policy of an earlier release, which has no hash.
func TestItStartsWhereTheInlineGuardIsRefused(t *testing.T) {
	v := passBy(t)
	v.base, v.expectErrors = host(t, editing(t, "index.html", "'sha256-", "'sha256-X"))+"index.html", true
	v.load("#/frogs?moves=3").is("playing LL_LRRR 1")
}

func TestPressesWhileLoadingMeanWhatTheyMeanAfterwards(t *testing.T) {
	v, server := passBy(t), hold(t, "app.wasm")
	v.Visit(host(t, server) + "#/frogs?moves=3,5")
	server.awaitRequest(t)
	v.Click("#tab-ring")
	v.setting("#language")
	v.Choose("#theme", "dark")
	const chosen = `(root => root.dataset.puzzle === "ring" && root.lang === "ko" && root.dataset.theme === "dark")(document.documentElement)
		&& document.querySelector("#tab-ring").ariaSelected === "true" && document.querySelector("#language").lang === "en"
		&& document.querySelector("#tab-ring").textContent.includes(hopDropFlipMessages["ring.tab"][1])`
	v.Wait(chosen + ` && document.querySelector("#still").currentSrc.includes("ring-dark")`)

	const helpIsOpen = `document.querySelector("dialog#help").open`
	v.Click("#keys")
	v.Wait(helpIsOpen)
	v.Click("dialog#help [data-do=close]")
	v.Wait("!" + helpIsOpen)
	v.Press("?", "Slash", 0)
	v.Wait(helpIsOpen)
	v.Press("Escape", "Escape", 0)
	v.Wait("!" + helpIsOpen)
	v.WaitFor("state", "loading")

	server.release()
	v.Ready()
	v.holds("the choices stand", chosen)
	v.holds("a dialog that was closed stays so", "!"+helpIsOpen)
	v.Click("#tab-frogs")
	v.is("playing LLRL_RR 2")
	v.reload().holds("the choices are remembered", `document.documentElement.lang === "ko" && document.documentElement.dataset.theme === "dark"`)
}
