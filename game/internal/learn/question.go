package learn

import (
	"slices"
	"strings"
	"unicode"

	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// Kind is how a question is answered.
type Kind int

// The kinds of question.
const (
	// Nothing is asked.
	Nothing Kind = iota
	// Number is typed.
	Number
	// Numbers are typed as a list, whose order matters.
	Numbers
	// Choice is one of the Options, counted from 1.
	Choice
	// Piece is pressed on the scene.
	Piece
	// Pieces are pressed on the scene, and then checked. Their order does not matter.
	Pieces
	// Task is done on the stage or in the figure.
	Task
)

// Question is what a step asks for first.
type Question struct {
	Kind    Kind
	Options []words.Phrase
	// Want is a right answer, as the solver gives it. Pieces are in ascending order.
	Want []int
	// Accepts, if set, tells the other right answers.
	Accepts func(got []int) bool
	// Wrong says what is amiss with an answer, without giving the right one.
	Wrong func(got []int) words.Phrase

	// Done says that a Task is, and Remark how it is going until then.
	Done   bool
	Remark words.Phrase
}

// AskNumber asks for one number.
func AskNumber(want int, wrong func(got int) words.Phrase) Question {
	return Question{Kind: Number, Want: []int{want}, Wrong: func(got []int) words.Phrase { return wrong(got[0]) }}
}

// AskChoice asks for one of the options, counted from 1.
func AskChoice(options []words.Phrase, want int, wrong func(got int) words.Phrase) Question {
	question := AskNumber(want, wrong)
	question.Kind = Choice
	question.Options = options
	return question
}

// AskToSolve asks for the game on the stage to be won, and if atBest, with the
// least cost.
func AskToSolve(c Context, atBest bool) Question {
	game, question := c.Game, Question{Kind: Task}
	switch {
	case game.Moving() || !game.Over(game.At()):
	case !game.Solved():
		question.Remark = words.Say("learn.stuck")
	case atBest && game.Now().Spent > game.Best().Cost:
		question.Remark = words.Say("learn.not-best")
	default:
		question.Done = true
	}
	return question
}

func (q Question) isRight(got []int) bool {
	return slices.Equal(got, q.Want) || q.Accepts != nil && q.Accepts(got)
}

// read takes a typed answer, with or without words round it: "24", "= 24 moves.", "24번".
func (q Question) read(typed string) (got []int, err error) {
	bare := strings.TrimFunc(typed, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsSpace(r) || strings.ContainsRune("=.!?", r) })
	items := []string{bare}
	if q.Kind == Numbers {
		items = slices.Collect(solver.SplitMoves(bare))
	}
	if len(items) == 1 && len(items[0]) == len(q.Want) {
		items = strings.Split(items[0], "") // a digit each, run together
	}
	for _, item := range items {
		number, err := solver.ReadNumber(item)
		if err != nil {
			break
		}
		got = append(got, number)
	}
	switch {
	case len(got) == len(items) && len(got) == len(q.Want):
		return got, nil
	case q.Kind == Numbers:
		return nil, words.Say("learn.numbers", len(q.Want))
	}
	return nil, words.Say("learn.number")
}
