//go:build js && wasm

// Command worker runs one long search in a Web Worker. The request is the
// worker's name, and it reports by messages of the form [progress, reply].
package main

import (
	"syscall/js"
	"time"

	"hopdropflip/game/job"
)

func main() {
	search := job.Start(js.Global().Get("name").String())
	var slice js.Func
	// Returning between slices lets the browser swap in its optimised code.
	slice = js.FuncOf(func(js.Value, []js.Value) any {
		progress, reply := search.Run(60 * time.Millisecond)
		js.Global().Call("postMessage", []any{progress, reply})
		if progress < 1 {
			js.Global().Call("setTimeout", slice)
		}
		return nil
	})
	js.Global().Call("setTimeout", slice)
	select {}
}
