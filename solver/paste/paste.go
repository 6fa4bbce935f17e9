// Package paste reads a position, a game or a list of moves as homework,
// programs and blogs write them. docs/input.md states the rules.
//
// A text is cut into lines of tokens, and each line into lists. Any list may be
// the start, so each is tried: its reading must account for all the others.
package paste

import (
	"errors"
	"regexp"
	"slices"

	"hopdropflip/solver"
)

// Game is what a text was read as.
type Game[P solver.Position] struct {
	Start P
	// Moves lead from Start to End, the last position of the text.
	Moves []string
	End   P
	// Inferred says that the text was not in the puzzle's own notation, so its
	// writer should be shown how it was read.
	Inferred bool
	// More is the line on which a second game begins, which was not read, or 0.
	More int
}

// anyGame spares the download a copy of the reader for each puzzle.
type anyGame = Game[solver.Position]

func at(start solver.Position) anyGame { return anyGame{Start: start, End: start} }

// as gives a game its puzzle's own type.
func as[P solver.Position](game anyGame, err error) (Game[P], error) {
	if err != nil {
		return Game[P]{}, err
	}
	return Game[P]{game.Start.(P), game.Moves, game.End.(P), game.Inferred, game.More}, nil
}

// MayBeMoves reports whether a text that was refused with this error is worth trying as moves.
func MayBeMoves(err error) bool {
	aboutPositions := []solver.Reason{solver.NoMoveToLine, solver.NoMoveInLine, solver.RunnerUnknown, solver.NoStart, solver.TwoReadings}
	refusal, ok := errors.AsType[*solver.Error](err)
	return !ok || !slices.Contains(aboutPositions, refusal.Reason)
}

var jumpTerm, goalTerm = regexp.MustCompile(`jump=([[:alnum:]]+)`), regexp.MustCompile(`goal=([[:alnum:]]+)`)

// setting reads the first such term of a text, or keeps the value given.
func setting[T any](typed string, term *regexp.Regexp, given T, read func(string) (T, error)) (T, error) {
	if found := term.FindStringSubmatch(typed); found != nil {
		return read(found[1])
	}
	return given, nil
}
