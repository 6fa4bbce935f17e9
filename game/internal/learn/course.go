package learn

import (
	"slices"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// Course is one learner's way through a puzzle's lesson.
type Course struct {
	puzzle play.Puzzle
	lesson Lesson
	steps  []Step
	index  int
	// setup and start are the canonical query and the position that the step's Query gives.
	setup string
	start solver.Position
	// earned has, by step, the questions that were answered or shown. A live
	// step has another question for each setup.
	earned map[string]map[string]outcome

	// The rest belongs to the question in hand, which asked names.
	asked  string
	typed  string
	picked []int
	reply  words.Phrase
	// replies counts them, so that the same words are announced again.
	replies int
}

type outcome int

const (
	unanswered outcome = iota
	shown
	answered
)

// NewCourse stands at the first step.
func NewCourse(puzzle play.Puzzle, lesson Lesson) *Course {
	return &Course{puzzle: puzzle, lesson: lesson, steps: lesson.Steps(), earned: map[string]map[string]outcome{}}
}

// Step is the one in hand.
func (c *Course) Step() Step { return c.steps[c.index] }

// Names lists the steps.
func (c *Course) Names() (names []string) {
	for _, step := range c.steps {
		names = append(names, step.Name)
	}
	return names
}

// Proof names the step for someone who only wants that.
func (c *Course) Proof() string {
	return c.steps[slices.IndexFunc(c.steps, func(step Step) bool { return step.Proof })].Name
}

// Resume names the step left last. A look at the proof is not the lesson's end.
func (c *Course) Resume() string {
	if c.Step().Proof {
		return c.steps[0].Name
	}
	return c.Step().Name
}

// TurnTo goes to one of the Names. It returns the game that the step puts on
// the stage, if it has one.
func (c *Course) TurnTo(name string, from *play.Game) (setup play.Setup, line play.Line, hasGame bool) {
	c.index = slices.Index(c.Names(), name)
	c.asked = ""
	if c.Step().Query == "" {
		return play.Setup{}, play.Line{}, false
	}
	setup, line = from.Variation(c.Step().Query)
	c.setup = setup.Query
	game := play.NewGame(c.puzzle, setup)
	game.Follow(line)
	c.start = game.Now().Position
	return setup, line, true
}

// Suits reports whether the step can be shown beside a setup other than its own.
func (c *Course) Suits() bool { return c.Step().isLive() }

// question tells this step's questions apart.
func (c *Course) question(context Context) string {
	if c.Step().isLive() {
		return c.Step().Name + " " + context.Game.Setup.Query
	}
	return c.Step().Name + " " + c.setup
}

func (c *Course) outcome(context Context) outcome {
	return c.earned[c.Step().Name][c.question(context)]
}

func (c *Course) earn(context Context, how outcome) {
	name := c.Step().Name
	if c.earned[name] == nil {
		c.earned[name] = map[string]outcome{}
	}
	c.earned[name][c.question(context)] = max(how, c.outcome(context))
}

func (c *Course) hasEarned(step string) bool { return len(c.earned[step]) > 0 }

// complete adds what only the course knows.
func (c *Course) complete(context Context) Context {
	context.Start = c.start
	if c.Step().isLive() {
		context.Start = context.Game.Setup.Start
	}
	context.Earned = c.Earned(context)
	context.HasEarned = c.hasEarned
	return context
}

// waitsFor names a step that must be answered before this one may show, or "".
func (c *Course) waitsFor(context Context) string {
	for _, name := range c.Step().Needs {
		if context.HideAnswers && !c.hasEarned(name) {
			return name
		}
	}
	return ""
}

// open returns the question, if one is waiting for an answer.
func (c *Course) open(context Context) Question {
	context = c.complete(context)
	if context.Earned || c.Waits(context) {
		return Question{}
	}
	return c.Step().Ask(context).Question
}

// Observe must follow every change of the game or the step.
func (c *Course) Observe(context Context) {
	if asked := c.question(context); asked != c.asked {
		c.asked = asked
		c.typed = ""
		c.picked = nil
		c.reply = words.Phrase{}
	}
	if observe := c.Step().Observe; observe != nil {
		observe(c.complete(context))
	}
	if question := c.open(context); question.Kind == Task && question.Done {
		c.earn(context, answered)
	}
}

// Earned reports whether the question in hand has been answered or given up.
func (c *Course) Earned(context Context) bool { return c.outcome(context) != unanswered }

// Waits reports whether the step would give away an answer that is hidden. Its
// game must then stay off the stage too.
func (c *Course) Waits(context Context) bool { return c.waitsFor(context) != "" }

// Bare reports whether the step is Bare and its question is open. One that
// waits is Bare too, as the game of such a step may still be on the stage.
func (c *Course) Bare(context Context) bool {
	return c.Waits(context) || c.Step().Bare && !c.Earned(context)
}

// Asking reports whether the step asks for something other than play.
func (c *Course) Asking(context Context) bool {
	kind := c.open(context).Kind
	return c.Waits(context) || kind != Nothing && kind != Task
}

// Helps reports whether the step is showing how to solve the game.
func (c *Course) Helps(context Context) bool { return c.Step().Helps && !c.Waits(context) }

// Answer checks what was typed or chosen or, with Pieces, those picked.
func (c *Course) Answer(context Context, typed string) {
	question := c.open(context)
	c.typed = typed
	got, err := question.read(typed)
	switch {
	case question.Kind == Pieces && len(c.picked) > 0:
		c.check(context, question, slices.Sorted(slices.Values(c.picked)))
	case question.Kind == Pieces:
		c.tell(words.Say("learn.pick"))
	case question.Kind == Choice && (err != nil || got[0] < 1 || got[0] > len(question.Options)):
	case question.Kind != Number && question.Kind != Numbers && question.Kind != Choice:
	case err != nil:
		c.tell(words.Explain(err))
	default:
		c.check(context, question, got)
	}
}

// Pointing reports whether a press on a piece is an answer, and not a move.
func (c *Course) Pointing(context Context) bool {
	kind := c.open(context).Kind
	return kind == Piece || kind == Pieces
}

// Picked lists the pieces that the learner has pointed at.
func (c *Course) Picked() []int { return c.picked }

// Pick takes a press on a piece while Pointing.
func (c *Course) Pick(context Context, piece int) {
	question := c.open(context)
	switch at := slices.Index(c.picked, piece); {
	case question.Kind == Piece:
		c.picked = []int{piece}
		c.check(context, question, c.picked)
	case at >= 0:
		c.picked = slices.Delete(c.picked, at, at+1)
	default:
		c.picked = append(c.picked, piece)
	}
}

func (c *Course) check(context Context, question Question, got []int) {
	if question.isRight(got) {
		c.picked = nil
		c.earn(context, answered)
	} else {
		c.tell(words.Say("learn.wrong").Then(question.Wrong(got)))
	}
}

func (c *Course) tell(reply words.Phrase) {
	c.reply = reply
	c.replies++
}

// ShowAnswer gives the question up, unless answers are hidden.
func (c *Course) ShowAnswer(context Context) {
	if !context.HideAnswers && c.open(context).Kind != Nothing {
		c.picked = nil
		c.earn(context, shown)
	}
}

// Do passes on the use of one of the figure's controls.
func (c *Course) Do(context Context, host Host, action, arg string) {
	if do := c.Step().Do; do != nil && !c.Waits(context) {
		do(host, action, arg)
	}
}

// Busy reports whether the figure is moving.
func (c *Course) Busy() bool { return c.Step().Busy != nil && c.Step().Busy() }

// Tick moves the figure on, and reports whether it changed.
func (c *Course) Tick(seconds float64) bool { return c.Busy() && c.Step().Tick(seconds) }
