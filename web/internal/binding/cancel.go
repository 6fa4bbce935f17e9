//go:build js && wasm

package binding

import "syscall/js"

// rightButton is its bit in an event's buttons.
const rightButton = 2

// listenForCancel lets Escape and the right button put a piece back, and do nothing else.
func (m *pointer) listenForCancel() {
	p := m.page
	putBack := func(event js.Value) {
		event.Call("preventDefault")
		event.Call("stopPropagation")
		m.cancel()
		m.swallows = true
	}
	p.on(p.window, "keydown", func(event js.Value) {
		if m.dragging && event.Get("key").String() == "Escape" {
			putBack(event)
		}
	})
	// A second button of one mouse comes as a move.
	p.on(p.window, "pointermove", func(event js.Value) {
		if m.dragging && event.Get("buttons").Int()&rightButton != 0 {
			putBack(event)
			m.menuDue = true
		}
	})
	p.on(p.window, "contextmenu", func(event js.Value) {
		if m.menuDue {
			event.Call("preventDefault")
		}
		m.menuDue = false
	})
	p.on(p.window, "pointerdown", func(js.Value) { m.menuDue = false })
}
