//go:build js && wasm

package binding

import (
	"syscall/js"
	"time"

	"hopdropflip/game/job"
)

// sliceTime is how long work on the main thread goes on before it lets the page in.
const sliceTime = 16 * time.Millisecond

// searcher runs one long search in a worker. Where the worker cannot be had,
// as when offline before its first use, it runs here in short slices.
type searcher struct {
	page    *page
	request string
	worker  *worker
	local   *job.Job
	timer   js.Value
	onSlice js.Func
}

func newSearcher(p *page) *searcher {
	s := &searcher{page: p}
	s.worker = newWorker(p, func(progress float64, reply js.Value) {
		if reply.IsNull() {
			s.report(progress, "")
		} else {
			s.report(progress, reply.String())
		}
	}, s.runHere)
	s.onSlice = callback(func(js.Value) {
		const pauseMilliseconds = 4
		progress, reply := s.local.Run(sliceTime)
		if progress < 1 {
			s.timer = js.Global().Call("setTimeout", s.onSlice, pauseMilliseconds)
		}
		s.report(progress, reply)
	})
	return s
}

func (s *searcher) Work(request string) {
	s.worker.stop()
	js.Global().Call("clearTimeout", s.timer)
	s.request, s.local = request, nil
	if request != "" && !s.worker.start("search", request) {
		s.runHere()
	}
}

func (s *searcher) runHere() {
	s.local = job.Start(s.request)
	s.timer = js.Global().Call("setTimeout", s.onSlice)
}

func (s *searcher) report(progress float64, reply string) {
	s.page.app.Worked(s.request, progress, reply)
	s.page.render()
}
