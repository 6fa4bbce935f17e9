//go:build js && wasm

package binding

import (
	"fmt"
	"strings"
	"syscall/js"
)

// host implements playground.Host.
type host struct {
	page     *page
	messages map[[2]string]string
	*searcher
	*studio
	speaker
}

func newHost(p *page) *host {
	return &host{page: p, messages: map[[2]string]string{}, searcher: newSearcher(p), studio: newStudio(p), speaker: speaker{window: p.window}}
}

// Load and Save go through the loader: even reading the localStorage property
// throws where storage is blocked, and Go can recover only from a call.
func (h *host) Load(key string) string { return h.page.loader.Call("load", key).String() }

func (h *host) Save(key, value string) bool { return h.page.loader.Call("save", key, value).Bool() }

func (h *host) Message(language, key string) string {
	message, cached := h.messages[[2]string{language, key}]
	if !cached {
		message = h.page.loader.Call("message", language, key).String()
		h.messages[[2]string{language, key}] = message
	}
	return message
}

func (h *host) Language() string { return h.page.loader.Get("browserLanguage").String() }

func (h *host) Base() string {
	base, _, _ := strings.Cut(h.page.window.Get("location").Get("href").String(), "#")
	return base
}

// Today asks the browser each time: Go's own zone is the offset at which the program started.
func (h *host) Today() string {
	now := js.Global().Get("Date").New()
	return fmt.Sprintf("%d-%d-%d", now.Call("getFullYear").Int(), now.Call("getMonth").Int()+1, now.Call("getDate").Int())
}

func (h *host) Clock() float64 { return h.page.now() }

func (h *host) Random(n int) int {
	return int(js.Global().Get("Math").Call("random").Float() * float64(n))
}
