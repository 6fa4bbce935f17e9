//go:build js && wasm

package binding

import (
	"math"
	"syscall/js"
)

const (
	// mostPixels is the largest canvas that iOS allows.
	mostPixels = 4096 * 4096
	// sideMargin leaves room for rounding and for the padding in Ebitengine's atlas.
	sideMargin = 8
)

// canvas implements game.Display. Ebitengine reads the device's scale only
// once, so the canvas is sized here.
type canvas struct {
	page                       *page
	body, element              js.Value
	cssWidth, cssHeight, scale float64
	// exact is the size in device pixels, where the browser reports it.
	exact [2]int
	// longestSide is the most device pixels that the canvas may have in a row.
	longestSide float64
}

func newCanvas(p *page) *canvas {
	document := js.Global().Get("document")
	return &canvas{page: p, body: document.Get("body"), element: document.Call("querySelector", "canvas")}
}

// awaitContext blocks until the loader lets this program draw, and reports
// whether there is WebGL2.
func (c *canvas) awaitContext() bool {
	opened := make(chan float64, 1)
	c.page.run.Call("openCanvas").Call("then", callback(func(side js.Value) { opened <- side.Float() }))
	side := <-opened
	c.longestSide = side - sideMargin
	return side > 0
}

// measure reads the stage's size. That forces a layout, so frames do not do it.
func (c *canvas) measure() {
	c.cssWidth, c.cssHeight = c.body.Get("clientWidth").Float(), c.body.Get("clientHeight").Float()
	c.scale = c.page.window.Get("devicePixelRatio").Float()
}

func (c *canvas) Fit() (width, height int, scale float64, changed bool) {
	// Beyond what the device allows, the browser stretches a smaller picture.
	cssWidth, cssHeight := max(c.cssWidth, 1), max(c.cssHeight, 1)
	scale = min(c.scale, c.longestSide/max(cssWidth, cssHeight), math.Sqrt(mostPixels/(cssWidth*cssHeight)))
	width, height = max(int(math.Round(cssWidth*scale)), 1), max(int(math.Round(cssHeight*scale)), 1)
	// The report may be out of date, and device emulation leaves its scale out.
	near := func(a, b int) bool { return max(a-b, b-a) <= 2 && b > 0 }
	if near(width, c.exact[0]) && near(height, c.exact[1]) {
		width, height = c.exact[0], c.exact[1]
	}
	changed = c.element.Get("width").Int() != width || c.element.Get("height").Int() != height
	if changed {
		c.element.Set("width", width)
		c.element.Set("height", height)
	}
	return width, height, scale, changed
}

func (c *canvas) Shown() {
	// The frame is on its way to the screen once this task has ended.
	js.Global().Call("setTimeout", callback(func(js.Value) { c.page.started("on") }))
}

// watch follows the stage's size and the device's scale.
func (c *canvas) watch() {
	observer := js.Global().Get("ResizeObserver").New(callback(func(entries js.Value) {
		if sizes := entries.Index(0).Get("devicePixelContentBoxSize"); sizes.Truthy() {
			c.exact = [2]int{sizes.Index(0).Get("inlineSize").Int(), sizes.Index(0).Get("blockSize").Int()}
		}
		c.page.refit()
	}))
	if !try(func() { observer.Call("observe", c.element, map[string]any{"box": "device-pixel-content-box"}) }) {
		observer.Call("observe", c.element)
	}

	// No event is certain to come when only the scale changes, as on a move to
	// another monitor.
	const everyMilliseconds = 400
	js.Global().Call("setInterval", callback(func(js.Value) {
		if c.scale != c.page.window.Get("devicePixelRatio").Float() {
			c.page.refit()
		}
	}), everyMilliseconds)
}
