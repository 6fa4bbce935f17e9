//go:build js && wasm

package binding

import (
	"syscall/js"

	"hopdropflip/game/playground"
)

// respond is render for an event that may have brought a new scene.
func (p *page) respond() {
	if isNew := p.loop.HasNewScene(); isNew && p.running {
		p.spread.start()
	} else {
		p.render()
	}
}

// spread renders in two tasks of its own. Making a scene, describing its page
// and patching that in would together hold the browser up.
type spread struct {
	page  *page
	timer js.Value
	// described is the page between the two tasks, or nil.
	described          *playground.Page
	onDescribe, onShow js.Func
}

func newSpread(p *page) *spread {
	s := &spread{page: p}
	s.onDescribe = callback(func(js.Value) {
		s.described = new(p.app.Page())
		s.timer = js.Global().Call("setTimeout", s.onShow)
	})
	s.onShow = callback(func(js.Value) { s.finish() })
	return s
}

func (s *spread) start() {
	s.finish()
	s.timer = js.Global().Call("setTimeout", s.onDescribe)
}

// finish shows what has been described, whose effects would be lost otherwise, and drops what has not.
func (s *spread) finish() {
	js.Global().Call("clearTimeout", s.timer)
	if view := s.described; view != nil {
		s.described = nil
		s.page.show(*view)
	}
}
