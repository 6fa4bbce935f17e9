package solver

import (
	"strings"

	"hopdropflip/solver/internal/text"
)

// ReadMoves reads a list of moves as people type and paste it: parted by
// commas, semicolons or any kind of space, with or without brackets and
// quotes, in ASCII or full-width characters. It gives them canonically spelled
// ("3", "2-7" with the smaller place first, "t") and leaves it to Play to say
// whether they are legal. With an error it also gives the moves before the bad
// one. Empty text is an empty list.
func ReadMoves(typed string) ([]string, error) {
	var moves []string
	for field := range text.Fields(text.CloseDashes(text.Fold(typed))) {
		move := text.ParseMove(field)
		if move.Kind == text.NoMove {
			return moves, &Error{BadMove, []string{text.Excerpt(field)}}
		}
		moves = append(moves, move.String())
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
