//go:build !js

package e2e

import (
	"context"
	"net/http"
	"testing"

	"hopdropflip/web/internal/browser"
)

const foreAndAft = "#/frogs?board=LLLxx/LLLxx/LL_RR/xxRRR/xxRRR"

func TestABoardIsPlayedWhileItsTableIsOnItsWay(t *testing.T) {
	held, release := context.WithCancel(t.Context())
	defer release()
	v := arrive(t)
	v.expectErrors = true // the gate refuses the service worker
	v.base = host(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if isFile(r.URL.Path, "worker.wasm") {
			<-held.Done()
		}
		new(gate).ServeHTTP(w, r)
	}))
	v.Resize(360, 640, 1, true)
	v.BeforeScripts(countReports)
	v.load(foreAndAft)

	x, y := v.Centre(browser.Piece(12))
	_, landing := v.Centre(browser.Piece(9))
	v.Swipe(x, y, 0, landing-y)
	v.is("playing LLLxx/LLLxx/LLRRR/xx_RR/xxRRR 1").holds("a pull straight up does not scroll", "scrollY === 0")
	v.Tap("#hint")
	v.says("#status", "One moment").holds("the bar shows", `document.querySelector("#study").offsetWidth > 0`)

	release()
	v.says("#status", "44 to go").says("#best", "46").holds("the worker did it", "reports > 0")
}

func TestATableWithoutItsWorker(t *testing.T) {
	var server gate
	server.broken.Store(true)
	v := arrive(t)
	v.base, v.expectErrors = host(t, &server), true
	v.BeforeScripts(countReports)
	v.load(foreAndAft+"&embed=1").says("#best", "46").holds("the page did it", "reports === 0")
}
