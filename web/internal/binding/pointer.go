//go:build js && wasm

package binding

import (
	"fmt"
	"math"
	"syscall/js"
)

const (
	// A pointer must go this far, in CSS pixels, before it drags or scrolls.
	slop = 8
	// A finger that sets off within about 22 degrees of the vertical scrolls the
	// page, unless it has first rested on the piece.
	scrollSlope      = 0.4
	restMilliseconds = 250
)

// pointer tells the app which piece is pointed at, and which is dragged.
type pointer struct {
	page *page
	// pointed is the piece that the mouse was last over, as text.
	pointed string

	// piece is the draggable one on which the pointer id went down, or "".
	piece        string
	id           int
	fromX, fromY float64
	downAt       float64
	// upright says that the piece is one that goes up or down.
	upright  bool
	dragging bool
	// swallows is set for the click that ends a drag or a hold.
	swallows bool
	// menuDue swallows the menu of the right button that cancelled a drag.
	menuDue bool
}

func listenToPointer(p *page) {
	m, pieces := &pointer{page: p, pointed: "0"}, p.find("#pieces")
	listenToHolds(m, pieces)
	p.on(pieces, "pointerdown", m.down)
	p.on(p.document, "pointermove", m.move)
	p.on(p.document, "pointerup", m.up)
	p.on(p.document, "pointercancel", func(js.Value) { m.cancel() })
	p.on(p.document.Get("documentElement"), "pointerleave", func(event js.Value) {
		if event.Get("target").Equal(event.Get("currentTarget")) {
			m.point("0")
		}
	})
	p.on(p.window, "click", func(event js.Value) {
		if m.swallows && event.Get("detail").Int() > 0 {
			event.Call("stopPropagation")
		}
		m.swallows = false
	})
	p.on(p.window, "pointerdown", func(js.Value) { m.swallows = false })
	m.listenForCancel()
	p.on(pieces, "touchmove", func(event js.Value) {
		if m.dragging && event.Get("cancelable").Bool() {
			event.Call("preventDefault")
		}
	})
	p.on(pieces, "focusin", func(event js.Value) {
		piece := event.Get("target")
		number := attribute(piece, "data-piece")
		// This can come in the middle of a render, which must not begin another.
		p.app.Do("focus", number)
		if piece.Call("matches", ":focus-visible").Bool() {
			p.app.Do("point", number)
		}
		p.renderSoon()
	})
	p.on(pieces, "focusout", func(js.Value) {
		p.app.Do("point", "0")
		p.renderSoon()
	})
}

func (m *pointer) point(piece string) {
	if piece != m.pointed {
		m.pointed = piece
		m.page.do("point", piece)
	}
}

func (m *pointer) down(event js.Value) {
	m.cancel() // a second finger pinches
	if piece, ok := closest(event, "[data-draggable]"); ok && event.Get("isPrimary").Bool() && event.Get("button").Int() == 0 {
		m.piece = attribute(piece, "data-piece")
		m.upright = attribute(piece, "data-upright") != ""
		m.id = event.Get("pointerId").Int()
		m.fromX, m.fromY = event.Get("pageX").Float(), event.Get("pageY").Float()
		m.downAt = event.Get("timeStamp").Float()
	}
}

func (m *pointer) offset(event js.Value) (x, y float64) {
	return event.Get("pageX").Float() - m.fromX, event.Get("pageY").Float() - m.fromY
}

func (m *pointer) pull(event js.Value) string {
	x, y := m.offset(event)
	return fmt.Sprint(m.piece, " ", int(x), " ", int(y))
}

func (m *pointer) move(event js.Value) {
	isTouch := event.Get("pointerType").String() == "touch"
	if m.piece == "" || event.Get("pointerId").Int() != m.id {
		if !isTouch {
			m.hover(event)
		}
		return
	}
	if x, y := m.offset(event); !m.dragging {
		if math.Hypot(x, y) < slop {
			return
		}
		rested := event.Get("timeStamp").Float()-m.downAt > restMilliseconds
		if isTouch && !rested && !m.upright && math.Abs(x) < math.Abs(y)*scrollSlope {
			m.piece = ""
			return
		}
		m.dragging = true
		m.page.do("drag", m.pull(event))
	}
	// Only the scene follows, so the document need not be described again.
	m.page.app.Do("drag", m.pull(event))
	m.page.loop.Wake()
}

func (m *pointer) hover(event js.Value) {
	if piece, ok := closest(event, "[data-piece]"); ok {
		m.point(attribute(piece, "data-piece"))
	} else {
		m.point("0")
	}
}

func (m *pointer) up(event js.Value) {
	if m.dragging && event.Get("pointerId").Int() == m.id {
		m.dragging = false
		m.swallows = true
		m.page.do("drop", m.pull(event))
	}
	m.cancel()
}

func (m *pointer) cancel() {
	m.piece = ""
	if m.dragging {
		m.dragging = false
		m.page.do("drag", "0 0 0")
	}
}
