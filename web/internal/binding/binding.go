//go:build js && wasm

// Package binding connects the playground to the browser.
//
// Ebitengine takes over its document's body, so the program runs in a frame
// and works the parent's document. After a lost WebGL context or a panic, the
// loader runs the program again in a new frame. web/page/globals.d.ts describes
// what the loader offers.
package binding

import (
	"syscall/js"

	"hopdropflip/game"
	"hopdropflip/game/playground"
	"hopdropflip/web/internal/dom"
)

type page struct {
	// window and document are the parent's. loader is its window.hopDropFlip.
	window, document, loader js.Value
	// run is the loader's Run: this program's life, and what outlives it.
	run js.Value

	app      *playground.App
	loop     *game.Loop
	patcher  *dom.Document
	language string
	title    string
	// surroundings are what the app was last told.
	surroundings playground.Surroundings

	host      *host
	address   *address
	canvas    *canvas
	spread    *spread
	collector *collector

	// running is set once the first scene is drawn, which the page waits for.
	running           bool
	onFrame, onRender js.Func
	ticking           bool
	lastTick          float64
	// seen starts the clock, so that an embed does not play before its reader has come.
	seen bool
}

// Run starts the playground and never returns.
func Run() {
	window := js.Global().Get("parent")
	loader := window.Get("hopDropFlip")
	p := &page{window: window, document: window.Get("document"), loader: loader, run: loader.Get("run")}
	p.patcher = dom.New(p.document)
	p.host = newHost(p)
	p.address = newAddress(p)
	p.canvas = newCanvas(p)
	p.spread = newSpread(p)
	p.collector = newCollector()
	p.app = p.openApp()
	p.loop = game.NewLoop(p.app, p.canvas)
	p.onFrame = callback(func(js.Value) { p.tick() })
	p.onRender = callback(func(js.Value) { p.render() })
	p.stopEchoes()
	p.listenToControls()
	listenToPointer(p)
	p.listenToBrowser()
	p.listenForFile()
	p.adapt()
	p.replayPresses()
	p.run.Get("seen").Call("then", callback(func(js.Value) {
		p.seen = true
		p.startClock()
	}))

	// The game does not wait for a context that cannot be had now.
	if drawing := p.run.Call("waitsAs").String(); drawing != "" {
		p.started(drawing)
	}
	// Should the loop be impossible or fail, the pieces' buttons stand in for it.
	if p.canvas.awaitContext() {
		js.Global().Get("console").Call("warn", p.loop.Run().Error())
	}
	p.started("off")
	select {}
}

func (p *page) started(drawing string) {
	p.running = true
	defer p.collector.start()
	p.do("drawing", drawing)
	p.run.Call("started")
}

// callback wraps a function of one argument. It lasts until it is released.
func callback(f func(arg js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		f(append(args, js.Undefined())[0])
		return nil
	})
}

// try runs a call that the browser may refuse, and reports whether it did not.
func try(call func()) (ok bool) {
	defer func() { ok = recover() == nil }()
	call()
	return
}

// on listens in the capture phase, which also sees events that do not bubble.
func (p *page) on(target js.Value, event string, handle func(event js.Value)) {
	target.Call("addEventListener", event, callback(handle), map[string]any{"signal": p.run.Get("signal"), "capture": true})
}

func (p *page) find(selector string) js.Value { return p.document.Call("querySelector", selector) }

// now is the parent's clock, in seconds.
func (p *page) now() float64 { return p.window.Get("performance").Call("now").Float() / 1000 }

func (p *page) do(action, arg string) {
	p.app.Do(action, arg)
	p.respond()
}

// render brings the document, the address and the scene up to date.
func (p *page) render() {
	p.spread.finish()
	p.show(p.app.Page())
	p.wake()
}

func (p *page) show(view playground.Page) {
	if view.Language != p.language {
		p.language = view.Language
		p.loader.Call("translate", view.Language)
	}
	if view.Title != p.title {
		p.title = view.Title
		p.document.Set("title", view.Title)
	}
	focused := p.document.Get("activeElement")
	p.patcher.Apply(view.Regions)
	p.address.write(view.Entry, view.NewEntry)
	p.keep()
	p.perform(view.Effects)
	p.keepFocus(focused)
}

// wake sets the scene and the clock going.
func (p *page) wake() {
	p.loop.Wake()
	p.startClock()
	p.collector.check()
}

func (p *page) startClock() {
	if p.seen && p.app.Busy() && !p.ticking {
		p.ticking = true
		p.lastTick = p.now()
		p.window.Call("requestAnimationFrame", p.onFrame)
	}
}

// renderSoon renders once the event in hand, and any render that caused it, is over.
func (p *page) renderSoon() { js.Global().Call("queueMicrotask", p.onRender) }

// tick runs the clock while anything moves. It does not depend on Ebitengine,
// so that auto-play also works without WebGL2. Its frames are the page's, since
// WebKit and Firefox give few to a frame that is scrolled out of view.
func (p *page) tick() {
	// After a long stall it is better to carry on than to skip ahead.
	const longestStep = 0.5
	now := p.now()
	if p.app.Tick(min(now-p.lastTick, longestStep)) {
		p.respond()
	}
	if p.app.HasScene() {
		p.loop.Wake()
	}
	p.ticking = p.app.Busy()
	p.lastTick = now
	if p.ticking {
		p.window.Call("requestAnimationFrame", p.onFrame)
	}
}
