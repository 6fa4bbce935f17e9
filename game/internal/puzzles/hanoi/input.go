package hanoi

import (
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
)

// Press implements play.Puzzle.
func (Puzzle) Press(_ solver.Position, selected, piece int) play.Intent {
	switch selected {
	case 0:
		return play.Select(piece, words.Say("hanoi.selected", piece))
	case piece:
		return play.Select(0, words.Say("hanoi.intro"))
	}
	return play.Move(strconv.Itoa(selected) + "-" + strconv.Itoa(piece))
}
