//go:build js && wasm

package binding

import (
	"syscall/js"

	"hopdropflip/game/playground"
)

const (
	darkQuery  = "(prefers-color-scheme: dark)"
	stillQuery = "(prefers-reduced-motion: reduce)"
	// In these, letters are not shortcuts. A list is not among them, as it keeps
	// the focus after a choice.
	typingPlaces = "input:not([type=range], [type=checkbox]), textarea, dialog"
)

func attribute(element js.Value, name string) string {
	if value := element.Call("getAttribute", name); value.Truthy() {
		return value.String()
	}
	return ""
}

// closest returns the event's target or its nearest ancestor that matches.
func closest(event js.Value, selector string) (js.Value, bool) {
	target := event.Get("target")
	if !target.Get("closest").Truthy() {
		return js.Null(), false
	}
	element := target.Call("closest", selector)
	return element, element.Truthy()
}

// listenToControls turns the use of any control into the action in its data-do.
func (p *page) listenToControls() {
	for _, gesture := range [...]string{"click", "pointerup", "keydown"} {
		p.on(p.document, gesture, func(event js.Value) {
			_, switching := closest(event, "#sound")
			if switching || p.find("#sound[aria-checked=true]").Truthy() {
				p.host.unlock()
			}
		})
	}
	p.on(p.document, "click", func(event js.Value) {
		if button, ok := closest(event, "button[data-do], [role=button][data-do]"); ok {
			p.press(button)
		}
	})
	sendValue := func(selector string) func(js.Value) {
		return func(event js.Value) {
			if field, ok := closest(event, selector); ok {
				p.do(attribute(field, "data-do"), field.Get("value").String())
			}
		}
	}
	p.on(p.document, "change", sendValue("select[data-do], input[data-do]:not([type=range])"))
	p.on(p.document, "input", sendValue("input[type=range]"))
	p.on(p.document, "submit", func(event js.Value) {
		event.Call("preventDefault")
		form := event.Get("target")
		p.do(attribute(form, "data-do"), form.Call("querySelector", "input, textarea").Get("value").String())
	})
	p.on(p.document, "close", func(js.Value) {
		p.app.Do("closed", "")
		p.noteMap()
		p.respond()
	})
	p.noteMap()
	p.on(p.document, "keydown", p.key)

	p.on(p.document, "toggle", func(event js.Value) {
		if panel, ok := closest(event, "details"); ok {
			p.notePanel(panel)
			p.render()
		}
	})
	for panels, i := p.document.Call("querySelectorAll", "details"), 0; i < panels.Length(); i++ {
		p.notePanel(panels.Index(i))
	}
}

// noteMap tells the app of a map that an earlier run opened, or that was opened before another dialog's closing was heard of.
func (p *page) noteMap() {
	if p.find("#map[open]").Truthy() {
		p.app.Do("map", "")
	}
}

func (p *page) notePanel(panel js.Value) {
	action := "fold"
	if panel.Get("open").Bool() {
		action = "unfold"
	}
	p.app.Do(action, panel.Get("id").String())
}

func (p *page) press(button js.Value) {
	action, arg := attribute(button, "data-do"), attribute(button, "data-arg")
	if !p.useBrowser(action, arg, button) {
		p.do(action, arg)
	}
}

func (p *page) key(event js.Value) {
	// Autofill sends keydown events that have no key.
	if !event.Get("key").Truthy() {
		return
	}
	p.document.Get("documentElement").Call("setAttribute", "data-keys", "1")
	key := event.Get("key").String()
	modified := event.Get("ctrlKey").Bool() || event.Get("metaKey").Bool() || event.Get("altKey").Bool()
	if modified && !event.Call("getModifierState", "AltGraph").Bool() {
		p.chord(event)
		return
	}
	// An Enter that ends the composing of Hangul belongs to the keyboard.
	if field, ok := closest(event, "#start"); ok && key == "Enter" && !event.Get("shiftKey").Bool() && !event.Get("isComposing").Truthy() {
		event.Call("preventDefault")
		p.do("start", field.Get("value").String())
	}
	if _, typing := closest(event, typingPlaces); typing {
		return
	}
	if bar, ok := closest(event, "[role=button]"); ok && (key == "Enter" || key == " ") {
		event.Call("preventDefault")
		p.press(bar)
		return
	}
	on := ""
	if control, ok := closest(event, "[data-do]"); ok {
		on = attribute(control, "data-do")
	}
	if p.app.Key(playground.Key{Key: key, Code: event.Get("code").String(), On: on, Held: event.Get("repeat").Bool()}) {
		event.Call("preventDefault")
		p.respond()
	}
	// In a frame that has nothing to scroll, these would scroll its host. A lesson may have.
	_, isField := closest(event, "select, input")
	if (key == "ArrowUp" || key == "ArrowDown") && !isField && p.find("[data-embed]:not([data-learn])").Truthy() {
		event.Call("preventDefault")
	}
}

// chord handles a key with Control or Meta.
func (p *page) chord(event js.Value) {
	if _, typing := closest(event, typingPlaces); typing || event.Get("altKey").Bool() {
		return
	}
	key := playground.Key{
		Key: event.Get("key").String(), Code: event.Get("code").String(), Held: event.Get("repeat").Bool(),
		Control: event.Get("ctrlKey").Bool(), Meta: event.Get("metaKey").Bool(), Shift: event.Get("shiftKey").Bool(),
	}
	if p.app.Key(key) {
		event.Call("preventDefault")
		p.respond()
	}
}

func (p *page) listenToBrowser() {
	p.on(p.window, "hashchange", func(js.Value) {
		if p.address.foreign() {
			p.app.Visit(p.address.adopt())
			p.respond()
		}
	})
	p.on(p.window, "storage", func(js.Value) { p.do("stored", "") })
	p.on(p.document, "visibilitychange", func(js.Value) {
		if p.document.Get("hidden").Bool() {
			p.keepTypedName()
			p.do("hidden", "")
			p.address.flush()
		}
	})
	for _, query := range [...]string{darkQuery, stillQuery} {
		p.on(p.window.Call("matchMedia", query), "change", func(js.Value) { p.refit() })
	}
	p.on(p.window, "beforeprint", func(js.Value) { p.beforePrint() })
	// The window hears of a press before the document, where it may ask for another sheet.
	for _, event := range [...]string{"click", "keydown", "hashchange"} {
		p.on(p.window, event, func(js.Value) { p.clearSheet() })
	}
	p.on(p.window, "pagehide", func(js.Value) { p.address.flush() })
	p.canvas.watch()
}

// keepTypedName stores a name whose field has not been left, as the tab may never show again.
func (p *page) keepTypedName() {
	if field := p.find("#results-name"); field.Equal(p.document.Get("activeElement")) {
		p.app.Do("name", field.Get("value").String())
	}
}

// adapt tells the app about the stage's size and the system's preferences, and reports whether they have changed.
func (p *page) adapt() (changed bool) {
	matches := func(query string) bool { return p.window.Call("matchMedia", query).Get("matches").Bool() }
	p.canvas.measure()
	now := playground.Surroundings{Width: p.canvas.cssWidth, Height: p.canvas.cssHeight, Dark: matches(darkQuery), ReducedMotion: matches(stillQuery)}
	if now == p.surroundings {
		return false
	}
	p.surroundings = now
	p.app.Adapt(now)
	return true
}

// refit is for an event that may have changed those, or the canvas's pixels. It comes
// within the browser's work on a frame, so it leaves its own to later tasks.
func (p *page) refit() {
	p.loop.Resized()
	if p.adapt() && p.running {
		p.spread.start()
	} else {
		p.spread.wakeLater()
	}
}
