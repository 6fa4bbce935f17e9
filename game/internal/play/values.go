package play

import (
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/sound"
	"hopdropflip/game/internal/words"
)

// This file has the values that a Mode returns.

// Piece is a button on the scene.
type Piece struct {
	// Name gives the piece's state to someone who cannot see it.
	Name words.Phrase
	// Draggable is for a mode that has Drop.
	Draggable bool
	// Upright says that it can go straight up or down, so a finger on it must not scroll the page.
	Upright bool

	// The rest is for when the scene cannot be drawn. Face is written on the
	// button, and mirrored where the pieces run from right to left.
	Face  string
	Shade Shade
	// Note tells what else the scene would show. One piece at most has one.
	Note words.Phrase
}

// Shade is the colour of a piece's button when the scene cannot be drawn.
type Shade string

// The shades beside the usual one, which is "".
const (
	LightShade Shade = "light"
	DarkShade  Shade = "dark"
	// ActiveShade marks where the action is.
	ActiveShade Shade = "active"
)

// Field is a control that changes the setup: a choice, or a number if it has
// no options. Its label is the message "field.NAME".
type Field struct {
	Name, Value string
	Options     []Option
}

// Option is one choice of a Field. Without a label it shows its value.
type Option struct {
	Value string
	Label words.Phrase
}

// Remark is a sentence about a position, and what it points at.
type Remark struct {
	// Text must not give away the least cost, or another number that a lesson asks
	// for. A sentence that does goes in Left, which follows it outside lessons.
	Text, Left words.Phrase
	Pieces     []int
	Control    string
}

// Control is a mode's own button.
type Control struct {
	// Name is also the button's id.
	Name  string
	Label words.Phrase
	// Key is the capital letter that presses it, if any.
	Key string
	// Move, if set, is the move whose value the coach shows on it.
	Move string
	// Primary marks the one to press next. A Disabled one can still be
	// pressed, to hear why not.
	Primary, Disabled bool
	// Remedy marks one that stands beside the status, and only after a refusal, as
	// the way out of it. One that Recovers stands there at once: it is the way back
	// from a loss, in place of the shared one.
	Remedy, Recovers bool
}

// Cue is a sound at a time of an animation, from 0 to 1.
type Cue struct {
	At    float64
	Sound sound.Sound
}

// Gauge is an <svg> and the short line that is its text alternative.
type Gauge struct {
	// Picture fits a strip under the scene.
	Picture markup.Node
	Caption words.Phrase
}

// GuideStep is a sentence or two, and a few moves that show it.
type GuideStep struct {
	Text words.Phrase
	// Query is a link's parameters. Its moves after "at" are acted out.
	Query string
	// Pieces are pointed at until the first of those moves.
	Pieces []int
}
