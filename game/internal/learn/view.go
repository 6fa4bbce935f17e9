package learn

import (
	"strconv"
	"strings"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

func (c *Course) title(name string) words.Phrase {
	return words.Say("learn.numbered", c.indexOf(name)+1, words.Say(c.mode+".learn."+name))
}

// Title is that of the step in hand, without its number.
func (c *Course) Title() words.Phrase { return words.Say(c.mode + ".learn." + c.Step().Name) }

// View describes the step in hand.
func (c *Course) View(context Context) []markup.Node {
	context = c.complete(context)
	tr, step := context.Tr, c.shown(context)
	idea := step.Ask(context)
	controls := append(c.guessing(context, step), c.controls(context, idea.Question)...)
	first := c.waitsFor(context, c.index)
	if first != "" {
		controls = []markup.Node{markup.Button("learn", first).Says(tr.Speak(c.title(first)))}
	}
	var figure []markup.Node
	if step.Show != nil {
		figure = step.Show(context)
	}
	reply, mood := c.replyTo(context, idea)
	// A live region speaks only when its text changes.
	replyText := tr.Speak(reply) + markup.If(reply.Key != "" && c.replies%2 == 0, "\u00a0")
	done := idea.Question.Kind == Nothing && first == "" || context.Earned
	return append(c.navigation(context, done),
		markup.In("learn", "hidden", ""),
		markup.In("learn-text").With(keepSums(tr.Speak(idea.Text))...),
		// The key gives each question a new field, free of what was typed for the last.
		markup.In("learn-question").With(markup.El("div", "class", "row", "data-key", c.asked).With(controls...)),
		markup.In("learn-reply", "data-mood", mood).With(keepSums(replyText)...),
		markup.In("learn-figure", "hidden", markup.HiddenUnless(len(figure) > 0)).With(markup.El("div", "data-key", c.Step().Name).With(figure...)),
	)
}

// Work says where the step is worked, which gets most of a phone's screen: by
// "play", on the "board" without a move, by looking at the "figure", or with its
// "tools". Answering does not change it.
func (c *Course) Work(context Context) string {
	step := c.shown(context)
	switch kind := step.Ask(c.complete(context)).Question.Kind; {
	case step.InFigure && kind == Task && step.Guesses == nil:
		return "tools"
	case step.InFigure:
		return "figure"
	case kind == Task || step.Show == nil && !step.HidesForecast:
		return "play"
	case kind == Piece || kind == Pieces || step.HidesForecast:
		return "board"
	}
	return "figure"
}

func (c *Course) replyTo(context Context, idea Idea) (reply words.Phrase, mood string) {
	answered := c.answer(context).Outcome == save.Answered
	switch {
	case idea.Question.Kind == Nothing:
		return words.Phrase{}, ""
	case answered && idea.Question.Kind == Task:
		return words.Say("learn.well-done").Then(idea.Answer), "right"
	case answered:
		return words.Say("learn.right").Then(idea.Answer), "right"
	case context.Earned:
		return idea.given(context.Tr), "told"
	case idea.Question.Remark.Key != "":
		return idea.Question.Remark, "told"
	}
	return c.reply, markup.If(c.reply.Key != "", "wrong")
}

// given is the answer for one who has given up. It begins with what they should have put.
func (idea Idea) given(tr words.Translator) words.Phrase {
	want := idea.Question.name(tr, idea.Question.Want)
	if want == "" || strings.HasPrefix(tr.Speak(idea.Answer), want+".") {
		return idea.Answer
	}
	return words.Say("learn.answer-is", want).Then(idea.Answer)
}

func (c *Course) controls(context Context, question Question) (controls []markup.Node) {
	tr := context.Tr
	if context.Earned || question.Kind == Nothing {
		return nil
	}
	switch question.Kind {
	case Number, Numbers:
		field := markup.El("input", "id", "learn-answer", "type", "text", "autocomplete", "off", "value", c.answer(context).Typed,
			"inputmode", markup.If(question.Kind == Number, "numeric"), "aria-label", tr.Say("learn.answer"), "placeholder", tr.Say("learn.answer"))
		check := markup.El("button", "type", "submit", "data-primary", "1").Says(tr.Say("learn.check"))
		controls = append(controls, markup.El("form", "class", "row", "data-do", "answer").With(field, check))
	case Choice:
		for i, option := range question.Options {
			controls = append(controls, markup.Button("answer", strconv.Itoa(i+1)).Says(tr.Speak(option)))
		}
	case Pieces:
		controls = append(controls, markup.Button("answer", "").And("data-primary", "1").Says(tr.Say("learn.check")))
	}
	return controls
}

// navigation is the ways to other steps. Until done, going on is skipping.
func (c *Course) navigation(context Context, done bool) []markup.Node {
	tr := context.Tr
	var options []markup.Node
	for _, name := range c.Names() {
		title := c.title(name)
		// The step in hand shows that by its reply, and a phone has no room for more.
		if context.HasEarned(name) && name != c.Step().Name {
			title = words.Say("learn.done", title)
		}
		options = append(options, markup.Option(name, tr.Speak(title)))
	}
	next := markup.In("learn-next", "data-do", "leave-lesson", "data-arg", "", "data-primary", markup.If(done, "1")).Says(tr.Say("learn.finish"))
	if c.index+1 < len(c.steps) {
		label := "learn.skip"
		if done {
			label = "guide.next"
		}
		next = markup.In("learn-next", "data-do", "learn", "data-arg", c.steps[c.index+1].Name, "data-primary", markup.If(done, "1")).Says(tr.Say(label))
	}
	return []markup.Node{
		markup.In("learn-steps", "value", c.Step().Name).With(options...),
		markup.In("learn-progress", "max", strconv.Itoa(len(c.steps)), "value", strconv.Itoa(c.index+1)),
		markup.In("learn-back", "data-arg", c.steps[max(c.index-1, 0)].Name, "aria-disabled", markup.If(c.index == 0, "true")),
		next,
	}
}
