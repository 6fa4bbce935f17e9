package learn

import (
	"cmp"
	"slices"
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// Course is one learner's way through a mode's lesson. What they have done is in
// its notes, which are stored.
type Course struct {
	mode   string
	lesson Lesson
	steps  []Step
	notes  *Notes

	index int
	// first is the index of the step that a link handed out. From there on, none waits for one before it.
	first int
	// start is the position that the step's Query gives.
	start solver.Position

	// reply is to the last answer to the question that asked names. replies counts
	// them, so that the same words are announced again.
	asked   string
	reply   words.Phrase
	replies int
	// unreadGuess says why the last guess was not taken.
	unreadGuess words.Phrase
}

// NewCourse takes a mode's lesson up where the records left it.
func NewCourse(mode string, open func(*Notes) Lesson, records *save.Records) *Course {
	notes := &Notes{records: records, mode: mode}
	notes.reload()
	lesson := open(notes)
	return &Course{mode: mode, lesson: lesson, steps: lesson.Steps(), notes: notes}
}

// Reload takes in what another tab has stored.
func (c *Course) Reload() { c.notes.reload() }

// Step is the one in hand.
func (c *Course) Step() Step { return c.steps[c.index] }

// Names lists the steps.
func (c *Course) Names() (names []string) {
	for _, step := range c.steps {
		names = append(names, step.Name)
	}
	return names
}

func (c *Course) indexOf(name string) int {
	return slices.IndexFunc(c.steps, func(step Step) bool { return step.Name == name })
}

// Proof names the step for someone who only wants that.
func (c *Course) Proof() string {
	return c.steps[slices.IndexFunc(c.steps, func(step Step) bool { return step.Proof })].Name
}

// Resume names the step left last.
func (c *Course) Resume() string { return c.steps[max(0, c.indexOf(c.notes.lesson.Step))].Name }

// BeginAt makes the lesson begin with that step, as a link to it does.
func (c *Course) BeginAt(name string) { c.first = max(0, c.indexOf(name)) }

// Beginning names that step.
func (c *Course) Beginning() string { return c.steps[c.first].Name }

// TurnTo goes to one of the Names. It returns the game that the step puts on
// the stage, if it has one.
func (c *Course) TurnTo(name string, from *play.Game) (setup play.Setup, line play.Line, hasGame bool) {
	c.index = c.indexOf(name)
	c.asked = ""
	// A look at the proof is not the lesson's end.
	if !c.Step().Proof {
		c.notes.setStep(name)
	}
	if c.Step().Query == "" {
		return play.Setup{}, play.Line{}, false
	}
	setup, line = from.Variation(c.Step().Query)
	game := play.NewGame(setup)
	game.Show(line)
	c.start = game.Now().Position
	return setup, line, true
}

// Suits reports whether the step can be shown beside a setup other than its own.
func (c *Course) Suits(setup play.Setup) bool { return c.Step().isLive() && setup.Mode.Name == c.mode }

// complete adds what only the course knows.
func (c *Course) complete(context Context) Context { return c.completeFor(context, c.Step(), c.start) }

func (c *Course) completeFor(context Context, step Step, start solver.Position) Context {
	context.Start = start
	if step.isLive() {
		context.Start = context.Game.Setup.Start
	}
	context.Earned = c.hasEarned(context, step)
	context.HasEarned = func(name string) bool { return c.hasEarned(context, c.steps[c.indexOf(name)]) }
	return context
}

// waitsFor names a step that must come before the one at an index may show, or "".
// That step is itself waiting for none.
func (c *Course) waitsFor(context Context, index int) string {
	if !context.HideAnswers {
		return ""
	}
	earlier := c.steps[:index]
	if index >= c.first {
		earlier = earlier[c.first:]
	}
	for _, step := range earlier {
		unanswered := slices.Contains(c.steps[index].Needs, step.Name) && !c.hasEarned(context, step)
		unpredicted := c.steps[index].Tests == step.Name && c.answerTo(context, step).Outcome == save.Untried
		if unanswered || unpredicted {
			return cmp.Or(c.waitsFor(context, c.indexOf(step.Name)), step.Name)
		}
	}
	return ""
}

// withholds reports whether the step must keep to its Method.
func (c *Course) withholds(context Context) bool {
	if !context.HideAnswers || c.Step().Method.Key == "" {
		return false
	}
	result, solved := context.Result(context.Game.Setup.Query)
	return !solved || result.Cost > context.Game.Best().Cost
}

// shown is the step as far as it may be told.
func (c *Course) shown(context Context) Step {
	step := c.Step()
	switch {
	case c.Waits(context):
		return Step{Ask: tell(words.Say("learn.waits")), HidesForecast: true}
	case c.withholds(context):
		return Step{Ask: tell(step.Method.Then(words.Say("learn.solve-first"))), Show: step.ShowMethod}
	}
	return step
}

func tell(text words.Phrase) func(Context) Idea {
	return func(Context) Idea { return Idea{Text: text} }
}

// Waits reports whether the step would give away an answer that is hidden. Its
// game must then stay off the stage too.
func (c *Course) Waits(context Context) bool { return c.waitsFor(context, c.index) != "" }

// HidesForecast reports whether the step is asking what the page would otherwise show.
func (c *Course) HidesForecast(context Context) bool {
	return c.Waits(context) || c.Step().HidesForecast && !c.Earned(context)
}

// Helps reports whether the step is showing a move for the game on the stage.
func (c *Course) Helps(context Context) bool {
	helps := c.shown(context).Helps
	return helps != nil && helps(c.complete(context))
}

// AnswerHelps reports whether "Show the answer" would show such a move.
func (c *Course) AnswerHelps(context Context) bool {
	if c.open(context).Route != nil {
		return true
	}
	context = c.complete(context)
	context.Earned = true
	helps := c.shown(context).Helps
	return helps != nil && helps(context)
}

// Do passes on the use of one of the figure's controls.
func (c *Course) Do(context Context, page Page, action, arg string) {
	if do := c.shown(context).Do; do != nil {
		c.unreadGuess = words.Phrase{}
		do(Host{page, c.complete(context)}, action, arg)
	}
}

// Busy reports whether the figure is moving.
func (c *Course) Busy() bool { return c.Step().Busy != nil && c.Step().Busy() }

// Tick moves the figure on, and reports whether it changed.
func (c *Course) Tick(seconds float64) bool { return c.Busy() && c.Step().Tick(seconds) }

// questionOf tells a step's questions apart: an answer holds only under the rules
// it was given under or, on a live step, for its own setup.
func questionOf(context Context, step Step) string {
	if step.isLive() {
		return step.Name + " " + context.Game.Setup.Query
	}
	return strings.TrimSpace(step.Name + " " + context.Game.Setup.CarriedRules())
}
