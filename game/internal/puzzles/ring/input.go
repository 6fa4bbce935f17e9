package ring

import (
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

func (mode) Press(_ solver.Position, _, piece int) play.Intent {
	return play.Move(strconv.Itoa(piece))
}

// canDrop reports whether pressing a piece would make a move.
func canDrop(r ring.Ring, piece int) bool {
	if piece == 0 || r.Solved() {
		return false
	}
	_, _, err := r.Play(strconv.Itoa(piece))
	return err == nil
}

func (mode) Preview(p solver.Position, _, piece int) words.Phrase {
	r := p.(ring.Ring)
	if !canDrop(r, piece) {
		return words.Phrase{}
	}
	d := newDrop(r, piece-1)
	if !r.Started() {
		return words.Say("ring.preview.first", d.people)
	}
	return words.Say("ring.preview", d.people, d.walk, d.people+d.walk)
}
