package learn

import (
	"slices"

	"hopdropflip/game/internal/markup"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

// Guess is a number that the learner may put down before it is found out. None is wrong.
type Guess struct {
	// Name tells a step's guesses apart in storage, so it stays.
	Name string
	// About says in a few words what is counted.
	About words.Phrase
	// InHand says that the step is showing it. Only one such may be unknown.
	InHand bool
	// Known says that the Outcome may be told, and that it is too late to guess.
	Known   bool
	Outcome int
}

func guessName(step Step, guess Guess) string { return step.Name + "/guess " + guess.Name }

func (s Step) guesses(context Context) []Guess {
	if s.Guesses == nil {
		return nil
	}
	return s.Guesses(context)
}

// guessed is what the learner has put down.
func (c *Course) guessed(step Step, guess Guess) (typed string, number int, made bool) {
	typed = c.notes.lesson.Answers[guessName(step, guess)].Typed
	got, err := Question{Kind: Number}.read(typed)
	if err != nil {
		return "", 0, false
	}
	return typed, got[0], true
}

// Guess stores what was typed for the guess in hand, in place of an earlier one.
func (c *Course) Guess(context Context, typed string) {
	step := c.shown(context)
	guesses := step.guesses(c.complete(context))
	at := slices.IndexFunc(guesses, func(guess Guess) bool { return guess.InHand && !guess.Known })
	if at < 0 {
		return
	}
	c.unreadGuess = words.Phrase{}
	if _, err := (Question{Kind: Number}).read(typed); err != nil {
		c.unreadGuess = words.Explain(err)
		return
	}
	c.notes.setAnswer(guessName(step, guesses[at]), save.Answer{Outcome: save.Answered, Typed: typed})
}

// guessing is a guess beside its outcome, and the field for the next. Leaving the field
// stores it too, and moves nothing: the learner may be on the way to a button.
func (c *Course) guessing(context Context, step Step) []markup.Node {
	if step.Guesses == nil {
		return nil
	}
	tr := context.Tr
	var field []markup.Node
	var news words.Phrase
	for _, guess := range step.guesses(context) {
		typed, number, made := c.guessed(step, guess)
		switch {
		case guess.InHand && !guess.Known:
			label := "learn.guess"
			if made {
				label = "learn.guessed"
			}
			field = []markup.Node{markup.El("form", "class", "row guess", "data-do", "guess", "data-key", guessName(step, guess)).With(
				markup.El("input", "id", "learn-guess", "type", "text", "data-do", "guess", "autocomplete", "off", "inputmode", "numeric", "value", typed,
					"aria-label", tr.Say("learn.guess-about", guess.About), "placeholder", tr.Say("learn.your-guess")),
				markup.El("button", "type", "submit").Says(tr.Say(label)))}
			news = news.Then(c.unreadGuess)
		case guess.InHand && made:
			news = words.Say("learn.outcome", guess.About, words.Number(number), words.Number(guess.Outcome))
		}
	}
	return append([]markup.Node{markup.El("p", "id", "learn-outcome", "aria-live", "polite").Says(tr.Speak(news))}, field...)
}
