//go:build !js

// Command bench measures the page beside a bare Ebitengine program, in one run.
package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"sync"
	"time"

	"hopdropflip/web/internal/browser"
	"hopdropflip/web/internal/site"
)

// bench is the two sites, served, and a browser.
type bench struct {
	browser.Panicker
	root       string
	ours, bare site.Site
	// oursPacked compresses when first called, which takes a minute.
	oursPacked   func() site.Site
	oursAt       string
	bareAt       string
	chromium     *browser.Browser
	canvasWidth  int
	canvasHeight int
}

// The window is a laptop's. The bare program gets one of our canvas's size.
const windowWidth, windowHeight = 1280, 800

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(only []string) (err error) {
	b := &bench{}
	if b.root, err = site.Root(); err != nil {
		return err
	}
	sources, err := site.Gather(b.root)
	if err != nil {
		return err
	}
	if b.ours, err = sources.Link(); err != nil {
		return err
	}
	b.oursPacked = sync.OnceValue(b.ours.WithCopies)
	if b.bare, err = bareSite(b.root, sources["wasm_exec.js"]); err != nil {
		return err
	}
	for address, handler := range map[*string]http.Handler{&b.oursAt: b.ours, &b.bareAt: b.bare} {
		server := httptest.NewServer(handler)
		defer server.Close()
		*address = server.URL + "/"
	}
	if b.chromium, err = browser.Start(); err != nil {
		return err
	}
	defer b.chromium.Close()

	tab := b.openOurs("", "")
	size := browser.Eval[[2]int](tab, `(c => [c.width, c.height])(frames[0].document.querySelector("canvas"))`)
	tab.Close()
	b.canvasWidth, b.canvasHeight = size[0], size[1]
	fmt.Printf("The page in a %dx%d window, beside a bare program on a canvas of the same %dx%d\n", windowWidth, windowHeight, size[0], size[1])

	for _, part := range []struct {
		name    string
		measure func()
	}{{"start", b.start}, {"frames", b.frames}, {"rest", b.rest}, {"tasks", b.tasks}, {"size", b.size}, {"wait", b.wait}} {
		if len(only) == 0 || slices.Contains(only, part.name) {
			part.measure()
		}
	}
	return nil
}

const barePackage = "./web/internal/bench/bare"

func bareSite(root string, runtime []byte) (site.Site, error) {
	wasm, err := site.Compile(root, barePackage)
	return site.Site{
		"index.html": []byte(`<!doctype html><script src="wasm_exec.js" defer></script><script src="bare.js" defer></script><body>`),
		"bare.js": []byte(`const go = new Go();
WebAssembly.instantiateStreaming(fetch("bare.wasm"), go.importObject).then(result => go.run(result.instance));`),
		"wasm_exec.js": runtime,
		"bare.wasm":    wasm,
	}, err
}

// noteShown records, alike for both pages, the first task after the first
// drawing. By then the page's controls are ready too.
const noteShown = `{
	const prototype = WebGL2RenderingContext.prototype, draw = prototype.drawElements;
	let first = true;
	prototype.drawElements = function (...args) {
		if (first) setTimeout(() => { top.shownAt = top.performance.now(); });
		first = false;
		return draw.apply(this, args);
	};
}`

func (b *bench) open(url string, width, height int, script string) *browser.Tab {
	tab := b.chromium.Open(b)
	tab.Resize(width, height, 1, false)
	tab.BeforeScripts(noteShown + script)
	time.Sleep(500 * time.Millisecond) // for the last tab to finish closing
	tab.Visit(url)
	tab.Wait("window.shownAt")
	return tab
}

func (b *bench) openOurs(fragment, script string) *browser.Tab {
	tab := b.open(b.oursAt+fragment, windowWidth, windowHeight, script)
	tab.Ready()
	return tab
}

func (b *bench) openBare(script string) *browser.Tab {
	return b.open(b.bareAt, b.canvasWidth, b.canvasHeight, script)
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
