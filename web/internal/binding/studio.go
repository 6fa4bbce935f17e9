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
	page     *page
	worker   *worker
	fileName string
	// requests counts the calls of Record, so that a late answer is not taken for the next GIF's.
	requests int
}

func newStudio(p *page) *studio {
	s := &studio{page: p}
	s.worker = newWorker(p, s.report, s.fail)
	return s
}

// fail first asks whether a new release has taken this one's files away.
func (s *studio) fail() {
	failed := s.requests
	s.page.loader.Call("isOutdated").Call("then", callback(func(outdated js.Value) {
		cause := ""
		if outdated.Bool() {
			cause = "outdated"
		}
		if s.requests == failed {
			s.page.do("share-failed", cause)
		}
	}))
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
	var picture *image.RGBA
	slice = callback(func(js.Value) {
		if picture != nil { // handing it over is work enough for one task
			canvas := s.page.document.Call("createElement", "canvas")
			fillCanvas(canvas, picture)
			s.page.loader.Call("saveCanvas", name, canvas)
			slice.Release()
			return
		}
		for began := time.Now(); picture == nil && time.Since(began) < sliceTime; {
			picture = paint()
		}
		js.Global().Call("setTimeout", slice)
	})
	js.Global().Call("setTimeout", slice)
}

func (s *studio) Record(name, request string) {
	s.worker.stop()
	s.requests++
	s.fileName = name
	if request != "" && !s.worker.start("gif", request) {
		s.fail()
	}
}
