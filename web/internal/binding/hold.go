//go:build js && wasm

package binding

import (
	"math"
	"syscall/js"
)

// A finger that stays this long is asking, and no longer tapping.
const holdMilliseconds = 400

// hold lets a finger point as a mouse does. Resting on a piece that cannot be
// dragged shows what a press would do, sliding on shows the others, and lifting
// presses nothing.
type hold struct {
	pointer *pointer
	begin   js.Func
	// timer runs while a finger is down and has neither moved nor rested long enough.
	timer        js.Value
	fromX, fromY float64
	active       bool
}

func listenToHolds(m *pointer, pieces js.Value) {
	h, p := &hold{pointer: m}, m.page
	h.begin = callback(func(js.Value) {
		h.active = true
		h.pointAt(h.fromX, h.fromY)
	})
	p.on(p.document, "pointerdown", h.down)
	p.on(p.document, "pointermove", h.move)
	p.on(p.document, "pointerup", func(js.Value) {
		m.swallows = m.swallows || h.active
		h.end()
	})
	p.on(p.document, "pointercancel", func(js.Value) { h.end() })
	for _, name := range [...]string{"touchmove", "contextmenu"} {
		p.on(pieces, name, func(event js.Value) {
			if h.active && event.Get("cancelable").Bool() {
				event.Call("preventDefault")
			}
		})
	}
}

func placeOf(event js.Value) (x, y float64) {
	return event.Get("clientX").Float(), event.Get("clientY").Float()
}

func (h *hold) down(event js.Value) {
	h.end() // a second finger pinches
	_, onPiece := closest(event, "[data-piece]:not([data-draggable])")
	if onPiece && event.Get("pointerType").String() == "touch" && event.Get("isPrimary").Bool() {
		h.fromX, h.fromY = placeOf(event)
		h.timer = js.Global().Call("setTimeout", h.begin, holdMilliseconds)
	}
}

func (h *hold) move(event js.Value) {
	x, y := placeOf(event)
	if h.active {
		h.pointAt(x, y)
	} else if math.Hypot(x-h.fromX, y-h.fromY) >= slop {
		h.end()
	}
}

// pointAt looks under the finger, since a touch's events all go to where it began.
func (h *hold) pointAt(x, y float64) {
	piece := "0"
	if under := h.pointer.page.document.Call("elementFromPoint", x, y); under.Truthy() {
		if button := under.Call("closest", "[data-piece]"); button.Truthy() {
			piece = attribute(button, "data-piece")
		}
	}
	h.pointer.point(piece)
}

func (h *hold) end() {
	if h.timer.Truthy() {
		js.Global().Call("clearTimeout", h.timer)
		h.timer = js.Undefined()
	}
	if h.active {
		h.active = false
		h.pointer.point("0")
	}
}
