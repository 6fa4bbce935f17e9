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
			piece.Name, piece.Active = words.Say("ring.piece.runner", i+1, person, r.Runner()), true
			piece.Note = words.Say("ring.runner", r.Runner())
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

// Click implements play.Puzzle.
func (Puzzle) Click(_ solver.Position, _, piece int) (string, int, error) {
	return strconv.Itoa(piece), 0, nil
}

// Tell implements play.Puzzle.
func (Puzzle) Tell(before solver.Position, move string, after solver.Position) words.Phrase {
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

// Advise implements play.Puzzle.
func (Puzzle) Advise(p solver.Position, move string, left int) (words.Phrase, []int) {
	r, seat := p.(ring.Ring), play.Number(move)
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
	return words.Say("ring.hint", seat, reason, left), []int{seat}
}

// Stuck implements play.Puzzle. Every ring can still be reversed.
func (Puzzle) Stuck(solver.Position) bool { return false }

// Obstacle implements play.Puzzle. No ring is ever lost.
func (Puzzle) Obstacle(solver.Position) (words.Phrase, []int) { return words.Phrase{}, nil }
