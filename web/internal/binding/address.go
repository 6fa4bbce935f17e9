//go:build js && wasm

package binding

import (
	"syscall/js"

	"hopdropflip/game/playground"
)

// Safari 16 throws after 100 changes of the address in 30 seconds, and Chromium
// ignores them after 200 in 10. A burst and a steady rate stay below both.
const (
	addressBurst     = 38
	addressPerSecond = 2
)

// address keeps the game in the location's fragment, and its memo in the history's state.
type address struct {
	page *page
	// written is what the browser holds; wanted may be ahead of it.
	written, wanted playground.Entry
	// newEntry says that wanted is to be a new entry in the history.
	newEntry  bool
	allowance float64
	refilled  float64
	waiting   bool
	retry     js.Func
}

func newAddress(p *page) *address {
	a := &address{page: p, allowance: addressBurst}
	a.retry = callback(func(js.Value) {
		a.waiting = false
		a.commitSoon()
	})
	return a
}

func (a *address) fragment() string { return a.page.window.Get("location").Get("hash").String() }

// foreign reports whether someone else has changed the fragment.
func (a *address) foreign() bool { return a.fragment() != a.written.Fragment }

// adopt returns the browser's entry and gives up any that was waiting.
func (a *address) adopt() playground.Entry {
	a.written = playground.Entry{Fragment: a.fragment()}
	if state := a.page.window.Get("history").Get("state"); state.Type() == js.TypeString {
		a.written.Memo = state.String()
	}
	a.wanted = a.written
	a.newEntry = false
	return a.written
}

func (a *address) write(entry playground.Entry, newEntry bool) {
	if entry.Fragment == "" || entry == a.wanted {
		return
	}
	// The entry that is left behind should hold its game as it ended.
	if newEntry && a.allowed() {
		a.flush()
	}
	a.wanted = entry
	a.newEntry = (a.newEntry || newEntry) && a.wanted.Fragment != a.written.Fragment
	a.commitSoon()
}

func (a *address) allowed() bool {
	now := a.page.now()
	a.allowance = min(addressBurst, a.allowance+(now-a.refilled)*addressPerSecond)
	a.refilled = now
	return a.allowance >= 1
}

// commitSoon writes what is wanted, now or later. A refused change is tried
// again, as others may use up the browser's allowance too.
func (a *address) commitSoon() {
	if a.allowed() {
		a.flush()
	}
	if a.wanted != a.written && !a.waiting {
		a.waiting = true
		js.Global().Call("setTimeout", a.retry, 1000/addressPerSecond)
	}
}

// flush writes what is wanted, whatever the allowance.
func (a *address) flush() {
	// A fragment that Back has just brought must wait for its hashchange event.
	if a.wanted == a.written || a.foreign() {
		return
	}
	a.allowance--
	method := "replaceState"
	if a.newEntry {
		method = "pushState"
	}
	// The address is absolute, or it would be read against this frame's.
	try(func() {
		a.page.window.Get("history").Call(method, a.wanted.Memo, "", a.page.host.Base()+a.wanted.Fragment)
	})
	// A browser may also ignore the change without a word.
	if before := *a; a.adopt() == before.written {
		*a = before
	}
}
