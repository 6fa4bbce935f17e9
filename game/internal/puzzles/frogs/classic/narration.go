package classic

import (
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
)

func pieces(p solver.Position) []play.Piece {
	var all []play.Piece
	for i, held := range p.String() {
		stone := i + 1
		piece := play.Piece{Name: words.Say("frogs.piece.free", stone), Face: "·"}
		switch held {
		case rows.Green:
			piece = play.Piece{Name: words.Say("frogs.piece.left", stone), Face: "L›", Shade: play.LightShade}
		case rows.Red:
			piece = play.Piece{Name: words.Say("frogs.piece.right", stone), Face: "‹R", Shade: play.DarkShade}
		}
		_, piece.Draggable = rows.HopFrom(p, stone)
		all = append(all, piece)
	}
	return all
}

func narrate(before solver.Position, move string, _ solver.Position) words.Phrase {
	h := rows.HopOf(before, move)
	frog := words.Say("frogs.family.left")
	if h.Family == rows.Red {
		frog = words.Say("frogs.family.right")
	}
	if h.Jumps() {
		return words.Say("frogs.jumped", frog, h.From, h.To)
	}
	return words.Say("frogs.stepped", frog, h.From, h.To)
}

// prompt goes only by what anyone can see, so it gives no loss away.
// Any row can be a start, so it always says something.
func prompt(p solver.Position) words.Phrase {
	row := p.String()
	switch {
	case rows.IsUsual(row):
		return sayUnderRule(p, "frogs.prompt.start")
	case strings.Contains(row, "LR_") || strings.Contains(row, "_LR"):
		return sayUnderRule(p, "frogs.prompt.jump")
	case rows.JumpsOnlyRivals(p) && (strings.Contains(row, "LL_") || strings.Contains(row, "_RR")):
		return words.Say("frogs.prompt.own")
	case strings.Contains(row, "LRR") || strings.Contains(row, "LLR"):
		return words.Say("frogs.prompt.two")
	}
	return words.Say("frogs.prompt.forward")
}

func preview(p solver.Position, _, piece int) words.Phrase {
	row := p.String()
	h, canMove := rows.HopFrom(p, piece)
	switch {
	case canMove && h.Jumps():
		return words.Say("frogs.preview.jump", h.To)
	case canMove:
		return words.Say("frogs.preview.step", h.To)
	case row[piece-1] == rows.Free:
		return words.Phrase{}
	case isHome(row, piece):
		return words.Say("frogs.preview.home")
	}
	if _, underAny := rows.HopFrom(p.(frogs.Row).WithJump(frogs.JumpAny), piece); underAny {
		return words.Say("frogs.preview.own")
	}
	return words.Say("frogs.preview.blocked")
}
