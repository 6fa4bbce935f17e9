package classic

import (
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

func press(_ solver.Position, _, piece int) play.Intent {
	return play.Move(strconv.Itoa(piece))
}

func readMove(p solver.Position, item string) (string, error) { return p.(ring.Ring).ReadMove(item) }

// canDrop reports whether pressing a piece would make a move.
func canDrop(r ring.Ring, piece int) bool {
	if piece == 0 || r.Solved() {
		return false
	}
	_, _, err := r.Play(strconv.Itoa(piece))
	return err == nil
}

func preview(p solver.Position, _, piece int) words.Phrase {
	r := p.(ring.Ring)
	if !canDrop(r, piece) {
		return words.Phrase{}
	}
	d := dropOf(r, strconv.Itoa(piece))
	if !r.Started() {
		return words.Say("ring.preview.first", d.People)
	}
	return words.Say("ring.preview", d.People, d.Walk, d.People+d.Walk)
}
