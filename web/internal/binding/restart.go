//go:build js && wasm

package binding

import (
	"strings"

	"hopdropflip/game/playground"
)

// openApp opens the address's game, or goes on from where the last run ended.
func (p *page) openApp() *playground.App {
	entry := p.address.adopt()
	lastFragment, suspended, _ := strings.Cut(p.run.Get("kept").String(), "\n")
	app := playground.New(p.host, entry, suspended)
	// A link may have been followed while no program listened.
	if suspended != "" && entry.Fragment != lastFragment {
		app.Visit(entry)
	}
	return app
}

// keep hands the game to the loader. It follows each change, as a panic leaves no time.
func (p *page) keep() { p.run.Call("keep", p.address.written.Fragment+"\n"+p.app.Suspend()) }

// replayPresses does what was pressed while no program listened.
func (p *page) replayPresses() {
	presses := p.run.Call("takePresses")
	for i := range presses.Length() {
		press := presses.Index(i)
		p.do(press.Index(0).String(), press.Index(1).String())
	}
}
