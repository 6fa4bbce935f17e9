//go:build js && wasm

package binding

import "hopdropflip/game/playground"

// openApp opens the address's game, or goes on from where the last run ended.
func (p *page) openApp() *playground.App {
	fragment := p.address.adopt()
	kept := p.run.Get("kept")
	suspended := kept.Get("suspended").String()
	if suspended == "" {
		return playground.New(p.host, fragment)
	}
	// The address may have lagged behind the game.
	if wanted := kept.Get("fragment").String(); wanted != "" {
		fragment = wanted
	}
	return playground.Resume(p.host, fragment, suspended)
}

// keep hands the game to the loader. It follows each change, as a panic leaves no time.
func (p *page) keep() {
	kept := p.run.Get("kept")
	kept.Set("fragment", p.address.wanted)
	kept.Set("suspended", p.app.Suspend())
}

// replayPresses does what was pressed while no program listened.
func (p *page) replayPresses() {
	presses := p.run.Call("takePresses")
	for i := range presses.Length() {
		press := presses.Index(i)
		p.do(press.Index(0).String(), press.Index(1).String())
	}
}
