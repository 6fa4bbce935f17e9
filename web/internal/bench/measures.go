//go:build !js

package main

import (
	"cmp"
	"fmt"
	"net/http/httptest"
	"slices"
	"strings"
	"time"

	"hopdropflip/web/internal/browser"
	"hopdropflip/web/internal/site"
)

// planBestMoves starts Watch and pauses it, which leaves the best moves on the timeline.
const planBestMoves = `for (const _ of ["Watch", "Pause"]) document.querySelector("#watch").click()`

const offlineReady = "navigator.serviceWorker.controller"

// start times first visits, taking turns so that noise hits both alike.
func (b *bench) start() {
	const rounds = 11
	fmt.Printf("\nTime to the first scene, median of %d first visits\n", rounds)
	shownAt := func(tab *browser.Tab) float64 {
		defer tab.Close()
		return browser.Eval[float64](tab, "shownAt")
	}
	var ours, sameWindow, sameCanvas []float64
	for range rounds {
		sameWindow = append(sameWindow, shownAt(b.open(b.bareAt, windowWidth, windowHeight, "")))
		ours = append(ours, shownAt(b.openOurs("", "")))
		sameCanvas = append(sameCanvas, shownAt(b.openBare("")))
	}
	fmt.Printf("  page %.0f ms\n", median(ours))
	fmt.Printf("  bare in the same window %.0f ms: ratio %.2f\n", median(sameWindow), median(ours)/median(sameWindow))
	fmt.Printf("  bare on the same canvas %.0f ms: ratio %.2f\n", median(sameCanvas), median(ours)/median(sameCanvas))
}

func frameRate(tab *browser.Tab) float64 {
	defer tab.Close()
	return browser.Eval[float64](tab, `(async () => {
		const pause = ms => new Promise(resolve => setTimeout(resolve, ms));
		await pause(1500);
		const frames = drawn, began = performance.now();
		await pause(4000);
		return (drawn - frames) * 1000 / (performance.now() - began);
	})()`)
}

func (b *bench) frames() {
	const rounds = 3
	fmt.Printf("\nFrames drawn a second during auto-play, median of %d\n", rounds)
	for _, game := range []string{"frogs?left=12&right=12", "ring?people=24", "sandglass?glasses=10&goal=longest"} {
		var ours, bare []float64
		for range rounds {
			bare = append(bare, frameRate(b.openBare(browser.CountFrames)))
			tab := b.openOurs("#/"+game, browser.CountFrames)
			tab.Wait(offlineReady)
			// The sandglasses' swaps come first, and are easier to draw than their turns.
			tab.Run(planBestMoves)
			for range 9 {
				tab.Run(browser.Element("#redo") + ".click()")
			}
			tab.Click("#watch")
			ours = append(ours, frameRate(tab))
		}
		fmt.Printf("  %-36s page %.1f, bare %.1f: ratio %.2f\n", game, median(ours), median(bare), median(ours)/median(bare))
	}
}

func (b *bench) rest() {
	const settle, span = 6 * time.Second, 10 * time.Second
	tab := b.openOurs("", browser.CountFrames)
	defer tab.Close()
	tab.Wait(offlineReady)
	tab.Click(browser.Piece(3))
	time.Sleep(settle)
	frames := browser.Eval[int](tab, "drawn")
	before := b.cpuSeconds()
	time.Sleep(span)
	used := 0.0
	for id, seconds := range b.cpuSeconds() {
		used += seconds - before[id]
	}
	fmt.Printf("\nAt rest for %v\n  %d frames drawn; all the browser's processes use %.1f%% of a core\n",
		span, browser.Eval[int](tab, "drawn")-frames, 100*used/span.Seconds())
}

func (b *bench) cpuSeconds() map[int64]float64 {
	used, err := b.chromium.CPUSeconds()
	if err != nil {
		b.Fatalf("reading the processes' times: %v", err)
	}
	return used
}

func brotliSize(files site.Site, name string) int {
	if packed, found := files[name+".br"]; found {
		return len(packed)
	}
	return len(site.Brotli(files[name]))
}

// size adds up what each page really asks for on a first visit.
func (b *bench) size() {
	fmt.Println("\nFirst visit, brotli")
	sizes := map[string]int{}
	weigh := func(files site.Site, base string, tab *browser.Tab) (total int) {
		tab.Run("document.fonts.ready.then(() => {})")
		tab.Close() // it would slow the compression down
		for _, url := range slices.Compact(slices.Sorted(slices.Values(tab.Requests()))) {
			name := cmp.Or(strings.TrimPrefix(url, base), "index.html")
			if sizes[url] == 0 && files[name] != nil {
				sizes[url] = brotliSize(files, name)
			}
			total += sizes[url]
		}
		return total
	}
	bare := weigh(b.bare, b.bareAt, b.openBare(""))
	// The page asks for other files where the host does not compress.
	server := httptest.NewServer(&meteredHost{files: b.oursPacked(), brotli: true})
	defer server.Close()
	weighOurs := func(fragment string) int {
		tab := b.open(server.URL+"/"+fragment, windowWidth, windowHeight, "")
		tab.Ready()
		return weigh(b.oursPacked(), server.URL+"/", tab)
	}
	english := weighOurs("")
	korean := weighOurs("#/frogs?lang=ko")
	fmt.Printf("  bare program       %8d bytes\n", bare)
	fmt.Printf("  page, in English   %8d bytes: ratio %.3f\n", english, float64(english)/float64(bare))
	fmt.Printf("  page, in Korean    %8d bytes: ratio %.3f\n", korean, float64(korean)/float64(bare))

	alike, err := site.CompileSmall(b.root, barePackage)
	if err != nil {
		b.Fatalf("%v", err)
	}
	bare += len(site.Brotli(alike)) - sizes[b.bareAt+"bare.wasm"]
	fmt.Printf("  bare, built as the page is, %d bytes: ratio %.3f in English\n", bare, float64(english)/float64(bare))
}
