package ring

import (
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/solver"
)

// Press implements play.Puzzle.
func (Puzzle) Press(_ solver.Position, _, piece int) play.Intent {
	return play.Move(strconv.Itoa(piece))
}
