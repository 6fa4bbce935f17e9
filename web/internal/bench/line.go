//go:build !js

package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"

	"github.com/chromedp/cdproto/network"

	"hopdropflip/web/internal/browser"
	"hopdropflip/web/internal/site"
)

// The slow line is Lighthouse's "slow 4G".
const (
	lineBitsPerSecond     = 1_600_000
	lineDelayMilliseconds = 150
)

// meteredHost serves an unpacked archive, and counts what it sends.
type meteredHost struct {
	files site.Site
	// brotli says whether it answers with the .br copies.
	brotli bool
	sent   atomic.Int64
}

type countingWriter struct {
	http.ResponseWriter
	count *atomic.Int64
}

func (w countingWriter) Write(content []byte) (int, error) {
	w.count.Add(int64(len(content)))
	return w.ResponseWriter.Write(content)
}

func (h *meteredHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, "/")
	if name == "" {
		name = "index.html"
	}
	files := h.files
	if packed, found := files[name+".br"]; found && h.brotli {
		w.Header().Set("Content-Encoding", "br")
		files = site.Site{"index.html": h.files["index.html"], name: packed}
	}
	files.ServeHTTP(countingWriter{w, &h.sent}, r)
}

// notePictured records the first frame that has both the still picture and the goal.
const notePictured = `requestAnimationFrame(function look() {
	const pictured = document.querySelector("#still")?.hidden === false && document.querySelector("#loading-goal").textContent;
	if (pictured) window.picturedAt = performance.now();
	else requestAnimationFrame(look);
});`

// wait times first visits on a slow line, from each kind of host.
func (b *bench) wait() {
	const rounds = 3
	fmt.Printf("\nA first visit at %.1f Mbit/s with %d ms of delay, median of %d\n", lineBitsPerSecond/1e6, lineDelayMilliseconds, rounds)
	for _, kind := range []struct {
		name   string
		brotli bool
	}{{"with brotli", true}, {"without compression", false}} {
		var pictured, playable, sent []float64
		for range rounds {
			times, bytes := b.visitSlowly(kind.brotli)
			pictured = append(pictured, times[0]/1000)
			playable = append(playable, times[1]/1000)
			sent = append(sent, float64(bytes))
		}
		fmt.Printf("  %-20s picture %.2f s, playable %.1f s; %.0f bytes until it works offline\n", kind.name, median(pictured), median(playable), median(sent))
	}
}

// visitSlowly returns the milliseconds to the picture and to the scene, and all that the host sent.
func (b *bench) visitSlowly(brotli bool) (times [2]float64, bytes int64) {
	host := &meteredHost{files: b.oursPacked(), brotli: brotli}
	server := httptest.NewServer(host)
	defer server.Close()
	tab := b.chromium.Open(b)
	defer tab.Close()
	tab.Resize(windowWidth, windowHeight, 1, false)
	tab.BeforeScripts(noteShown + notePictured)
	line := &network.Conditions{Latency: lineDelayMilliseconds, DownloadThroughput: lineBitsPerSecond / 8, UploadThroughput: -1}
	browser.Call(tab, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{MatchedNetworkConditions: []*network.Conditions{line}})
	tab.Visit(server.URL)
	tab.Wait("window.shownAt && " + offlineReady)
	return browser.Eval[[2]float64](tab, "[picturedAt, shownAt]"), host.sent.Load()
}
