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
	return play.Number(first), play.Number(second)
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
			piece.Name, piece.Active = words.Say("sandglass.piece.marked", piece.Name), true
			piece.Note = words.Say("sandglass.minute", t.Minute())
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

// Click implements play.Puzzle.
func (Puzzle) Click(p solver.Position, picked, piece int) (string, int, error) {
	t := tableOf(p)
	_, fixed := p.(runOnly)
	running := t.Minute() > 0
	switch {
	case t.Finished() || (running || fixed) && piece == t.Marker():
		return tick, 0, nil
	case running:
		return "", 0, words.Say("reason.clock-started").Then(words.Say("sandglass.press-marked", t.Marker()))
	case fixed:
		return "", 0, words.Say("sandglass.run-only", mostGlasses)
	case picked == 0:
		return "", piece, nil
	case picked == piece:
		return "", 0, nil
	}
	return strconv.Itoa(min(picked, piece)) + "-" + strconv.Itoa(max(picked, piece)), 0, nil
}

// Tell implements play.Puzzle.
func (Puzzle) Tell(before solver.Position, move string, after solver.Position) words.Phrase {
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

// Advise implements play.Puzzle.
func (Puzzle) Advise(p solver.Position, move string, left int) (words.Phrase, []int) {
	best := bestOrder(p)
	finish := best.Fate().Finish
	if move == tick {
		var marked []int
		if best.Minute() > 0 {
			marked = []int{best.Marker()}
		}
		return words.Say("sandglass.hint.tick", finish, finish-best.Minute()), marked
	}
	a, b := placesOf(move)
	if left == 0 {
		return words.Say("sandglass.hint.last", a, b, finish), []int{a, b}
	}
	// A best swap need not settle a glass, but it always splits a cycle.
	order, target := tableOf(p).Order(), best.Order()
	for _, pair := range [...][2]int{{a, b}, {b, a}} {
		if from, to := pair[0], pair[1]; order[from-1] == target[to-1] {
			return words.Say("sandglass.hint.places", a, b, order[from-1], to, finish, left), []int{a, b}
		}
	}
	return words.Say("sandglass.hint.nearer", a, b, finish, left), []int{a, b}
}

// Stuck implements play.Puzzle. A run is over once it has finished or has
// been seen to repeat.
func (Puzzle) Stuck(p solver.Position) bool {
	t := tableOf(p)
	if t.Minute() == 0 || t.Finished() {
		return t.Finished() && !t.Solved()
	}
	fate := t.Fate()
	return fate.Finish == 0 && t.Minute() >= fate.RepeatsFrom+fate.Period
}

// Obstacle implements play.Puzzle.
func (Puzzle) Obstacle(p solver.Position) (words.Phrase, []int) {
	t := tableOf(p)
	fate := t.Fate()
	switch {
	case t.Minute() == 0:
		return words.Say("sandglass.no-order", len(t.Order()), t.Goal().String()), nil
	case fate.Finish > 0:
		return words.Say("sandglass.wrong-minute", fate.Finish), nil
	}
	places := runOf(t).latecomers()
	return words.Say("sandglass.never", fate.RepeatsFrom+fate.Period, fate.RepeatsFrom).
		Then(words.Say("sandglass.latecomers", words.Series(places))), places
}
