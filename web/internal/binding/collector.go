//go:build js && wasm

package binding

import (
	"runtime"
	"runtime/debug"
	"syscall/js"
)

// The garbage is collected once the heap is so many times what was live. Go itself waits for more.
const collectAt, goCollectsAt = 2, 6

// collector collects garbage in tasks of its own. Go would do so within the task
// that allocates most, which is the one with the least time to spare.
type collector struct {
	onCheck js.Func
	// The loader has put off collection until the start, to start sooner.
	started, due bool
	live         uint64
}

func newCollector() *collector {
	c := &collector{}
	c.onCheck = callback(func(js.Value) {
		c.due = false
		if heapBytes() > collectAt*c.live {
			runtime.GC()
			c.live = heapBytes()
		}
	})
	return c
}

func (c *collector) start() {
	c.started = true
	debug.SetGCPercent(100 * (goCollectsAt - 1))
	c.check()
}

// check looks at the heap soon.
func (c *collector) check() {
	const milliseconds = 100
	if c.started && !c.due {
		c.due = true
		js.Global().Call("setTimeout", c.onCheck, milliseconds)
	}
}

func heapBytes() uint64 {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return memory.HeapAlloc
}
