// Package input holds the checks on input that the puzzles have in common.
package input

import (
	"slices"
	"strconv"

	"hopdropflip/solver"
	"hopdropflip/solver/internal/text"
)

// Refuse makes an error whose Args are all numbers.
func Refuse(reason solver.Reason, numbers ...int) error {
	err := &solver.Error{Reason: reason}
	for _, n := range numbers {
		err.Args = append(err.Args, strconv.Itoa(n))
	}
	return err
}

// RefuseText makes an error whose Args quote the user's text.
func RefuseText(reason solver.Reason, typed ...string) error {
	err := &solver.Error{Reason: reason}
	for _, s := range typed {
		err.Args = append(err.Args, text.Excerpt(s))
	}
	return err
}

// RefuseLine makes an error whose Args are a line's number, other numbers, and the line as typed.
func RefuseLine(reason solver.Reason, number int, typed string, others ...int) error {
	cause := Refuse(reason, append([]int{number}, others...)...).(*solver.Error)
	cause.Args = append(cause.Args, text.Line(typed))
	return &solver.LineError{Line: number, Err: cause}
}

// Size refuses a size outside 1..most.
func Size(size, most int, reason solver.Reason) error {
	if size < 1 || size > most {
		return Refuse(reason, size, 1, most)
	}
	return nil
}

// Unreadable refuses an item that is outside a puzzle's grammar. One that is
// spelled like another puzzle's move gets the reason wrongKind, with itself and
// args as its Args. Any other is a BadMove.
func Unreadable(item string, wrongKind solver.Reason, args ...string) error {
	move, ok := text.Respell(item)
	if !ok {
		return RefuseText(solver.BadMove, item)
	}
	return RefuseText(wrongKind, append([]string{move}, args...)...)
}

// PieceMove spells a move that is the number of a piece. Whether that is one of
// the count pieces is left to Piece.
func PieceMove(item string, count int, noSuch solver.Reason) (string, error) {
	piece, ok := text.Number(item)
	if !ok {
		return "", Unreadable(item, noSuch, strconv.Itoa(count))
	}
	return strconv.Itoa(piece), nil
}

// Piece reads a move that is the number of one of count pieces.
func Piece(move string, count int, noSuch solver.Reason) (int, error) {
	piece, ok := text.Number(move)
	if !ok {
		return 0, Unreadable(move, noSuch, strconv.Itoa(count))
	}
	if piece < 1 || piece > count {
		return 0, Refuse(noSuch, piece, count)
	}
	return piece, nil
}

// Ordered gives 1..n.
func Ordered(n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = i + 1
	}
	return numbers
}

// Permutation reads a list that holds each of 1..n once, for some n <= most.
func Permutation(typed string, most int, badSize solver.Reason) ([]int, error) {
	var numbers []int
	count := 0
	for field := range text.Fields(text.Fold(typed)) {
		count++
		if count > most {
			continue // past the limit, only the length matters
		}
		n, err := solver.ReadNumber(field)
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, n)
	}
	switch {
	case count == 0:
		return nil, Refuse(solver.Empty)
	case count == 1 && numbers[0] > 1:
		return nil, Refuse(solver.LoneNumber, numbers[0])
	case count > most:
		return nil, Size(count, most, badSize)
	}
	if err := eachOnce(numbers); err != nil {
		return nil, err
	}
	return numbers, nil
}

func eachOnce(numbers []int) error {
	seen := make([]bool, len(numbers))
	wrong := -1
	for _, n := range numbers {
		if n >= 1 && n <= len(seen) && !seen[n-1] {
			seen[n-1] = true
		} else if wrong < 0 {
			wrong = n
		}
	}
	if wrong < 0 {
		return nil
	}
	missing := slices.Index(seen, false) + 1
	if wrong < 1 || wrong > len(seen) {
		return Refuse(solver.StrayNumber, wrong, len(seen), missing)
	}
	return Refuse(solver.RepeatedNumber, wrong, missing)
}
