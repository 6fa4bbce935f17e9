//go:build js && wasm

package binding

import (
	"syscall/js"
	"time"

	"hopdropflip/game/job"
)

// searcher runs one long search in a worker. Where the worker cannot be had,
// as when offline before its first use, it runs here in short slices.
type searcher struct {
	page    *page
	request string
	worker  js.Value
	local   *job.Job
	timer   js.Value

	onMessage, onError, onSlice js.Func
}

func newSearcher(p *page) *searcher {
	s := &searcher{page: p}
	s.onMessage = callback(func(event js.Value) {
		s.report(event.Get("data").Index(0).Float(), event.Get("data").Index(1).String())
	})
	s.onError = callback(func(event js.Value) {
		event.Call("preventDefault")
		s.runHere()
	})
	s.onSlice = callback(func(js.Value) {
		s.timer = js.Global().Call("setTimeout", s.onSlice, 8)
		s.report(s.local.Run(24 * time.Millisecond))
	})
	return s
}

func (s *searcher) Work(request string) {
	s.stop()
	if s.request = request; request == "" {
		return
	}
	if !try(func() { s.worker = s.page.run.Call("worker", request) }) {
		s.runHere()
		return
	}
	s.worker.Set("onmessage", s.onMessage)
	s.worker.Set("onerror", s.onError)
}

func (s *searcher) stop() {
	if s.worker.Truthy() {
		s.worker.Set("onmessage", nil)
		s.worker.Set("onerror", nil)
		s.worker.Call("terminate")
	}
	js.Global().Call("clearTimeout", s.timer)
	s.worker, s.local = js.Undefined(), nil
}

func (s *searcher) runHere() {
	s.stop()
	s.local, s.timer = job.Start(s.request), js.Global().Call("setTimeout", s.onSlice)
}

func (s *searcher) report(progress float64, reply string) {
	if progress >= 1 {
		s.stop()
	}
	s.page.app.Worked(s.request, progress, reply)
	s.page.render()
}
