//go:build !js

package e2e

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	windows "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"

	"hopdropflip/web/internal/browser"
)

func TestOfflineAfterOneVisitAndANewReleaseReplacesTheOldWhole(t *testing.T) {
	v := arriveWith(t, browser.Start)
	obstacles := func() []*page.InstallabilityError {
		all := browser.Call(v.Tab, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors
		// That is how each test gets storage of its own.
		return slices.DeleteFunc(all, func(e *page.InstallabilityError) bool { return e.ErrorID == "in-incognito" })
	}
	v.Visit(emptyPage)
	if len(obstacles()) == 0 {
		t.Error("this browser would install an empty page")
	}
	server := new(changing).become(built)
	v.base, v.expectErrors = host(t, server), true
	goOffline := func() {
		server.become(unreachable())
		browser.Call(v.Tab, network.ClearBrowserCache, cdp.Empty{})
	}
	v.load("").Wait("navigator.serviceWorker.controller")
	for _, obstacle := range obstacles() {
		t.Errorf("it cannot be installed: %s", obstacle.ErrorID)
	}
	goOffline()
	v.reload().press(3).is("playing LL_LRRR 1").showsFrogs()

	// The next release's wasm differs by an empty custom section named "v2".
	next := maps.Clone(sources)
	next["app.wasm"] = append(slices.Clone(next["app.wasm"]), 0, 3, 2, 'v', '2')
	const runsNext = `hopDropFlip.module.then(m => WebAssembly.Module.customSections(m, "v2").length === 1)`
	old := browser.Eval[string](v.Tab, "caches.keys().then(JSON.stringify)")
	release, err := next.Link()
	if err != nil {
		t.Fatal(err)
	}
	server.become(release)
	v.reload().Wait(runsNext)
	v.Wait("caches.keys().then(names => names.length === 1 && JSON.stringify(names) !== " + strconv.Quote(old) + " && !names[0].endsWith('download'))")
	goOffline()
	v.reload().is("playing LL_LRRR 1").Wait(runsNext)
}

func TestALessonWorksOfflineThoughItWasNeverOpened(t *testing.T) {
	v := arrive(t)
	server := new(changing).become(built)
	v.base, v.expectErrors = host(t, server), true
	v.load("").Wait("navigator.serviceWorker.controller")
	server.become(unreachable())
	browser.Call(v.Tab, network.ClearBrowserCache, cdp.Empty{})
	v.reload().follow("#/sandglass?learn=census&lang=ko").Click("[data-do=lesson-count]")
	v.says("#census-summary", "6055")
}

func TestOfflineOnAHostThatDropsHTMLEndings(t *testing.T) {
	v := arrive(t)
	short := strings.TrimSuffix(published(t, "frame.html"), ".html")
	server := new(changing).become(expecting(t, "frame.html", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path[1:] {
		case short + ".html":
			http.Redirect(w, r, subPath+"/"+short, http.StatusPermanentRedirect)
			return
		case short:
			r.URL.Path += ".html"
		}
		built.ServeHTTP(w, r)
	})))
	v.base, v.expectErrors = host(t, server), true
	v.load("").Wait("navigator.serviceWorker.controller")
	server.become(unreachable())
	v.reload().press(3).is("playing LL_LRRR 1")
}

func TestAHiddenTabPausesAutoPlay(t *testing.T) {
	v := arrive(t).inMotion().load("#/ring?people=24&watch=1").says("#watch", "Pause")
	window := browser.Call(v.Tab, windows.GetWindowForTarget, windows.GetWindowForTargetParams{}).WindowID
	for _, state := range []windows.WindowState{windows.WindowStateMinimized, windows.WindowStateNormal} {
		browser.Call(v.Tab, windows.SetWindowBounds, windows.SetWindowBoundsParams{WindowID: window, Bounds: &windows.Bounds{WindowState: state}})
		v.Wait("document.hidden === " + strconv.FormatBool(state == windows.WindowStateMinimized))
	}
	v.says("#watch", "Watch").says(status, "Paused")
}

func TestWithoutWebGLThePlainPiecesPlay(t *testing.T) {
	v := arriveWith(t, browser.StartLight, "disable-webgl", "disable-webgl2").load("#/frogs?left=1&right=1").says(alert, "WebGL2")
	v.holds("the pieces show their state", `getComputedStyle(document.querySelector("[data-piece]"), "::before").content.includes("L")`)
	v.Resize(600, 700, 1, false)
	v.press(1, 3, 2).is("solved R_L 3").Choose("#speed", "16")
	v.follow("#/ring?watch=1").is("solved 7,6,5,4,3,2,1,8 96")
}

func TestADamagedDownloadOffersRetry(t *testing.T) {
	needBrowser(t)
	for name, damage := range map[string]func(http.ResponseWriter, *http.Request, []byte){
		"cut off": func(w http.ResponseWriter, _ *http.Request, wasm []byte) {
			w.Header().Set("Content-Length", strconv.Itoa(len(wasm)))
			w.Write(wasm[:len(wasm)/2])
		},
		"cut short and cached": func(w http.ResponseWriter, _ *http.Request, wasm []byte) {
			w.Header().Set("Cache-Control", "max-age=31536000, immutable")
			w.Write(wasm[:len(wasm)/20])
		},
	} {
		t.Run(name, func(t *testing.T) {
			v, server := arrive(t), new(changing).become(except(t, "app.wasm", damage))
			v.expectErrors = true
			v.Visit(host(t, server) + "#/frogs?moves=3")
			v.says(alert, "could not be downloaded").WaitFor("state", "error")
			server.become(built)
			v.says("#retry", "Retry").Click("#retry")
			v.is("playing LL_LRRR 1")
		})
	}
}

func TestTheRulesShowWhileAWasmOfTheWrongTypeArrives(t *testing.T) {
	v, more := arrive(t), make(chan struct{})
	v.base = host(t, except(t, "app.wasm", func(w http.ResponseWriter, r *http.Request, wasm []byte) {
		if r.Method == http.MethodHead {
			return
		}
		w.Header().Set("Content-Type", "text/plain")
		for part := range slices.Chunk(wasm, len(wasm)/100) {
			select {
			case <-more:
				w.Write(part)
			case <-r.Context().Done():
			case <-t.Context().Done():
			}
		}
	}))
	v.Visit(v.base + "#/ring?lang=ko")
	v.says("#rules", "술래").WaitFor("state", "loading")
	v.holds("the title, the rules and the bar show",
		`["h1", "[data-for=ring]", "#download"].every(s => document.querySelector(s).checkVisibility({visibilityProperty: true}))`)
	for parts := 0; browser.Eval[float64](v.Tab, `document.querySelector("#download").value`) == 0; parts++ {
		if more <- struct{}{}; parts > 95 {
			t.Fatal("the bar does not move")
		}
		v.Run("new Promise(requestAnimationFrame)")
	}
	close(more)
	v.Ready()
}

func TestThePolicyHoldsOnAHostWithoutHeaders(t *testing.T) {
	v, dir := arrive(t), t.TempDir()
	if err := built.Write(dir); err != nil {
		t.Fatal(err)
	}
	var outside atomic.Int32
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { outside.Add(1) }))
	defer elsewhere.Close()
	v.base = host(t, http.FileServer(http.Dir(dir)))
	v.load("").press(3).is("playing LL_LRRR 1")
	if problems := v.Problems(); len(problems) > 0 {
		t.Errorf("the page breaks its own policy: %q", problems)
	}

	v.expectErrors = true
	v.Run(`document.head.append(Object.assign(document.createElement("script"), {textContent: "window.inline = true"}));
		fetch("` + elsewhere.URL + `", {mode: "no-cors"}).catch(() => {})`)
	if v.holds("inline scripts are refused", "!window.inline"); outside.Load() > 0 {
		t.Error("a request reached another origin")
	}
}
