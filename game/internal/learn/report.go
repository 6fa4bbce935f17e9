package learn

import (
	"maps"
	"slices"
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/save"
	"hopdropflip/game/internal/words"
)

// Response is what a learner has put down for one question or guess.
type Response struct {
	Title words.Phrase
	// Setup is the question's game, and HasRules says that the learner chose a rule of it.
	Setup    play.Setup
	HasRules bool
	// Given is the learner's own, as typed, chosen or picked, and never the answer that was shown.
	Given   string
	Verdict words.Phrase
}

// Responses lists them in the order of the steps. The context's game is not used.
func (c *Course) Responses(context Context, puzzle *play.Puzzle) (responses []Response) {
	stored := slices.Sorted(maps.Keys(c.notes.lesson.Answers))
	for _, step := range c.steps {
		if slices.ContainsFunc(stored, func(name string) bool { return strings.HasPrefix(name, guessName(step, Guess{})) }) {
			if own, fits := c.contextOf(context, puzzle, step, ""); fits {
				responses = append(responses, c.guessesMade(own, step)...)
			}
		}
		for _, question := range stored {
			name, rules, _ := strings.Cut(question, " ")
			if name != step.Name {
				continue
			}
			answer := c.notes.lesson.Answers[question]
			if own, fits := c.contextOf(context, puzzle, step, rules); fits && (answer.Outcome != save.Untried || answer.Typed != "") {
				asked := step.Ask(own).Question
				responses = append(responses, Response{c.title(name), own.Game.Setup, rules != "", asked.spell(own.Tr, answer), asked.verdict(answer.Outcome)})
			}
		}
	}
	return responses
}

// contextOf is what a step saw when it was answered. Storage may name any parameters.
func (c *Course) contextOf(context Context, puzzle *play.Puzzle, step Step, parameters string) (own Context, fits bool) {
	link := play.Link{Query: play.ReadQuery(parameters)}
	if !step.isLive() || parameters == "" {
		maps.Copy(link.Query, play.ReadQuery(step.Query))
	}
	setup, line := link.Read(puzzle)
	if len(link.Problems) > 0 || setup.Mode.Name != c.mode {
		return context, false
	}
	context.Game = play.NewGame(setup)
	context.Game.Show(line)
	return c.completeFor(context, step, context.Game.Now().Position), true
}

func (c *Course) guessesMade(context Context, step Step) (responses []Response) {
	for _, guess := range step.guesses(context) {
		typed, _, made := c.guessed(step, guess)
		verdict := words.Say("results.guess")
		if guess.Known {
			verdict = words.Say("results.outcome", words.Number(guess.Outcome))
		}
		if made {
			responses = append(responses, Response{Title: words.Say("results.about", c.title(step.Name), guess.About), Given: typed, Verdict: verdict})
		}
	}
	return responses
}

// spell gives a stored answer as the learner would know it.
func (q Question) spell(tr words.Translator, answer save.Answer) string {
	switch q.Kind {
	case Choice:
		if got, err := q.read(answer.Typed); err == nil && got[0] >= 1 && got[0] <= len(q.Options) {
			return q.name(tr, got)
		}
	case Piece, Pieces:
		return q.name(tr, slices.Sorted(slices.Values(answer.Picked)))
	}
	return answer.Typed
}

func (q Question) verdict(outcome save.Outcome) words.Phrase {
	switch {
	case outcome == save.Shown:
		return words.Say("results.shown")
	case outcome != save.Answered:
		return words.Say("results.not-yet")
	case q.Kind == Task:
		return words.Say("results.done")
	}
	return words.Say("results.right")
}
