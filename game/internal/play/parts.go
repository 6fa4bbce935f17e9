package play

import (
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/sound"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// This file lists a Puzzle's optional parts, but for learn.Teacher. The app uses
// those that it finds.

// MoveReader is a position whose moves can be spelled in more than one way.
// Without it, a link's moves go to Play as they are written.
type MoveReader interface {
	ReadMove(item string) (string, error)
}

// Adjuster is a puzzle whose setups have Fields.
type Adjuster interface {
	// Adjust returns the query for s with one of its fields changed, and tells
	// of anything else that had to change with it.
	Adjust(s Setup, field, value string) (Query, words.Phrase)
}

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

// Reader is a puzzle that takes a typed position or game, such as "NAME.example".
// "NAME.notation" says how to write one.
type Reader interface {
	// Read returns the query for the text, typed while s was showing.
	Read(s Setup, typed string) Query
}

// Dealer is a puzzle that has random starts.
type Dealer interface {
	// Deal returns one, which the caller checks for solvability. Random
	// returns a number from 0 to n-1.
	Deal(s Setup, random func(n int) int) Query
}

// Ladder is a puzzle that has levels.
type Ladder interface {
	// Levels lists them from easy to hard.
	Levels() []Level
}

// Level is a start with the title "level.PUZZLE.NAME". The name is a key in
// saved progress, so it stays, and so does its query, which is canonical.
type Level struct {
	Name, Query string
	Hard        bool
}

// Adviser is a puzzle that can say why a move is best.
type Adviser interface {
	// Advise explains a best move; remaining is the least cost after it.
	Advise(p solver.Position, move string, remaining int) Remark
}

// Remark is a sentence about a position, and what it points at.
type Remark struct {
	Text    words.Phrase
	Pieces  []int
	Control string
}

// Loser is a puzzle that can be lost.
type Loser interface {
	// Stuck reports whether an unsolved position visibly leads nowhere. The
	// message "NAME.stuck" then comes before the explanation.
	Stuck(solver.Position) bool
	// ExplainLoss says why a position, stuck or not, cannot be won.
	ExplainLoss(solver.Position) Remark
}

// MoveNamer is a puzzle for which "NAME.move" does not name every move.
type MoveNamer interface {
	NameMove(move string) words.Phrase
}

// Controller is a puzzle that has buttons of its own beside the scene.
type Controller interface {
	// Controls lists them. Their number is the same in every position, so that
	// neither the layout nor the focus moves.
	Controls(p solver.Position, selected int) []Control
	// Use tells what pressing one of those means.
	Use(p solver.Position, control string) Intent
}

// Control is a puzzle's own button.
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
	// Recovers marks a way back from a loss, in place of the shared one.
	Recovers bool
	// Remedy marks one that shows only beside a refusal, as the way out of it.
	Remedy bool
}

// Previewer is a puzzle that says what a press would do before it is made.
type Previewer interface {
	// Preview may say nothing. It must not tell whether the move is good.
	Preview(p solver.Position, selected, piece int) words.Phrase
}

// Dragger is a puzzle whose pieces can be dragged.
type Dragger interface {
	// Drop tells what it means to let a piece go over another.
	Drop(p solver.Position, piece, target int) Intent
}

// Pacer is a puzzle whose moves do not all take the usual time.
type Pacer interface {
	// Seconds is how long a move's animation takes at normal speed.
	Seconds(before solver.Position, move string) float64
}

// Sounder is a puzzle whose moves can be heard.
type Sounder interface {
	// Cues lists a move's sounds, earliest first.
	Cues(before solver.Position, move string) []Cue
}

// Cue is a sound at a time of an animation, from 0 to 1.
type Cue struct {
	At    float64
	Sound sound.Sound
}

// Prompter is a puzzle that knows which rule matters next.
type Prompter interface {
	// Prompt follows the report of each of the player's moves, and stands
	// alone at the start in place of "NAME.intro". It may say nothing after
	// the start, and must not tell which move is good.
	Prompt(p solver.Position) words.Phrase
}

// Illustrator is a puzzle that can picture its goal.
type Illustrator interface {
	// GoalPicture is an <svg> that reads well at 96 by 52 CSS pixels. The
	// setup's Aim is its text alternative.
	GoalPicture(Setup) markup.Node
}

// Gauger is a puzzle that shows beside the scene how near a position is to the
// goal. It is for every player, so it must not be the solver's advice.
type Gauger interface {
	Gauge(solver.Position, words.Translator) Gauge
}

// Gauge is an <svg> and the short line that is its text alternative.
type Gauge struct {
	// Picture fits a strip under the scene, and Tall is the same for a column beside it.
	Picture, Tall markup.Node
	Caption       words.Phrase
}

// Counter is a puzzle that counts more of a solved game than its cost.
type Counter interface {
	// Counts goes through the steps from the start. It gives the same names
	// for any steps. They are keys in storage, labelled "PUZZLE.count.NAME".
	Counts(steps []Step) map[string]int
}

// Guide is a puzzle that acts out how to play.
type Guide interface {
	// HowToPlay lists three or four steps, under the setup's rules.
	HowToPlay(Setup) []GuideStep
}

// GuideStep is a sentence or two, and a few moves that show it.
type GuideStep struct {
	Text words.Phrase
	// Query is a link's parameters. Its moves after "at" are acted out.
	Query string
	// Pieces are pointed at until the first of those moves.
	Pieces []int
}
