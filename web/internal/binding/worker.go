//go:build js && wasm

package binding

import "syscall/js"

// worker runs one task of web/cmd/worker at a time.
type worker struct {
	page               *page
	running            js.Value
	onMessage, onError js.Func
}

// newWorker takes what to do with each report, and what to do if no result will come.
func newWorker(p *page, report func(progress float64, result js.Value), failed func()) *worker {
	w := &worker{page: p}
	w.onMessage = callback(func(event js.Value) {
		progress, result := event.Get("data").Index(0).Float(), event.Get("data").Index(1)
		if progress >= 1 {
			w.stop()
		}
		report(progress, result)
	})
	w.onError = callback(func(event js.Value) {
		event.Call("preventDefault")
		w.stop()
		failed()
	})
	return w
}

// start reports whether it could: a sandboxed frame may be refused any worker.
func (w *worker) start(kind, request string) bool {
	return try(func() {
		w.running = w.page.run.Call("worker", kind+" "+request)
		w.running.Set("onmessage", w.onMessage)
		w.running.Set("onerror", w.onError)
	})
}

func (w *worker) stop() {
	if w.running.Truthy() {
		w.running.Set("onmessage", nil)
		w.running.Set("onerror", nil)
		w.running.Call("terminate")
	}
	w.running = js.Undefined()
}
