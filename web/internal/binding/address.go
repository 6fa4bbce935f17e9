//go:build js && wasm

package binding

import "syscall/js"

// Safari 16 throws after 100 changes of the address in 30 seconds, and Chromium
// ignores them after 200 in 10. A burst and a steady rate stay below both.
const (
	addressBurst     = 38
	addressPerSecond = 2
)

// address keeps the game in the location's fragment.
type address struct {
	page *page
	// written is what the location holds; wanted may be ahead of it.
	written, wanted string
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

func (a *address) current() string { return a.page.window.Get("location").Get("hash").String() }

// foreign reports whether someone else has changed the fragment.
func (a *address) foreign() bool { return a.current() != a.written }

// adopt returns the location's fragment and gives up any that was waiting.
func (a *address) adopt() string {
	a.written, a.wanted = a.current(), a.current()
	a.newEntry = false
	return a.written
}

func (a *address) write(fragment string, newEntry bool) {
	if fragment == "" || fragment == a.wanted {
		return
	}
	// The entry that is left behind should hold its game as it ended.
	if newEntry && a.allowed() {
		a.flush()
	}
	a.wanted = fragment
	a.newEntry = (a.newEntry || newEntry) && a.wanted != a.written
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
	try(func() { a.page.window.Get("history").Call(method, nil, "", a.page.host.Base()+a.wanted) })
	if a.foreign() {
		a.adopt()
	}
}
