//go:build js && wasm

package binding

import "hopdropflip/game/playground"

// openApp opens the address's game, or goes on from where the last run ended.
func (p *page) openApp() *playground.App {
	return playground.New(p.host, p.address.adopt(), p.run.Get("kept").Get("suspended").String())
}

// keep hands the game to the loader. It follows each change, as a panic leaves no time.
func (p *page) keep() { p.run.Get("kept").Set("suspended", p.app.Suspend()) }

// replayPresses does what was pressed while no program listened.
func (p *page) replayPresses() {
	presses := p.run.Call("takePresses")
	for i := range presses.Length() {
		press := presses.Index(i)
		p.do(press.Index(0).String(), press.Index(1).String())
	}
}
