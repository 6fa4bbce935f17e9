//go:build js && wasm

package binding

import (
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

func (h *host) Random(n int) int {
	return int(js.Global().Get("Math").Call("random").Float() * float64(n))
}
