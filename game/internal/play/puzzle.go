// Package play holds what is written once for all puzzles: the contract that a
// puzzle fulfils, history, auto-play, coaching and links. It draws nothing.
package play

import (
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// Puzzle is the least that a puzzle must be. The optional parts are in
// parts.go. Every position given to a puzzle descends from one of its setups.
type Puzzle interface {
	// About says how the puzzle is known in links and on its tab.
	About() About
	// Open checks a link's parameters against the page's limits. An empty
	// query gives the classic puzzle.
	Open(Query) (Setup, error)
	// Pieces describes each of the things that can be pressed.
	Pieces(solver.Position) []Piece
	// Press tells what pressing a piece means while another, or 0, is
	// selected. Pieces count from 1. Pressing the selected piece lets it go.
	Press(p solver.Position, selected, piece int) Intent
	// Narrate reports a move that was made.
	Narrate(before solver.Position, move string, after solver.Position) words.Phrase
	// Scene lays a start out on a stage of that size in CSS pixels.
	Scene(start solver.Position, size paint.Point, dark bool) Scene
}

// About identifies a puzzle.
type About struct {
	// Name is its word in links and the prefix of its messages.
	Name string
	// Icon is the drawing on its tab: SVG path data, stroked in a 24 by 24 box.
	Icon string
	// Parameters names the link parameters that Open reads.
	Parameters []string
	// Carried names those that choose a rule. The setups of a lesson and of the
	// how-to-play take them over from the player's game.
	Carried []string
}

// Setup is a checked start.
type Setup struct {
	// Query is the canonical link text. Equal queries are the same puzzle.
	Query string
	Start solver.Position
	// Aim says in one plain sentence what counts as solving it.
	Aim words.Phrase
	// Rules, if set, replaces the messages "NAME.rule.1" and so on.
	Rules []words.Phrase
	// Terms, such as "goal=17", head a list of moves, so that a Reader can tell
	// from that list what the start does not show.
	Terms string
	// Pasted is set where the start was read from a text.
	Pasted Pasted
	// Fields are for a puzzle that is an Adjuster.
	Fields []Field
}

// Piece is a button on the scene.
type Piece struct {
	// Name gives the piece's state to someone who cannot see it.
	Name words.Phrase
	// Draggable is for a puzzle that is a Dragger.
	Draggable bool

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

// Intent is what a press asks of the game. Make one with a function below.
type Intent struct {
	moves    []string
	back     int
	selected int
	news     words.Phrase
	refusal  error
}

// Move asks for a move.
func Move(move string) Intent { return Intent{moves: []string{move}} }

// Sequence asks for several moves, played quickly as the player's own.
func Sequence(moves []string) Intent { return Intent{moves: moves} }

// GoBack asks to return by that many moves, at least one, and says so.
func GoBack(moves int, news words.Phrase) Intent { return Intent{back: moves, news: news} }

// Select asks for a piece, or with 0 none, to be selected, and says so.
func Select(piece int, news words.Phrase) Intent { return Intent{selected: piece, news: news} }

// Refuse says why the press does nothing.
func Refuse(why error) Intent { return Intent{refusal: why} }

// OnlyMove returns the move that the intent asks for, if it asks for just one.
func (i Intent) OnlyMove() (move string, ok bool) {
	if len(i.moves) != 1 {
		return "", false
	}
	return i.moves[0], true
}
