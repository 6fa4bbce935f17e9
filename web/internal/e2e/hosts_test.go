//go:build !js

package e2e

import (
	"net/http"
	"path"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"

	"hopdropflip/web/internal/browser"
)

func TestEveryHostSendsTheWasmOnceAndPacked(t *testing.T) {
	needBrowser(t)
	for name, c := range map[string]struct {
		host   http.Handler
		ending string
	}{
		"no compression":           {built, ".gz"},
		"compression":              {encoding(".wasm"), ".wasm"},
		"an encoding on .gz files": {encoding(".gz"), ".gz"},
	} {
		t.Run(name, func(t *testing.T) {
			v, server := arrive(t), &meter{host: c.host}
			v.base = host(t, server)
			v.load("#/frogs?lang=ko").Wait("navigator.serviceWorker.controller")
			downloads := server.sent("app.wasm")
			if len(downloads) != 1 || path.Ext(downloads[0]) != c.ending {
				t.Errorf("the page fetched %v", downloads)
			}

			// Any reply shows that the worker's wasm runs.
			v.Run(`new Promise((replied, failed) => Object.assign(hopDropFlip.run.worker("search"), {onmessage: () => replied(), onerror: failed}))`)
			if downloads := server.sent("worker.wasm"); len(downloads) != 1 || path.Ext(downloads[0]) != c.ending {
				t.Errorf("the worker fetched %v", downloads)
			}
		})
	}
}

func TestAHostThatRefusesTheCopyStillPlays(t *testing.T) {
	v := arrive(t)
	v.expectErrors = true
	v.base = host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodHead || path.Ext(r.URL.Path) == ".gz" {
			http.Error(w, "refused", http.StatusForbidden)
			return
		}
		built.ServeHTTP(w, r)
	}))
	v.load("#/frogs").is("playing LLL_RRR 0")
}

func TestOfflineOnAHostWithoutADirectoryIndex(t *testing.T) {
	v := arrive(t)
	server := new(changing).become(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/" {
			http.NotFound(w, r)
			return
		}
		built.ServeHTTP(w, r)
	}))
	v.base, v.expectErrors = host(t, server), true
	v.load("index.html").Wait("navigator.serviceWorker.controller && caches.keys().then(names => names.length === 1)")
	installed := browser.Eval[string](v.Tab, `fetch("manifest.webmanifest").then(r => r.json()).then(m => new URL(m.start_url, location).href)`)
	if answer, err := http.Head(installed); err != nil || answer.StatusCode != http.StatusOK {
		t.Errorf("the installed app starts at %s, which the host lacks", installed)
	}

	server.become(unreachable())
	browser.Call(v.Tab, network.ClearBrowserCache, cdp.Empty{})
	v.Visit(v.base + "licences.txt")
	v.says("body", "work of others").Visit(installed + "#/frogs?moves=3")
	v.is("playing LL_LRRR 1")
}

func TestAFailedInstallLeavesNoCaches(t *testing.T) {
	needBrowser(t)
	for _, file := range []string{"sw.js", "licences.txt"} {
		t.Run(file, func(t *testing.T) {
			v, server := arrive(t), hold(t, file)
			v.expectErrors = true
			v.base = host(t, except(t, file, func(w http.ResponseWriter, r *http.Request, _ []byte) {
				server.noteAsked()
				http.NotFound(w, r)
			}))
			v.load("")
			server.awaitRequest(t) // by which time the wasm has been stored
			v.Wait("caches.keys().then(names => names.length === 0)")
		})
	}
}
