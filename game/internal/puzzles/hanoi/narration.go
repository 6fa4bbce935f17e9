package hanoi

import (
	"strconv"
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// Pieces implements play.Puzzle.
func (Puzzle) Pieces(p solver.Position) (pieces []play.Piece) {
	for _, peg := range pegs {
		discs := strings.Count(p.String(), string(peg))
		pieces = append(pieces, play.Piece{Name: words.Say("hanoi.piece", string(peg), discs), Face: strconv.Itoa(discs)})
	}
	return pieces
}

// Narrate implements play.Puzzle.
func (Puzzle) Narrate(_ solver.Position, move string, _ solver.Position) words.Phrase {
	from, to, _ := strings.Cut(move, "-")
	return words.Say("hanoi.moved", from, to)
}
