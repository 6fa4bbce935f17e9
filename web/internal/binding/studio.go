//go:build js && wasm

package binding

import (
	"image"
	"strconv"
	"syscall/js"
)

// studio saves pictures. A worker draws each GIF, and ends with it.
type studio struct {
	page     *page
	recorder js.Value
	fileName string

	onReport, onFailure js.Func
}

func newStudio(p *page) *studio {
	s := &studio{page: p}
	s.onReport = callback(func(event js.Value) {
		progress, file := event.Get("data").Index(0), event.Get("data").Index(1)
		if file.IsNull() {
			p.do("share-progress", strconv.FormatFloat(progress.Float(), 'f', -1, 64))
			return
		}
		p.loader.Call("saveBytes", s.fileName, file, "image/gif")
		p.do("share-recorded", strconv.Itoa(file.Length()))
	})
	s.onFailure = callback(func(event js.Value) {
		if event.Truthy() {
			event.Call("preventDefault")
		}
		p.do("share-failed", "")
	})
	return s
}

func (s *studio) SavePicture(name string, picture *image.RGBA) {
	canvas := s.page.document.Call("createElement", "canvas")
	fillCanvas(canvas, picture)
	s.page.loader.Call("saveCanvas", name, canvas)
}

func (s *studio) Record(name, request string) {
	if s.recorder.Truthy() {
		s.recorder.Set("onmessage", nil)
		s.recorder.Set("onerror", nil)
		s.recorder.Call("terminate")
	}
	s.recorder = js.Undefined()
	s.fileName = name
	if request == "" {
		return
	}
	// A sandboxed frame may be refused any worker.
	if !try(func() { s.recorder = s.page.run.Call("recorder", request) }) {
		js.Global().Call("queueMicrotask", s.onFailure)
		return
	}
	s.recorder.Set("onmessage", s.onReport)
	s.recorder.Set("onerror", s.onFailure)
}
