package classic

import (
	"slices"
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/ring"
)

func pieces(p solver.Position) []play.Piece {
	r := p.(ring.Ring)
	seats := r.Seats()
	var pieces []play.Piece
	for i, person := range seats {
		piece := play.Piece{Name: words.Say("ring.piece", i+1, person).Then(handsOf(seats, i)), Face: strconv.Itoa(person)}
		if i+1 == r.At() {
			piece.Name = piece.Name.Then(words.Say("ring.piece.runner", r.Runner()))
			piece.Shade = play.ActiveShade
			piece.Note = words.Say("ring.runner", r.Runner())
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

// handsOf says whose hands the child on a seat holds, if any.
func handsOf(seats []int, seat int) words.Phrase {
	previous, next := (seat+len(seats)-1)%len(seats), (seat+1)%len(seats)
	switch {
	case joined(seats, previous) && joined(seats, seat):
		return words.Say("ring.piece.both-hands", seats[previous], seats[next])
	case joined(seats, previous):
		return words.Say("ring.piece.one-hand", seats[previous])
	case joined(seats, seat):
		return words.Say("ring.piece.one-hand", seats[next])
	}
	return words.Phrase{}
}

func narrate(before solver.Position, move string, after solver.Position) words.Phrase {
	_, cost, _ := before.Play(move)
	r := before.(ring.Ring)
	report := words.Say("ring.dropped.first", r.Runner(), move)
	if r.Started() {
		report = words.Say("ring.dropped", r.Runner(), move, cost-len(r.Seats()))
	}
	if after.Solved() {
		return report
	}
	return report.Then(words.Say("ring.next-runner", after.(ring.Ring).Runner()))
}

func prompt(p solver.Position) words.Phrase {
	r := p.(ring.Ring)
	seats := r.Seats()
	count := countJoined(seats)
	// A count of none would be a riddle without its rule.
	var hands words.Phrase
	if count > 0 {
		hands = words.Say("ring.hands", count, len(seats))
	}
	switch {
	case r.Solved():
		return words.Phrase{}
	case !r.Started():
		return words.Say("ring.prompt.first", seats[0], len(seats)).Then(hands)
	case r.Runner() == 0:
		return words.Say("ring.prompt.open").Then(hands)
	case r.At() == 1 && seats[0] == 0:
		return words.Say("ring.prompt.price", len(seats)).Then(hands)
	case count <= 1:
		return words.Say("ring.prompt.hands-rule", count, len(seats))
	}
	return words.Say("ring.prompt.next").Then(hands)
}

// BestEnding gives the drops that best play makes from p, and the seating that it reaches.
func BestEnding(p solver.Position) (moves []string, seats []int) {
	moves, _, _ = solver.Solve(p)
	for _, move := range moves {
		p, _, _ = p.Play(move)
	}
	return moves, p.(ring.Ring).Seats()
}

// advise gives reasons that tell what happens if the hints are followed to the end.
func advise(p solver.Position, move string, remaining int) play.Remark {
	r, seat := p.(ring.Ring), play.MustNumber(move)
	after, _, _ := p.Play(move)
	if after.Solved() {
		return play.Remark{Text: words.Say("ring.hint.seat", seat), Left: words.Say("ring.hint.last"), Pieces: []int{seat}}
	}
	later, final := BestEnding(after)
	runner, sitter := r.Runner(), r.Seats()[seat-1]
	var reason words.Phrase
	switch {
	case !r.Started():
		reason = words.Say("ring.because.first")
	case !slices.Contains(later, move):
		reason = words.Say("ring.because.home", runner)
	case final[seat-1] == sitter:
		reason = words.Say("ring.because.borrows", runner, sitter)
	case sitter == 0:
		reason = words.Say("ring.because.waits", runner)
	default:
		reason = words.Say("ring.because.frees", runner, sitter)
	}
	return play.Remark{Text: words.Say("ring.hint", seat, reason), Left: words.Say("ring.hint.left", remaining), Pieces: []int{seat}}
}

// howToPlay acts out the four drops of one game, which is not a level, so that
// it gives no answer away.
func howToPlay(play.Setup) []play.GuideStep {
	const game = "seats=2,4,3,1&moves="
	return []play.GuideStep{
		{Text: words.Say("ring.guide.drop"), Query: game + "1&at=0", Pieces: []int{1}},
		{Text: words.Say("ring.guide.price"), Query: game + "1,3&at=1", Pieces: []int{3}},
		{Text: words.Say("ring.guide.hands"), Query: game + "1,3,2&at=2", Pieces: []int{2}},
		{Text: words.Say("ring.guide.goal"), Query: game + "1,3,2,1&at=3", Pieces: []int{1}},
	}
}
