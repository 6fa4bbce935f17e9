package frogs

import (
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
)

func (mode) Pieces(p solver.Position) []play.Piece {
	var pieces []play.Piece
	for i, held := range p.String() {
		stone := i + 1
		piece := play.Piece{Name: words.Say("frogs.piece.free", stone), Face: "·"}
		switch held {
		case green:
			piece = play.Piece{Name: words.Say("frogs.piece.left", stone), Face: "L›", Shade: play.LightShade}
		case red:
			piece = play.Piece{Name: words.Say("frogs.piece.right", stone), Face: "‹R", Shade: play.DarkShade}
		}
		_, piece.Draggable = hopFrom(p, stone)
		pieces = append(pieces, piece)
	}
	return pieces
}

func (mode) Narrate(before solver.Position, move string, _ solver.Position) words.Phrase {
	h := hopOf(before, move)
	frog := words.Say("frogs.family.left")
	if h.family == red {
		frog = words.Say("frogs.family.right")
	}
	if h.jumps() {
		return words.Say("frogs.jumped", frog, h.from, h.to)
	}
	return words.Say("frogs.stepped", frog, h.from, h.to)
}

// Prompt: It goes only by what anyone can see, so it
// gives no loss away. Any row can be a start, so it always says something.
func (mode) Prompt(p solver.Position) words.Phrase {
	row := p.String()
	switch {
	case row == sizeOf(row).usualRow():
		return sayUnderRule(p, "frogs.prompt.start")
	case strings.Contains(row, "LR_") || strings.Contains(row, "_LR"):
		return sayUnderRule(p, "frogs.prompt.jump")
	case jumpsOnlyOthers(p) && (strings.Contains(row, "LL_") || strings.Contains(row, "_RR")):
		return words.Say("frogs.prompt.own")
	case strings.Contains(row, "LRR") || strings.Contains(row, "LLR"):
		return words.Say("frogs.prompt.two")
	}
	return words.Say("frogs.prompt.forward")
}

func (mode) Preview(p solver.Position, _, piece int) words.Phrase {
	row := p.String()
	h, canMove := hopFrom(p, piece)
	switch {
	case canMove && h.jumps():
		return words.Say("frogs.preview.jump", h.to)
	case canMove:
		return words.Say("frogs.preview.step", h.to)
	case row[piece-1] == free:
		return words.Phrase{}
	case isHome(row, piece):
		return words.Say("frogs.preview.home")
	}
	if _, underAny := hopFrom(p.(frogs.Row).WithJump(frogs.JumpAny), piece); underAny {
		return words.Say("frogs.preview.own")
	}
	return words.Say("frogs.preview.blocked")
}
