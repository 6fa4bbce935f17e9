//go:build js && wasm

package binding

import (
	"math"
	"syscall/js"
)

// The second tap of a double tap comes within this many milliseconds and CSS pixels.
const doubleTapTime, doubleTapReach = 500, 24

// lastTap is the last click of a mouse or a finger that pressed a control.
type lastTap struct {
	time, x, y float64
	control    string
	element    js.Value
}

// stopEchoes keeps the second tap of a double tap from pressing a control that the
// first has only just put under the finger. It must listen before all others.
func (p *page) stopEchoes() {
	last := lastTap{time: math.Inf(-1)}
	// A list opens, and a drag begins, before there is any click.
	for _, gesture := range [...]string{"pointerdown", "mousedown", "click"} {
		p.on(p.window, gesture, func(event js.Value) {
			element, ok := closest(event, "button, [role=button], a, summary, select, label")
			byKeyboard := gesture == "click" && event.Get("detail").Int() == 0
			if !ok || byKeyboard {
				return
			}
			tap := lastTap{event.Get("timeStamp").Float(), event.Get("clientX").Float(), event.Get("clientY").Float(), nameOf(element), element}
			if tap.echoes(last) {
				event.Call("preventDefault")
				event.Call("stopImmediatePropagation")
			} else if gesture == "click" {
				last = tap
			}
		})
	}
}

// nameOf tells controls apart, as one element may become another control.
func nameOf(element js.Value) string {
	if id := attribute(element, "id"); id != "" {
		return id + " " + attribute(element, "data-do")
	}
	return attribute(element, "data-do") + " " + attribute(element, "data-arg")
}

// echoes reports whether the tap comes soon after the last, in the same place, and
// finds something else there. Pieces stand close, and may be tapped quickly.
func (t lastTap) echoes(last lastTap) bool {
	if t.time-last.time > doubleTapTime || math.Hypot(t.x-last.x, t.y-last.y) > doubleTapReach || t.control == last.control {
		return false
	}
	bothPieces := attribute(t.element, "data-piece") != "" && attribute(last.element, "data-piece") != ""
	// A label passes its click on to its own field.
	return !bothPieces && !t.element.Equal(last.element.Get("control"))
}
