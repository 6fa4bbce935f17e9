//go:build js && wasm

// Command worker does one long task in a Web Worker. The worker's name is
// "search" or "gif", a space and the request. It reports by messages of the form
// [progress, result], in which the result is null until the progress is 1.
package main

import (
	"strings"
	"syscall/js"
	"time"

	"hopdropflip/game/job"
	"hopdropflip/game/recording"
)

// Returning between slices lets the browser swap in its optimised code.
const sliceTime = 60 * time.Millisecond

// task does a slice of the work on each call.
type task func() (progress float64, result any)

func main() {
	kind, request, _ := strings.Cut(js.Global().Get("name").String(), " ")
	start := search
	if kind == "gif" {
		start = gif
	}
	js.Global().Call("postMessage", []any{0, nil})
	work := start(request)
	var slice js.Func
	slice = js.FuncOf(func(js.Value, []js.Value) any {
		progress, result := work()
		js.Global().Call("postMessage", []any{progress, result})
		if progress < 1 {
			js.Global().Call("setTimeout", slice)
		}
		return nil
	})
	js.Global().Call("setTimeout", slice)
	select {}
}

// search results in the reply's text.
func search(request string) task {
	running := job.Start(request)
	return func() (float64, any) {
		progress, reply := running.Run(sliceTime)
		if progress < 1 {
			return progress, nil
		}
		return 1, reply
	}
}

// gif results in the file's bytes.
func gif(request string) task {
	running, err := recording.Start(request)
	if err != nil {
		panic(err)
	}
	return func() (float64, any) {
		progress, file := running.Run(sliceTime)
		if file == nil {
			return progress, nil
		}
		bytes := js.Global().Get("Uint8Array").New(len(file))
		js.CopyBytesToJS(bytes, file)
		return 1, bytes
	}
}
