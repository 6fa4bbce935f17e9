//go:build js && wasm

package binding

import (
	"syscall/js"

	"hopdropflip/game/playground"
)

// listenForFile hands the app the text of a progress file that the player has chosen.
func (p *page) listenForFile() {
	// Enough is read for the app to see that a file is too large, even after a byte order mark.
	const mostRead = playground.MostFileBytes + 8
	read := callback(func(text js.Value) { p.do("load-file", text.String()) })
	unread := callback(func(js.Value) { p.do("file-unread", "") })
	field := p.find("#progress-file")
	p.on(field, "change", func(js.Value) {
		if file := field.Get("files").Index(0); file.Truthy() {
			file.Call("slice", 0, mostRead).Call("text").Call("then", read, unread)
		}
		field.Set("value", "") // or the same file could not be chosen again
	})
}
