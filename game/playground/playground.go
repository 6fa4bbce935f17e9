// Package playground is the application with its puzzles, under names that the
// web binding can import: the DOM's strings go in, and a description of the page
// and of the scene comes out. Package app documents them.
package playground

import (
	"hopdropflip/game/internal/app"
	"hopdropflip/game/internal/app/board"
	"hopdropflip/game/internal/app/effects"
	"hopdropflip/game/internal/app/navigation"
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/puzzles"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/sound"
)

// The app, and the values that pass between it and its host.
type (
	App          = app.App
	Host         = app.Host
	Page         = app.Page
	Key          = app.Key
	Entry        = navigation.Entry
	Effects      = effects.Effects
	Surroundings = board.Surroundings
	Node         = markup.Node
	Tone         = sound.Tone
)

// MostFileBytes is the size of the largest progress file.
const MostFileBytes = save.MostFileBytes

// New goes on from what App.Suspend wrote or, without that, opens an entry's game.
func New(host Host, entry Entry, suspended string) *App {
	a := app.New(host, puzzles.All(), puzzles.Lessons())
	if !a.Resume(suspended) {
		a.Visit(entry)
	}
	return a
}

// Listing is what a page shows of a puzzle before the program runs.
type Listing struct {
	// Name is the puzzle's word in links and the prefix of its tab's messages.
	Name string
	// Icon is SVG path data, to be stroked in a 24 by 24 box.
	Icon string
	// OwnControls says that its first mode needs room beside its scene.
	OwnControls bool
}

// Puzzles lists the puzzles in the order of their tabs.
func Puzzles() (listings []Listing) {
	for _, puzzle := range puzzles.All() {
		listings = append(listings, Listing{Name: puzzle.Name, Icon: puzzle.Icon, OwnControls: puzzle.Modes[0].NeedsRoom()})
	}
	return listings
}
