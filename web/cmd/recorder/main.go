//go:build js && wasm

// Command recorder draws one GIF in a Web Worker. The request is the worker's
// name, and it reports by messages of the form [progress, file or null].
package main

import (
	"syscall/js"
	"time"

	"hopdropflip/game/recording"
)

func main() {
	js.Global().Call("postMessage", []any{0, nil})
	gif, err := recording.Start(js.Global().Get("name").String())
	if err != nil {
		panic(err)
	}
	var slice js.Func
	// Returning between slices lets the browser swap in its optimised code.
	slice = js.FuncOf(func(js.Value, []js.Value) any {
		progress, file := gif.Run(150 * time.Millisecond)
		if file == nil {
			js.Global().Call("postMessage", []any{progress, nil})
			js.Global().Call("setTimeout", slice)
			return nil
		}
		bytes := js.Global().Get("Uint8Array").New(len(file))
		js.CopyBytesToJS(bytes, file)
		js.Global().Call("postMessage", []any{progress, bytes})
		return nil
	})
	js.Global().Call("setTimeout", slice)
	select {}
}
