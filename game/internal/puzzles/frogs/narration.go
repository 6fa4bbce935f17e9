package frogs

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
)

// hop is a legal move. Stones count from 1.
type hop struct {
	from, to int
	family   byte
}

func hopOf(p solver.Position, move string) hop {
	from := play.MustNumber(move)
	to, _ := p.(frogs.Row).Landing(from)
	return hop{from, to, p.String()[from-1]}
}

func (h hop) jumps() bool { return h.to-h.from == 2 || h.from-h.to == 2 }

// Pieces implements play.Puzzle.
func (Puzzle) Pieces(p solver.Position) []play.Piece {
	var pieces []play.Piece
	for i, stone := range p.String() {
		piece := play.Piece{Name: words.Say("frogs.piece.free", i+1), Face: "·"}
		switch stone {
		case 'L':
			piece = play.Piece{Name: words.Say("frogs.piece.left", i+1), Face: "L›", Shade: play.LightShade}
		case 'R':
			piece = play.Piece{Name: words.Say("frogs.piece.right", i+1), Face: "‹R", Shade: play.DarkShade}
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

// Narrate implements play.Puzzle.
func (Puzzle) Narrate(before solver.Position, move string, _ solver.Position) words.Phrase {
	h, frog := hopOf(before, move), words.Say("frogs.family.left")
	if h.family == 'R' {
		frog = words.Say("frogs.family.right")
	}
	if h.jumps() {
		return words.Say("frogs.jumped", frog, h.from, h.to)
	}
	return words.Say("frogs.stepped", frog, h.from, h.to)
}

// Advise implements play.Adviser.
func (Puzzle) Advise(p solver.Position, move string, remaining int) play.Remark {
	h, advice := hopOf(p, move), "frogs.hint.step"
	if h.jumps() {
		advice = "frogs.hint.jump"
	}
	return play.Remark{Text: words.Say(advice, h.from, reasonFor(p, move), remaining), Pieces: []int{h.from}}
}

func reasonFor(p solver.Position, move string) words.Phrase {
	moves, winning := p.Moves(), 0
	for _, other := range moves {
		if next, _, _ := p.Play(other); play.Judge(next).Solvable {
			winning++
		}
	}
	next, _, _ := p.Play(move)
	reply := play.Judge(next).Move
	switch {
	case next.Solved():
		return words.Say("frogs.because.last")
	case len(moves) == 1:
		return words.Say("frogs.because.only")
	case winning == 1:
		return words.Say("frogs.because.jam")
	case hopOf(p, move).jumps():
		return words.Say("frogs.because.jump")
	case hopOf(next, reply).jumps():
		return words.Say("frogs.because.opens", reply)
	}
	return words.Say("frogs.because.room")
}

// Stuck implements play.Loser.
func (Puzzle) Stuck(p solver.Position) bool { return !p.Solved() && len(p.Moves()) == 0 }

// ExplainLoss implements play.Loser.
func (Puzzle) ExplainLoss(p solver.Position) play.Remark {
	stones, ahead := p.(frogs.Row).Jam()
	if ahead > 0 {
		return play.Remark{Text: words.Say("frogs.jam.coming", words.Series(stones)), Pieces: stones}
	}
	return play.Remark{Text: words.Say("frogs.jam.standing", words.Series(stones)), Pieces: stones}
}
