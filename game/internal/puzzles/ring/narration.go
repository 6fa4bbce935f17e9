package ring

import (
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

// Pieces implements play.Puzzle.
func (Puzzle) Pieces(p solver.Position) []play.Piece {
	r := p.(ring.Ring)
	var pieces []play.Piece
	for i, person := range r.Seats() {
		piece := play.Piece{Name: words.Say("ring.piece", i+1, person), Face: strconv.Itoa(person)}
		if i+1 == r.At() {
			piece.Name = words.Say("ring.piece.runner", i+1, person, r.Runner())
			piece.Shade = play.ActiveShade
			piece.Note = words.Say("ring.runner", r.Runner())
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

// Narrate implements play.Puzzle.
func (Puzzle) Narrate(before solver.Position, move string, after solver.Position) words.Phrase {
	_, cost, _ := before.Play(move)
	return words.Say("ring.dropped", before.(ring.Ring).Runner(), move, cost, after.(ring.Ring).Runner())
}

// finalSeats is the seating that best play reaches from p.
func finalSeats(p solver.Position) []int {
	moves, _, _ := solver.Solve(p)
	for _, move := range moves {
		p, _, _ = p.Play(move)
	}
	return p.(ring.Ring).Seats()
}

// Advise implements play.Adviser.
func (Puzzle) Advise(p solver.Position, move string, remaining int) play.Remark {
	r, seat := p.(ring.Ring), play.MustNumber(move)
	final, runner, sitter := finalSeats(p), r.Runner(), r.Seats()[seat-1]
	reason := words.Say("ring.because.frees", runner, sitter)
	switch {
	case !r.Started():
		reason = words.Say("ring.because.first")
	case final[seat-1] == runner:
		reason = words.Say("ring.because.home", runner)
	case final[seat-1] == sitter:
		reason = words.Say("ring.because.borrows", runner, sitter)
	}
	return play.Remark{Text: words.Say("ring.hint", seat, reason, remaining), Pieces: []int{seat}}
}
