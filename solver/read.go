package solver

import (
	"iter"
	"strings"

	"hopdropflip/solver/internal/text"
)

// SplitMoves yields the items of a list as people type and paste it: parted by
// commas, semicolons or any kind of space, with or without brackets and quotes.
// Full-width and typographic characters become ASCII, and the spaces round a
// dash go. The items are not interpreted, so "3 – 2" gives "3-2": pass each to
// the puzzle's ReadMove. Empty text has no items.
func SplitMoves(typed string) iter.Seq[string] {
	return text.Fields(text.CloseDashes(text.Fold(typed)))
}

// Fold replaces full-width and typographic characters by their ASCII forms and any
// space by the plain one, and drops invisible marks, as every reader here does first.
func Fold(typed string) string { return text.Fold(typed) }

// ReadMoves reads the items of [SplitMoves] as moves of the frogs, the ring or
// the sandglasses, without knowing which. It gives them canonically spelled
// ("3", "2-7" with the smaller place first, "t") and leaves it to Play to say
// whether they are legal. With an error it also gives the moves before the bad
// one. For any other puzzle, use SplitMoves and the puzzle's ReadMove.
func ReadMoves(typed string) ([]string, error) {
	var moves []string
	for item := range SplitMoves(typed) {
		move, ok := text.Respell(item)
		if !ok {
			return moves, &Error{BadMove, []string{text.Excerpt(item)}}
		}
		moves = append(moves, move)
	}
	return moves, nil
}

// ReadNumber reads one whole number from 0 to 999,999,999. It may be in
// full-width digits, and in groups of three such as 1,000,000.
func ReadNumber(typed string) (int, error) {
	field := strings.TrimSpace(text.Fold(typed))
	if field == "" {
		return 0, &Error{Reason: Empty}
	}
	digits := text.Ungroup(strings.TrimPrefix(field, "+"))
	if n, ok := text.Number(digits); ok {
		return n, nil
	}
	if text.AllDigits(digits) {
		return 0, &Error{HugeNumber, []string{text.Excerpt(field)}}
	}
	return 0, &Error{BadNumber, []string{text.Excerpt(field)}}
}
