//go:build js && wasm

package binding

import (
	"syscall/js"

	"hopdropflip/game/playground"
)

// respond is render for an event that may have brought a new scene or step.
func (p *page) respond() {
	if p.running && p.app.HasMuchToShow() {
		p.spread.start()
	} else {
		p.render()
	}
}

// spread renders in tasks of its own. Finding a first verdict, making a scene, describing
// its page, patching that in, laying it out and drawing would together hold the browser up.
type spread struct {
	page  *page
	timer js.Value
	// steps are those still to take, and described is the page between two of them, or nil.
	steps     []func()
	described *playground.Page
	onStep    js.Func
}

func newSpread(p *page) *spread {
	s := &spread{page: p}
	s.onStep = callback(func(js.Value) {
		step := s.steps[0]
		s.schedule(s.steps[1:]...)
		step()
	})
	return s
}

func (s *spread) schedule(steps ...func()) {
	js.Global().Call("clearTimeout", s.timer)
	if s.steps = steps; len(steps) > 0 {
		s.timer = js.Global().Call("setTimeout", s.onStep)
	}
}

func (s *spread) start() {
	s.finish()
	describe := func() { s.described = new(s.page.app.Page()) }
	s.schedule(s.page.loop.MakeScene, describe, s.show, s.layOut, s.page.wake)
}

// layOut starts again if the page has given the stage another size.
func (s *spread) layOut() {
	if s.page.adapt() {
		s.start()
	}
}

// wakeLater has the scene drawn, unless a later step will.
func (s *spread) wakeLater() {
	if len(s.steps) == 0 {
		s.schedule(s.page.wake)
	}
}

func (s *spread) show() {
	if view := s.described; view != nil {
		s.described = nil
		s.page.show(*view)
	}
}

// finish shows what has been described, whose effects would be lost otherwise, and drops what has not.
func (s *spread) finish() {
	s.schedule()
	s.show()
}
