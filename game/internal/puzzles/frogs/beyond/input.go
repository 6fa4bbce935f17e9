package beyond

import (
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs/board"
)

// press moves a frog that has one move. One with several waits for its landing.
func press(p solver.Position, selected, piece int) play.Intent {
	b := boardOf(p)
	switch landings := b.Landings(piece); {
	case piece == selected:
		return play.Select(0, words.Say("frogs.drop.stays", piece))
	case selected != 0 && b.Stones()[piece-1] == board.Free:
		return drop(p, selected, piece)
	case len(landings) > 1:
		return play.Select(piece, words.Say("beyond.choose", words.Series(landings)))
	}
	move, err := b.ReadMove(strconv.Itoa(piece))
	if err != nil {
		return play.Refuse(err)
	}
	return play.Move(move)
}

// drop says where the frog can go, if not there.
func drop(p solver.Position, piece, target int) play.Intent {
	move := spell(piece, target)
	if _, _, err := p.Play(move); err != nil {
		return play.Refuse(words.Explain(err).Then(preview(p, 0, piece)))
	}
	return play.Move(move)
}
