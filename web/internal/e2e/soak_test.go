//go:build !js

package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/memory"
	"github.com/chromedp/cdproto/runtime"

	"hopdropflip/web/internal/browser"
)

var soakActions = flag.Int("soak", 600, "how many random actions TestSoak takes")

// soakTools keeps hold of the wasm's memory and of how many textures are alive,
// and defines the actions. Each takes a random number below 1.
const soakTools = `{
	const instantiate = WebAssembly.instantiate, gl = WebGL2RenderingContext.prototype;
	WebAssembly.instantiate = (...args) => instantiate(...args).then(instance => (top.wasmMemory = instance.exports.mem, instance));
	top.textures ??= 0;
	for (const [name, change] of [["createTexture", 1], ["deleteTexture", -1]]) {
		const call = gl[name];
		gl[name] = function (...args) { top.textures += change; return call.apply(this, args); };
	}
	const among = (list, r) => list[Math.floor(r * list.length)];
	const matched = {};
	// unmatched lists the selectors that have been used, and have never found anything.
	window.unmatched = () => Object.keys(matched).filter(part => !(matched[part] ||= Boolean(document.querySelector(part))));
	const find = selector => {
		for (const part of selector.split(", ")) matched[part] ??= false;
		return document.querySelectorAll(selector);
	};
	window.click = (selector, r) => among(find(selector), r)?.dispatchEvent(new MouseEvent("click", {bubbles: true}));
	window.inTheMap = (selector, r) => {
		document.querySelector("#level").click();
		find(selector);
		unmatched();
		click(selector, r);
	};
	window.choose = (selector, r) => {
		const list = among(find(selector), r * 100 % 1);
		list.value = among(list.options, r).value;
		list.dispatchEvent(new Event("change", {bubbles: true}));
	};
	window.go = (links, r) => { location.hash = among(links, r) };
	window.scrub = (selector, r) => {
		const slider = document.querySelector(selector);
		slider.value = Math.round(r * slider.max);
		slider.dispatchEvent(new Event("input", {bubbles: true}));
	};
}`

type footprint struct{ wasm, heap, nodes, textures float64 }

// footprint measures with the same things on the page each time, and then goes back.
func (v *visitor) footprint() footprint {
	fragment := browser.Eval[string](v.Tab, "location.hash")
	v.follow("#/ring?people=3&moves=1,2,1,2,3,1,2").Run(`for (const panel of document.querySelectorAll("details")) panel.open = true`)
	defer v.follow(fragment)
	v.Wait(`document.querySelector("#result").checkVisibility()`)
	v.Run("unmatched()")
	browser.Call(v.Tab, heapprofiler.CollectGarbage, cdp.Empty{})
	return footprint{
		wasm:     browser.Eval[float64](v.Tab, "wasmMemory.buffer.byteLength") / 1e6,
		heap:     browser.Call(v.Tab, runtime.GetHeapUsage, cdp.Empty{}).UsedSize / 1e6,
		nodes:    float64(browser.Call(v.Tab, memory.GetDOMCounters, cdp.Empty{}).Nodes),
		textures: browser.Eval[float64](v.Tab, "textures"),
	}
}

func TestSoak(t *testing.T) {
	v := arrive(t).inMotion()
	v.BeforeScripts(everyFrame + soakTools)
	v.load("")
	var actions []string
	for _, kind := range []struct {
		weight int
		call   string
	}{
		{30, `click("[data-piece]"`}, {24, `click("#moves button, #controls button, #coach, #rescue"`}, {8, `click("#undo"`},
		{10, `scrub("#timeline"`}, {5, `click("[role=tab]"`}, {5, `choose("#fields select"`}, {3, `choose("#theme, #speed"`},
		{2, `go(["#/sandglass?glasses=5", "#/frogs?board=LLx/L_R/xRR&back=1"]`},
		{2, `click("#language"`}, {3, `click("summary"`}, {2, `inTheMap("[data-do=deal], [data-do=level]"`}, {5, `click("[data-do=slip], [data-do=proof], #learn button, #learn-figure [data-do^=lesson]:not(select)"`},
	} {
		for range kind.weight {
			actions = append(actions, kind.call)
		}
	}

	random := rand.New(rand.NewPCG(2, 6))
	const checkpoints = 10
	var first, second footprint
	var heaps []float64
	for done := 1; done <= *soakActions; done++ {
		v.Run(fmt.Sprintf("%s, %v); unmatched(); new Promise(requestAnimationFrame)", actions[random.IntN(len(actions))], random.Float64()))
		if done%(*soakActions/checkpoints) != 0 {
			continue
		}
		now, peak := v.footprint(), &first
		if t.Logf("after %d actions: %+.1f", done, now); done > *soakActions/2 {
			peak = &second
		}
		*peak = footprint{max(peak.wasm, now.wasm), max(peak.heap, now.heap), max(peak.nodes, now.nodes), max(peak.textures, now.textures)}
		heaps = append(heaps, now.heap)
	}
	// One measure of the JavaScript heap is now and then a sixth higher than its neighbours.
	second.heap = slices.Min(heaps[len(heaps)-2:])
	v.Ready()
	v.none("these never matched", `unmatched()`)
	// What leaked steadily would be twice as large at the end as halfway. Nodes take longer to level off, at
	// about 8,000: Go frees its handles in pairs, and one that stays keeps all of a removed figure.
	const mostNodes = 15_000
	if second.wasm > first.wasm*1.25+16 || second.heap > first.heap*1.25 || second.nodes > mostNodes || second.textures > first.textures+3 {
		t.Errorf("memory does not level off: %+.1f in the first half and %+.1f in the second", first, second)
	}
}
