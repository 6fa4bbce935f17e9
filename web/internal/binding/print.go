//go:build js && wasm

package binding

import (
	"image"
	"syscall/js"
)

// On paper the scene has this many pixels to one CSS pixel.
const printScale = 2

// printSoon waits for the event in hand to end. Printing calls back into the
// program, and may block until its dialog closes.
func (p *page) printSoon() {
	p.window.Call("setTimeout", p.window.Get("print").Call("bind", p.window))
}

// printFigure puts a copy where the print style shows it alone.
func (p *page) printFigure(figure js.Value) {
	p.find("#printed").Call("replaceChildren", figure.Call("cloneNode", true))
	p.printSoon()
}

func (p *page) hasSheet() bool { return !p.find("#printed:empty + #paper:empty").Truthy() }

// beforePrint paints the scene into a plain canvas, as a WebGL one prints blank.
func (p *page) beforePrint() {
	if !p.hasSheet() {
		fillCanvas(p.find("#printed-scene"), p.app.Still(printScale))
	}
}

func fillCanvas(canvas js.Value, still *image.RGBA) {
	size := still.Bounds().Size()
	canvas.Set("width", size.X)
	canvas.Set("height", size.Y)
	pixels := js.Global().Get("ImageData").New(size.X, size.Y)
	js.CopyBytesToJS(pixels.Get("data"), still.Pix)
	canvas.Call("getContext", "2d").Call("putImageData", pixels, 0, 0)
}

// clearSheet lets the browser's own Print give the page again. It waits for the
// next press, since Android fires afterprint before it has rendered anything.
func (p *page) clearSheet() {
	if !p.hasSheet() {
		return
	}
	p.find("#printed").Call("replaceChildren")
	p.do("print", "")
}
