package learn

import (
	"slices"
	"strings"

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
	// NamePiece is for pieces that are not known by their numbers. Storage may give it any.
	NamePiece func(piece int) string

	// Done says that a Task is, and Remark how it is going until then.
	Done   bool
	Remark words.Phrase
	// Route is for a Task on the stage: moves from the start that do it. "Show the answer" plays them.
	Route func() []string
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
	question.Route = func() []string {
		moves, _, _ := solver.Solve(game.Setup.Start) // a lesson's games are small
		return moves
	}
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

// name words an answer.
func (q Question) name(tr words.Translator, got []int) string {
	var names []string
	for _, number := range got {
		switch {
		case q.Kind == Choice:
			names = append(names, tr.Speak(q.Options[number-1]))
		case q.NamePiece != nil:
			names = append(names, q.NamePiece(number))
		default:
			names = append(names, words.Number(number))
		}
	}
	return strings.Join(names, ", ")
}
