package playground

import (
	"cmp"

	"hopdropflip/game/internal/app"
	"hopdropflip/game/internal/markup"
)

// Node is an element that holds either text or other elements.
type Node = markup.Node

// Page is how the document should be now.
type Page struct {
	// Regions are elements of the document, each with its id as the Tag. Only
	// the attributes that a region lists are the app's, and its content only
	// if it has text or children.
	Regions  []Node
	Language string
	Title    string
	// Fragment belongs in the address. It is "" to leave the address alone.
	Fragment string
	Effects
}

// Effects happen once, after the action that caused them.
type Effects struct {
	// NewEntry asks for a new entry in the browser's history.
	NewEntry bool
	// Reveal asks for the scene to be scrolled into view.
	Reveal bool
	// Focus is the selector of an element to focus, and Dialog the id of one to open.
	Focus, Dialog string
	// Print asks for the browser's Print.
	Print bool
}

func (a *App) note(effects app.Effects) {
	if speaker, ok := a.host.(Speaker); ok {
		for _, tone := range effects.Sound {
			speaker.Tone(string(tone.Wave), tone.FromHz, tone.ToHz, tone.Delay, tone.Seconds, tone.Volume)
		}
	}
	a.pending = Effects{
		NewEntry: effects.NewEntry || a.pending.NewEntry,
		Reveal:   effects.Reveal || a.pending.Reveal,
		Print:    effects.Print || a.pending.Print,
		Focus:    cmp.Or(effects.Focus, a.pending.Focus),
		Dialog:   cmp.Or(effects.Dialog, a.pending.Dialog),
	}
}

// Page describes the document and hands over the pending effects.
func (a *App) Page() Page {
	view := a.app.View()
	page := Page{Language: view.Language, Title: view.Title, Fragment: view.Fragment, Effects: a.pending}
	a.pending = Effects{}
	for _, region := range view.Regions {
		node := region.Node
		node.Tag = region.ID
		page.Regions = append(page.Regions, node)
	}
	return page
}
