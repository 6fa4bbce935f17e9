// Package learn holds what all lessons share: steps, questions, tables and
// worksheets. A puzzle says what its steps are, and a Course goes through them.
package learn

import (
	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// Teacher is the optional part of a puzzle that has a lesson.
type Teacher interface {
	// Lesson returns a new one, which lasts as long as the page.
	Lesson() Lesson
}

// Lesson is a puzzle's steps, and the same on paper.
type Lesson interface {
	Steps() []Step
	// Worksheet must fit on two pages, and so must its key.
	Worksheet(words.Translator) []Exercise
}

// MostWords is about the most that a step's text, or its answer, should have.
const MostWords = 40

// Step is one idea. Its title is the message "PUZZLE.learn.NAME". Only Ask is needed.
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
	// Helps says that the figure shows how to solve the game on the stage, so
	// that moves made beside it count as help.
	Helps bool
	// Bare hides the gauge, the puzzle's own controls and the scene's forecast
	// until the question is answered.
	Bare bool
	// InFigure says that the question is worked in the figure, although it is a
	// task or Bare. A phone then shows the figure before the scene.
	InFigure bool
	// Needs names the steps whose answers this one gives away. While answers
	// are hidden, it waits until those are earned.
	Needs []string

	// Ask is called after every change, so it should be cheap.
	Ask func(Context) Idea
	// Show gives the figure and its controls, whose actions start with "lesson-".
	// Like Ask, it changes nothing but the lesson's caches.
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
	// HideAnswers is the link's answers=0.
	HideAnswers bool
	// Result is the learner's best in the setup with that canonical query.
	Result func(setup string) (save.Result, bool)
	// Request is the long search in hand, or "", and Progress its share done.
	Request  string
	Progress float64
}

// Host is what a step's controls may ask of the page.
type Host interface {
	Game() *play.Game
	// Open puts the game with those link parameters on the stage.
	Open(query string)
	// Reveal scrolls the stage into view.
	Reveal()
	// Work runs a request of package job off the main thread, in place of any
	// other. Done is called once: with the reply, or with finished false if the
	// request was cancelled, replaced, or dropped with its puzzle.
	Work(request string, done func(reply string, finished bool))
	Cancel()
}
