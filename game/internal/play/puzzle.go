// Package play holds what is written once for all puzzles: the contract that a
// puzzle fulfils, history, auto-play, coaching and links. It draws nothing.
package play

import (
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// Puzzle is how one of the solver's puzzles is set up, told and shown. The
// positions given to its methods descend from one of its own setups.
type Puzzle interface {
	// Name is the puzzle's word in links and the prefix of its messages.
	Name() string
	// Icon is the drawing on its tab: SVG path data, to be stroked in a 24 by 24 box.
	Icon() string
	// Parameters names the link parameters that Open reads.
	Parameters() []string
	// Open checks a link's parameters against the page's limits. An empty
	// query gives the classic puzzle.
	Open(Query) (Setup, error)
	// Adjust returns the query for s with one field changed. The field
	// "start" is a position as someone typed it.
	Adjust(s Setup, field, value string) Query
	// Deal returns a random start, which the caller checks for solvability.
	// Random returns a number from 0 to n-1.
	Deal(s Setup, random func(n int) int) Query
	// Levels lists the levels from easy to hard.
	Levels() []Level

	// Pieces describes each stone, seat or place.
	Pieces(solver.Position) []Piece
	// Click tells what pressing a piece means while another, or 0, is picked:
	// a move, a new pick, or a refusal. Pieces count from 1.
	Click(p solver.Position, picked, piece int) (move string, pick int, err error)
	// Tell reports a move that was made.
	Tell(before solver.Position, move string, after solver.Position) words.Phrase
	// Advise explains a best move, which leaves left to spend, and names the
	// pieces to press.
	Advise(p solver.Position, move string, left int) (words.Phrase, []int)
	// Stuck reports whether an unsolved position visibly leads nowhere.
	Stuck(solver.Position) bool
	// Obstacle explains a lost position and names the pieces to blame.
	Obstacle(solver.Position) (words.Phrase, []int)

	// Seconds is how long a move's animation takes at normal speed.
	Seconds(before solver.Position, move string) float64
	// Scene lays the puzzle out in a stage of that size in CSS pixels.
	Scene(start solver.Position, size paint.Point, dark bool) Scene
	// Lesson returns a new Why panel.
	Lesson() Lesson
}

// Setup is a checked start.
type Setup struct {
	// Query is the canonical link text. Equal queries are the same puzzle.
	Query string
	Start solver.Position
	// Aim says in a few words what counts as solving it.
	Aim    words.Phrase
	Fields []Field
	// Clock is the move that has a button of its own, if any.
	Clock string
}

// Field is a control that changes the setup: a choice, or a number if it has
// no options.
type Field struct {
	Name, Value string
	Options     []Option
}

// Option is one choice of a Field. Without a label it shows its value.
type Option struct {
	Value string
	Label words.Phrase
}

// Level is a named start. The name is a key in saved progress: never change one.
type Level struct{ Name, Query string }

// Piece is a button on the scene.
type Piece struct {
	// Name gives the piece's state to someone who cannot see it.
	Name words.Phrase
	// Face is shown on the button when the scene cannot be drawn.
	Face string
	// Active marks where the action is: the runner's seat, the marked glass.
	Active bool
	// Note, on the active piece, tells what else the scene would show.
	Note words.Phrase
}

// SmallestTarget is the least width and height of a piece's button, in CSS pixels.
const SmallestTarget = 24

// Scene draws one puzzle at one size.
type Scene interface {
	// Spots gives each piece's button.
	Spots() []paint.Rect
	// Backdrop paints all that never moves, covering the whole stage.
	Backdrop(paint.Pen)
	// Draw adds all that can move.
	Draw(*paint.Picture, Frame)
}

// Frame is one instant of the game. An undo is a move with T running from 1
// to 0. At rest, Before and After are the same.
type Frame struct {
	Before, After Step
	// Move leads from Before to After. Without one, the pieces take a short
	// cut from one position to the other, as in a restart.
	Move string
	T    float64

	Picked int
	// Shaken is the piece that was refused, and Shake how far it is out of
	// place, from -1 to 1.
	Shaken int
	Shake  float64
	// Cheer runs from 0 to 1 during the celebration.
	Cheer float64
}

// Wobble is how far the piece is shaken, from -1 to 1.
func (s Frame) Wobble(piece int) float64 {
	if piece != s.Shaken {
		return 0
	}
	return s.Shake
}

// Bounce is the height, from 0 to 1, of piece i of n in the celebration's wave.
func (s Frame) Bounce(i, n int) float64 {
	start := 0.5 * float64(i) / float64(n)
	return paint.Arc(paint.Phase(s.Cheer, start, start+0.25))
}

// Lesson is a puzzle's Why panel. It outlives changes of setup.
type Lesson interface {
	// View builds the panel for the desk's game. It may set the desk to work.
	View(Desk, words.Translator) []markup.Node
	// Do handles the panel's own controls, whose actions start with "why-".
	Do(desk Desk, action, arg string)
}

// Desk is what a lesson may ask of the page.
type Desk interface {
	Game() *Game
	// Open starts another game of the same puzzle, and auto-plays it if watch.
	Open(q Query, watch bool)
	// Demonstrate restarts the game and auto-plays these moves.
	Demonstrate(moves []string, news words.Phrase)
	// Work runs a request of package job off the main thread, in place of any
	// other. It is dropped when another puzzle is shown.
	Work(request string, done func(reply string))
	// Working reports the request in hand, or "", and its progress.
	Working() (request string, progress float64)
	Cancel()
}
