//go:build js && wasm

package binding

import (
	"image"
	"strconv"
	"syscall/js"
	"time"
)

// studio saves pictures. A worker draws each GIF, and ends with it.
type studio struct {
	page      *page
	worker    *worker
	fileName  string
	onRefusal js.Func
}

func newStudio(p *page) *studio {
	s := &studio{page: p}
	failed := func() { p.do("share-failed", "") }
	s.worker = newWorker(p, s.report, failed)
	s.onRefusal = callback(func(js.Value) { failed() })
	return s
}

func (s *studio) report(progress float64, file js.Value) {
	if file.IsNull() {
		s.page.do("share-progress", strconv.FormatFloat(progress, 'f', -1, 64))
		return
	}
	s.page.loader.Call("saveBytes", s.fileName, file, "image/gif")
	s.page.do("share-recorded", strconv.Itoa(file.Length()))
}

func (s *studio) SavePicture(name string, paint func() *image.RGBA) {
	var slice js.Func
	slice = callback(func(js.Value) {
		for began := time.Now(); time.Since(began) < sliceTime; {
			if picture := paint(); picture != nil {
				canvas := s.page.document.Call("createElement", "canvas")
				fillCanvas(canvas, picture)
				s.page.loader.Call("saveCanvas", name, canvas)
				slice.Release()
				return
			}
		}
		js.Global().Call("setTimeout", slice)
	})
	js.Global().Call("setTimeout", slice)
}

func (s *studio) Record(name, request string) {
	s.worker.stop()
	s.fileName = name
	if request != "" && !s.worker.start("gif", request) {
		js.Global().Call("queueMicrotask", s.onRefusal)
	}
}
