package classic

import (
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
)

func press(_ solver.Position, _, piece int) play.Intent {
	return play.Move(strconv.Itoa(piece))
}

func readMove(p solver.Position, item string) (string, error) { return p.(frogs.Row).ReadMove(item) }

func drop(p solver.Position, piece, target int) play.Intent {
	row := p.String()
	h, canMove := rows.HopFrom(p, piece)
	switch {
	case !canMove || target == h.To:
		// The solver says why a frog cannot move.
		return play.Move(strconv.Itoa(piece))
	case target == piece || target < 1 || target > len(row):
		return play.Select(0, words.Say("frogs.drop.stays", piece))
	}
	const jumpLength = 2
	var why words.Phrase
	switch ahead := (target - piece) * rows.Forward(h.Family); {
	case ahead < 0:
		why = words.Say("frogs.drop.back")
	case row[target-1] != rows.Free:
		why = words.Say("frogs.drop.taken", target)
	case ahead > jumpLength:
		why = words.Say("frogs.drop.far", target)
	default:
		why = words.Say("frogs.drop.nobody")
	}
	return play.Refuse(why.Then(words.Say("frogs.drop.instead", h.To)))
}
