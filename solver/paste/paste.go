// Package paste reads a position, a game or a list of moves as homework,
// programs and blogs write them. docs/input.md states the rules.
//
// A text is cut into lines of tokens, and each line into lists. One list is the
// start. Every other is a later position, is prose, or has the text refused.
package paste

import (
	"slices"
	"strings"
	"unicode"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/input"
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

// as gives a game its puzzle's own type.
func as[P solver.Position](game anyGame, err error) (Game[P], error) {
	if err != nil {
		return Game[P]{}, err
	}
	return Game[P]{game.Start.(P), game.Moves, game.End.(P), game.Inferred, game.More}, nil
}

func at(start solver.Position) anyGame { return anyGame{Start: start, End: start} }

// A notation is what one puzzle adds to the reader.
type notation struct {
	// plain is the puzzle's own Read.
	plain func(typed string) (solver.Position, error)
	// cut gives the lists in a group of cells.
	cut func(list) []list
	// open gives the ways to read a list as the first position.
	open func(notation, list) []opening
	// move gives the legal move from p to the position shown, or "".
	move func(p solver.Position, shown string) string
	// wraps says that one line of a position may be a position too.
	wraps bool
}

func (n notation) read(typed string) (anyGame, error) {
	start, notOwn := n.plain(typed)
	isLong := len(typed) > maxSearched
	lines, ok := splitLines(typed)
	if !ok || len(lines) == 0 || isLong && notOwn == nil {
		return at(start), notOwn
	}
	r := n.reader(lines)
	first := r.first()
	from, to := pieceLines(lines)
	if to-from < 2 || isLong || first.rank == played || !n.wraps && first.valid() && first.rank >= sure {
		return r.account(first)
	}
	joined := n.reader(slices.Concat(lines[:from], []*line{join(lines[from:to])}, lines[to:]))
	whole, err := joined.account(joined.first())
	switch {
	case err != nil && (first.valid() && first.size > 1 || !n.wraps && first.rank >= sure):
		return r.account(first)
	case first.valid() && first.rank >= sure && len(lines[from].tokens) == 1 && first.game.Start.String() != whole.Start.String(): // it may be an exercise's number
		return whole, lines[from].Blame(input.Either(whole.Start, first.game.Start))
	}
	whole.Inferred = notOwn != nil || !n.wraps
	return whole, err
}

// MayBeMoves reports whether a text that was refused with this error is worth trying as moves.
func MayBeMoves(err error) bool {
	return !input.HasReason(err, solver.NoMoveToLine, solver.NoMoveInLine, solver.RunnerUnknown, solver.NoStart, solver.TwoReadings)
}

// setting reads the first "name=value" of a text, or keeps the value given.
func setting[T any](typed, name string, given T, read func(string) (T, error)) (T, error) {
	_, rest, _ := strings.Cut(typed, name+"=")
	if end := strings.IndexFunc(rest+" ", func(r rune) bool { return r > unicode.MaxASCII || !isWriting(r) }); end > 0 {
		return read(rest[:end])
	}
	return given, nil
}
