package learn

import (
	"slices"
	"strings"

	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// A stored answer has at most this many characters.
const longestAnswer = 200

func (c *Course) answerTo(context Context, step Step) save.Answer {
	return c.notes.lesson.Answers[questionOf(context, step)]
}

func (c *Course) answer(context Context) save.Answer { return c.answerTo(context, c.Step()) }

func (c *Course) setAnswer(context Context, answer save.Answer) {
	c.notes.setAnswer(questionOf(context, c.Step()), answer)
}

// hasEarned does not take an answer that was only shown, perhaps to someone else,
// for one that a link without answers may tell.
func (c *Course) hasEarned(context Context, step Step) bool {
	outcome := c.answerTo(context, step).Outcome
	return outcome == save.Answered || outcome == save.Shown && !context.HideAnswers
}

// Earned reports whether the question in hand has been answered or given up.
func (c *Course) Earned(context Context) bool { return c.hasEarned(context, c.Step()) }

// reach raises the question's outcome.
func (c *Course) reach(context Context, outcome save.Outcome) {
	answer := c.answer(context)
	answer.Outcome = max(answer.Outcome, outcome)
	c.setAnswer(context, answer)
}

// open returns the question, if one is waiting for an answer.
func (c *Course) open(context Context) Question {
	if c.Earned(context) {
		return Question{}
	}
	return c.shown(context).Ask(c.complete(context)).Question
}

// Observe must follow every change of the game or the step.
func (c *Course) Observe(context Context) {
	if asked := questionOf(context, c.Step()); asked != c.asked {
		c.asked = asked
		c.reply = words.Phrase{}
		c.unreadGuess = words.Phrase{}
	}
	step := c.shown(context)
	if step.Observe != nil {
		step.Observe(c.complete(context))
	}
	if c.answer(context).Outcome == save.Answered {
		return
	}
	switch question := step.Ask(c.complete(context)).Question; {
	case question.Kind != Task || !question.Done:
	case step.InFigure && c.Earned(context): // a figure may have been filled in by giving up
	case step.InFigure || context.Game.ByHand():
		c.reach(context, save.Answered)
	default:
		c.reach(context, save.Shown)
	}
}

// Asking reports whether the step asks for something other than play.
func (c *Course) Asking(context Context) bool {
	kind := c.open(context).Kind
	return c.Waits(context) || kind != Nothing && kind != Task
}

// Answer checks what was typed or chosen or, with Pieces, those picked.
func (c *Course) Answer(context Context, typed string) {
	switch question := c.open(context); question.Kind {
	case Pieces:
		c.checkPicked(context, question)
	case Number, Numbers, Choice:
		c.checkTyped(context, question, typed)
	}
}

func (c *Course) checkPicked(context Context, question Question) {
	if picked := c.Picked(context); len(picked) > 0 {
		c.check(context, question, slices.Sorted(slices.Values(picked)))
	} else {
		c.tell(words.Say("learn.pick"))
	}
}

func (c *Course) checkTyped(context Context, question Question, typed string) {
	got, err := question.read(typed)
	if question.Kind == Choice && (err != nil || got[0] < 1 || got[0] > len(question.Options)) {
		return // no button sends that
	}
	answer, letters := c.answer(context), []rune(typed)
	answer.Typed = string(letters[:min(len(letters), longestAnswer)])
	c.setAnswer(context, answer)
	if err != nil {
		c.tell(words.Explain(err))
		return
	}
	c.check(context, question, got)
	if isSum := strings.ContainsAny(solver.Fold(typed), "+-×x*÷/^²³!"); isSum && !c.Earned(context) {
		c.reply = words.Say("learn.makes", question.name(context.Tr, got)).Then(c.reply)
	}
}

// Pointing reports whether a press on a piece is an answer, and not a move.
func (c *Course) Pointing(context Context) bool {
	kind := c.open(context).Kind
	return kind == Piece || kind == Pieces
}

// Picked lists the pieces that the learner has pointed at.
func (c *Course) Picked(context Context) []int {
	pieces := len(context.Game.Setup.Mode.Pieces(context.Game.Now().Position))
	return slices.DeleteFunc(slices.Clone(c.answer(context).Picked), func(piece int) bool { return piece < 1 || piece > pieces })
}

// Pick takes a press on a piece while Pointing.
func (c *Course) Pick(context Context, piece int) {
	question, answer, picked := c.open(context), c.answer(context), c.Picked(context)
	switch at := slices.Index(picked, piece); {
	case question.Kind == Piece:
		answer.Picked = []int{piece}
	case at >= 0:
		answer.Picked = slices.Delete(picked, at, at+1)
	default:
		answer.Picked = append(picked, piece)
	}
	c.setAnswer(context, answer)
	if question.Kind == Piece {
		c.check(context, question, answer.Picked)
	}
}

func (c *Course) check(context Context, question Question, got []int) {
	if question.isRight(got) {
		c.reach(context, save.Answered)
		return
	}
	c.reach(context, save.Wrong)
	c.tell(words.Say("learn.wrong").Then(question.Wrong(got)))
}

func (c *Course) tell(reply words.Phrase) {
	c.reply = reply
	c.replies++
}

// CanShowAnswer reports whether there is a question that may be given up.
func (c *Course) CanShowAnswer(context Context) bool {
	return !context.HideAnswers && c.open(context).Kind != Nothing
}

// ShowAnswer gives it up. A task on the stage is then played, as by Watch.
func (c *Course) ShowAnswer(context Context, page Page) {
	if !c.CanShowAnswer(context) {
		return
	}
	question := c.open(context)
	c.reach(context, save.Shown)
	if question.Route != nil {
		page.Game().Demonstrate(question.Route(), words.Say("learn.playing"))
		page.Reveal()
	}
	if find := c.Step().FindAnswer; find != nil {
		find(Host{page, c.complete(context)})
	}
}
