package sandglass

import (
	"strconv"
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/sandglass"
)

// placesOf gives the two places of a swap.
func placesOf(swap string) (a, b int) {
	first, second, _ := strings.Cut(swap, "-")
	return play.MustNumber(first), play.MustNumber(second)
}

// Pieces implements play.Puzzle.
func (Puzzle) Pieces(p solver.Position) []play.Piece {
	t := tableOf(p)
	sand := t.Sand()
	var pieces []play.Piece
	for i, capacity := range t.Order() {
		piece := play.Piece{
			Name: words.Say("sandglass.piece", i+1, capacity, sand[i]),
			Face: strconv.Itoa(sand[i]) + "/" + strconv.Itoa(capacity),
		}
		if i+1 == t.Marker() && !t.Finished() {
			piece.Name = words.Say("sandglass.piece.marked", piece.Name)
			piece.Shade = play.ActiveShade
			piece.Note = words.Say("sandglass.minute", t.Minute())
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

// NameMove implements play.MoveNamer.
func (Puzzle) NameMove(move string) words.Phrase {
	if move == tick {
		return words.Say("review.clock")
	}
	return words.Say("sandglass.move", move)
}

// Narrate implements play.Puzzle.
func (Puzzle) Narrate(before solver.Position, move string, after solver.Position) words.Phrase {
	t := tableOf(after)
	switch {
	case move != tick:
		a, b := placesOf(move)
		return words.Say("sandglass.swapped", a, b, t.Order())
	case t.Finished():
		return words.Say("sandglass.finished", t.Minute())
	}
	turned := tableOf(before).Turning()
	return words.Say("sandglass.ticked", t.Minute(), len(turned), turned[0], t.Sand())
}

// bestOrder is the table after the fewest swaps that meet its goal.
func bestOrder(p solver.Position) sandglass.Table {
	for verdict := play.Judge(p); verdict.Cost > 0; verdict = play.Judge(p) {
		p, _, _ = p.Play(verdict.Move)
	}
	return tableOf(p)
}

// Advise implements play.Adviser.
func (Puzzle) Advise(p solver.Position, move string, remaining int) play.Remark {
	best := bestOrder(p)
	finish := best.Fate().Finish
	if move == tick {
		var marked []int
		if best.Minute() > 0 {
			marked = []int{best.Marker()}
		}
		return play.Remark{Text: words.Say("sandglass.hint.tick", finish, finish-best.Minute()), Pieces: marked, Control: clock}
	}
	a, b := placesOf(move)
	if remaining == 0 {
		return play.Remark{Text: words.Say("sandglass.hint.last", a, b, finish), Pieces: []int{a, b}}
	}
	// A best swap need not settle a glass, but it always splits a cycle.
	order, target := tableOf(p).Order(), best.Order()
	for _, pair := range [...][2]int{{a, b}, {b, a}} {
		if from, to := pair[0], pair[1]; order[from-1] == target[to-1] {
			return play.Remark{Text: words.Say("sandglass.hint.places", a, b, order[from-1], to, finish, remaining), Pieces: []int{a, b}}
		}
	}
	return play.Remark{Text: words.Say("sandglass.hint.nearer", a, b, finish, remaining), Pieces: []int{a, b}}
}

// Stuck implements play.Loser. A run is over once it has finished or has
// been seen to repeat.
func (Puzzle) Stuck(p solver.Position) bool {
	t := tableOf(p)
	if t.Minute() == 0 || t.Finished() {
		return t.Finished() && !t.Solved()
	}
	fate := t.Fate()
	return fate.Finish == 0 && t.Minute() >= fate.RepeatsFrom+fate.Period
}

// ExplainLoss implements play.Loser.
func (Puzzle) ExplainLoss(p solver.Position) play.Remark {
	t := tableOf(p)
	fate := t.Fate()
	switch {
	case t.Minute() == 0:
		return play.Remark{Text: words.Say("sandglass.no-order", len(t.Order()), t.Goal().String())}
	case fate.Finish > 0:
		return play.Remark{Text: words.Say("sandglass.wrong-minute", fate.Finish)}
	}
	places := runOf(t).latecomers()
	return play.Remark{Text: words.Say("sandglass.never", fate.RepeatsFrom+fate.Period, fate.RepeatsFrom).
		Then(words.Say("sandglass.latecomers", words.Series(places))), Pieces: places}
}
