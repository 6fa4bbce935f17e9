// Package learn holds what all lessons share: steps, questions, tables and
// worksheets. A mode's lesson says what its steps are, and a Course goes through them.
package learn

import (
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// Lessons has the lessons by the name of the mode that each teaches. Each function
// makes a new one, which keeps in those notes what the learner does to its figures.
type Lessons map[string]func(*Notes) Lesson

// Lesson is a mode's steps, and the same on paper.
type Lesson interface {
	Steps() []Step
	// Worksheet must fit on two pages, and so must its key.
	Worksheet(words.Translator) []Exercise
}

// MostWords is about the most that a step's text, or its answer, should have.
const MostWords = 40

// Step is one idea. Its title is the message "MODE.learn.NAME". Only Ask is needed.
type Step struct {
	// Name is its word in links, so it stays.
	Name string
	// Query is a link's parameters: the game that the step puts on the stage.
	// Without it, the step is Live and begins on the game that is there.
	Query string
	// Live says that the step is true of any setup and position, so the
	// learner may change the setup.
	Live bool
	// Proof marks the one step that "The proof" goes to.
	Proof bool
	// HidesForecast hides the gauge, the mode's own controls and the scene's
	// forecast until the question is answered.
	HidesForecast bool
	// InFigure says that the question is worked in the figure, although it is a
	// task or HidesForecast. A phone then gives it more room than the scene. Any
	// other task is earned only by the learner's own moves.
	InFigure bool

	// Needs names the earlier steps whose answers this one gives away. While
	// answers are hidden it waits for them, unless a link has handed it out. So
	// it asks Context.MayTell before it tells a best cost or move of theirs.
	Needs []string
	// Tests names an earlier step that asks for a prediction. It waits for that
	// too, but a wrong one will do.
	Tests string
	// Method is for a live step that tells the best of the game on the stage.
	// While answers are hidden, and until the learner has reached that best, the
	// step says only this, beside ShowMethod.
	Method     words.Phrase
	ShowMethod func(Context) []markup.Node

	// Helps reports whether the step is showing a move that leads towards a
	// win of the game on the stage. That makes the attempt one with help.
	Helps func(Context) bool

	// Ask is called after every change, so it should be cheap.
	Ask func(Context) Idea
	// Guesses lists the numbers that the step invites a guess at.
	Guesses func(Context) []Guess
	// FindAnswer starts the work without which "Show the answer" has nothing to show.
	FindAnswer func(Host)
	// Show gives the figure and its controls, whose actions start with "lesson-".
	// Like Ask, it changes nothing but the lesson's caches, and no note.
	Show func(Context) []markup.Node
	// Do handles those controls. The action comes without its "lesson-".
	Do func(host Host, action, arg string)
	// Observe lets the lesson take note of the game after every change.
	Observe func(Context)
	// Tick moves a figure on for as long as Busy, and reports whether it changed.
	Busy func() bool
	Tick func(seconds float64) bool
}

func (s Step) isLive() bool { return s.Live || s.Query == "" }

// Idea is what a step says.
type Idea struct {
	Text words.Phrase
	// Question is the zero Question for a step that only tells.
	Question Question
	// Answer is told once the question has been answered, and not before.
	Answer words.Phrase
}

// Context is what a step may look at.
type Context struct {
	Game *play.Game
	Tr   words.Translator
	// Start is the position that the step's Query gives, wherever the learner
	// has gone since. On a live step it is the start of the game.
	Start solver.Position
	// Earned says that this step's answer may be shown, and HasEarned the same
	// of any step by name.
	Earned    bool
	HasEarned func(step string) bool
	// HideAnswers says that only what is earned may be told.
	HideAnswers bool
	// Result is the learner's best in the setup with that canonical query. While
	// answers are hidden, one with help is none.
	Result func(setup string) (save.Result, bool)
	// Request is the long search in hand, or "", and Progress its share done.
	Request  string
	Progress float64
}

// MayTell reports whether the answer to the step of that name may be shown.
func (c Context) MayTell(step string) bool { return !c.HideAnswers || c.HasEarned(step) }

// Host is what a step's controls are given.
type Host struct {
	Page
	// Context is from before the control was used.
	Context Context
}

// Page is what those controls may ask of the page.
type Page interface {
	Game() *play.Game
	// Open puts the game with those link parameters on the stage.
	Open(query string)
	// Reveal scrolls the stage into view.
	Reveal()
	// Work runs a request of package tasks off the main thread, in place of any
	// other. Done is called once: with the reply, or with finished false if the
	// request was cancelled, replaced, or dropped with its puzzle.
	Work(request string, done func(reply string, finished bool))
	Cancel()
}
