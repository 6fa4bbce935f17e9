//go:build js && wasm

package binding

import (
	"strconv"
	"syscall/js"

	"hopdropflip/game/playground"
)

func (p *page) perform(effects playground.Effects) {
	if effects.Close {
		for open := p.find("dialog[open]"); open.Truthy(); open = p.find("dialog[open]") {
			open.Call("close")
		}
	}
	// An embedded game would scroll its host.
	if effects.Reveal && !p.embedded() {
		// Where not all of it fits, the caption's words matter most. A lesson has words of its own.
		for _, selector := range [...]string{"#stage", ":root:not([data-learn]) #caption"} {
			if element := p.find(selector); element.Truthy() {
				element.Call("scrollIntoView", map[string]any{"block": "nearest"})
			}
		}
	}
	if effects.Dialog != "" {
		if note := p.find("dialog#" + effects.Dialog + " .copied"); note.Truthy() {
			note.Set("textContent", "")
		}
		// The loader may have opened it, and older browsers refuse to do so twice.
		if dialog := p.find("dialog#" + effects.Dialog); !dialog.Get("open").Bool() {
			dialog.Call("showModal")
		}
	}
	if effects.Focus != "" {
		p.find(effects.Focus).Call("focus", map[string]any{"preventScroll": p.embedded()})
	}
	if span := effects.Select; span.To > 0 {
		selectPart(p.find("#start"), span.From, span.To)
		if !p.embedded() {
			p.find("#start-error").Call("scrollIntoView", map[string]any{"block": "nearest"})
		}
	}
	if file := effects.File; file.Name != "" {
		p.loader.Call("saveBytes", file.Name, file.Text, "application/json")
	}
	if effects.Persist {
		p.loader.Call("persist")
	}
	if effects.Print {
		p.printSoon()
	}
	if effects.Dialog == "share" {
		p.copy("share-link")
	}
}

// selectPart selects a part of a text area and scrolls to it, which browsers do
// not do by themselves. Lines wrap, so a flat copy with the text up to there tells how far.
func selectPart(field js.Value, from, to int) {
	field.Call("focus")
	field.Call("setSelectionRange", from, to)
	copied := field.Call("cloneNode")
	copied.Set("value", js.Global().Get("Object").Invoke(field.Get("value")).Call("slice", 0, to))
	copied.Get("style").Set("cssText", "position:absolute;height:0;min-height:0;border:0;overflow:hidden;width:"+strconv.Itoa(field.Get("clientWidth").Int())+"px")
	field.Call("after", copied)
	field.Set("scrollTop", copied.Get("scrollHeight").Int()-field.Get("clientHeight").Int())
	copied.Call("remove")
}

// keepFocus hands the focus on if the element that had it has gone out of sight:
// in a dialog to its first button, and otherwise to the pieces.
func (p *page) keepFocus(had js.Value) {
	body, has := p.document.Get("body"), p.document.Get("activeElement")
	if !had.Truthy() || had.Equal(body) || !has.Equal(had) && !has.Equal(body) || attribute(had, "data-piece") != "" && had.Get("isConnected").Bool() {
		return
	}
	hidden := p.window.Call("getComputedStyle", had).Get("visibility").String() == "hidden"
	if had.Call("getClientRects").Length() > 0 && !hidden {
		return
	}
	for _, selector := range [...]string{"dialog[open] button", "[data-piece]:not([tabindex])"} {
		if heir := p.find(selector); heir.Truthy() {
			heir.Call("focus", map[string]any{"preventScroll": true})
			return
		}
	}
}

func (p *page) embedded() bool { return p.find("[data-embed]").Truthy() }

// useBrowser handles the buttons that ask something of the browser alone.
func (p *page) useBrowser(action, arg string, button js.Value) bool {
	switch action {
	case "copy":
		p.do(action, arg) // some fields are filled only now
		// Copying gives the focus back, and Safari has not given it to the button.
		button.Call("focus", map[string]any{"preventScroll": true})
		p.copy(arg)
	case "choose-file":
		p.find("#progress-file").Call("click")
	case "close":
		button.Call("closest", "dialog").Call("close")
	case "save-figure":
		p.loader.Call("saveFigure", "hop-drop-flip-"+arg, button.Call("closest", "figure"))
	case "print-figure":
		p.printFigure(button.Call("closest", "figure"))
	default:
		return false
	}
	return true
}

// copy selects a field's text and copies it. The older command needs neither
// a secure address nor an embedding page's permission; failing that, the
// text stays selected for the player to copy. The nearest .copied says which.
func (p *page) copy(id string) {
	field, focused := p.find("#"+id), p.document.Get("activeElement")
	field.Call("focus")
	field.Call("select")
	note := "share.select"
	if p.document.Call("execCommand", "copy").Bool() {
		note = "share.copied"
		focused.Call("focus")
	}
	field.Call("closest", ".copies, dialog, details").Call("querySelector", ".copied").Set("textContent", p.host.Message(p.language, note))
}
