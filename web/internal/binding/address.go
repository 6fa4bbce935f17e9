//go:build js && wasm

package binding

import "syscall/js"

// Safari throws after 100 changes of the address in 10 seconds, and Chromium
// ignores them after 200. A burst and a steady rate stay below both.
const (
	addressBurst     = 50
	addressPerSecond = 4
)

// address keeps the game in the location's fragment.
type address struct {
	page *page
	// written is what the location holds; wanted may be ahead of it.
	written, wanted string
	allowance       float64
	refilled        float64
	waiting         bool
	retry           js.Func
}

func newAddress(p *page) *address {
	a := &address{page: p, allowance: addressBurst}
	a.retry = callback(func(js.Value) {
		a.waiting = false
		a.write(a.wanted, false)
	})
	return a
}

func (a *address) current() string { return a.page.window.Get("location").Get("hash").String() }

// foreign reports whether someone else has changed the fragment.
func (a *address) foreign() bool { return a.current() != a.written }

// adopt returns the location's fragment and gives up any that was waiting.
func (a *address) adopt() string {
	a.written, a.wanted = a.current(), a.current()
	return a.written
}

func (a *address) write(fragment string, newEntry bool) {
	if fragment == "" || fragment == a.written && fragment == a.wanted {
		return
	}
	now := a.page.now()
	a.allowance, a.refilled = min(addressBurst, a.allowance+(now-a.refilled)*addressPerSecond), now
	if newEntry && a.allowance >= 1 {
		a.flush()
		a.wanted = fragment
		a.commit("pushState")
		return
	}
	if a.wanted = fragment; a.allowance >= 1 {
		a.flush()
	} else if !a.waiting {
		a.waiting = true
		js.Global().Call("setTimeout", a.retry, 1000/addressPerSecond)
	}
}

// flush writes what is wanted, whatever the allowance.
func (a *address) flush() { a.commit("replaceState") }

func (a *address) commit(method string) {
	// A fragment that Back has just brought must wait for its hashchange event.
	if a.wanted == a.written || a.foreign() {
		return
	}
	a.allowance--
	// The address is absolute, or it would be read against this frame's.
	try(func() { a.page.window.Get("history").Call(method, nil, "", a.page.host.Base()+a.wanted) })
	a.written = a.current()
}
