package play

import (
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/paint"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// Mode is one way to play a puzzle: all that it can supply, in one table. Every
// position given to a mode descends from one of its setups. Pieces count from 1.
type Mode struct {
	// Name is the prefix of its messages, and the key of its lesson in storage.
	// It needs "NAME.title", ".board", ".cost" and ".amount", and beside other modes ".part", its heading in the map.
	Name string
	// Parameters names the link parameters that Open reads.
	Parameters []string
	// SelectedBy names those of which any one selects this mode over the
	// puzzle's first. Every query that the mode makes has one.
	SelectedBy []string
	// Carried names those that choose a rule. The setups of a lesson and of the
	// how-to-play take them over from the player's game.
	Carried []string

	// Open checks a link's parameters against the page's limits. In a puzzle's
	// first mode, an empty query gives the classic puzzle.
	Open func(Query) (Setup, error)
	// Pieces describes each of the things that can be pressed.
	Pieces func(solver.Position) []Piece
	// Press tells what pressing a piece means while another, or 0, is selected.
	// Pressing the selected piece lets it go.
	Press func(p solver.Position, selected, piece int) Intent
	// Narrate reports a move that was made.
	Narrate func(before solver.Position, move string, after solver.Position) words.Phrase
	// Scene lays a start out on a stage of that size in CSS pixels.
	Scene func(start solver.Position, size paint.Point, dark bool) *Scene

	// All the rest is optional. First, the ways to other setups.

	// Adjust returns the query for s with one of its Fields changed, and tells
	// of anything else that had to change with it.
	Adjust func(s Setup, field, value string) (Query, words.Phrase)
	// Read returns the query for a position or a game, such as "NAME.example",
	// that was typed while s was showing. "NAME.notation" says how to write one.
	Read func(s Setup, typed string) Query
	// Deals supplies graded starts. The day's puzzle is from a tab's first mode that has them.
	Deals *Deals

	// More ways to move.

	// ReadMove spells a typed move canonically. Without it, a link's moves go to
	// the position as they are written.
	ReadMove func(p solver.Position, item string) (string, error)
	// Controls lists the mode's own buttons beside the scene, and Use tells what
	// pressing one means. Their number is the same in every position, so that
	// neither the layout nor the focus moves.
	Controls func(p solver.Position, selected int) []Control
	Use      func(p solver.Position, control string) Intent
	// Drop tells what it means to let a Draggable piece go over another.
	Drop func(p solver.Position, piece, target int) Intent

	// What every player is told. None of it may say which move is good.

	// Prompt gives the rule that matters next. It follows the report of each of
	// the player's moves, when it may say nothing, and stands alone at the start
	// in place of "NAME.intro".
	Prompt func(solver.Position) words.Phrase
	// Preview says what a press would do, or nothing.
	Preview func(p solver.Position, selected, piece int) words.Phrase
	// Gauge shows beside the scene how near a position is to the goal.
	Gauge func(solver.Position, words.Translator) Gauge
	// GoalPicture is an <svg> that reads well at 96 by 52 CSS pixels. The
	// setup's Aim is its text alternative.
	GoalPicture func(Setup) markup.Node
	// HowToPlay acts out the setup's rules in three or four steps.
	HowToPlay func(Setup) []GuideStep
	// NameMove names a move in place of "NAME.move".
	NameMove func(before solver.Position, move string) words.Phrase
	// WriteMove spells a move for the list of moves, in a way that ReadMove reads.
	WriteMove func(move string) string
	// Annotate tells what a position's text leaves out, or nothing. Read must be
	// able to read the move back from it.
	Annotate func(solver.Position) words.Phrase
	// Counts counts more of a solved game than its cost, from its steps. It gives
	// the same names for any steps. They are keys in storage, labelled "NAME.count.COUNT".
	Counts func(steps []Step) map[string]int

	// Advice and losing.

	// Advise explains a best move. Remaining is the least cost after it.
	Advise func(p solver.Position, move string, remaining int) Remark
	// Stuck reports whether an unsolved position visibly leads nowhere. The
	// message "NAME.stuck" then comes before the explanation.
	Stuck func(solver.Position) bool
	// ExplainLoss says why a position, stuck or not, cannot be won.
	ExplainLoss func(solver.Position) Remark

	// Time and sound.

	// Seconds is how long a move's animation takes at normal speed.
	Seconds func(before solver.Position, move string) float64
	// Cues lists a move's sounds, earliest first.
	Cues func(before solver.Position, move string) []Cue
}

// NeedsRoom reports whether the mode has something to show beside its scene.
func (m *Mode) NeedsRoom() bool { return m.Controls != nil || m.Gauge != nil }
