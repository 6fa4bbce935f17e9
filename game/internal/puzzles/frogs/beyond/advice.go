package beyond

import (
	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs/board"
)

func advise(p solver.Position, move string, remaining int) play.Remark {
	h := hopOf(p, move)
	key := "beyond.hint."
	if h.goesBack() {
		key = "beyond.hint-back."
	}
	remark := play.Remark{Text: words.Say(key+h.kind(), h.from, h.to).Then(reasonFor(p, move, remaining)), Pieces: []int{h.from}}
	if len(boardOf(p).Landings(h.from)) > 1 {
		remark.Pieces = append(remark.Pieces, h.to)
	}
	if remaining > 0 {
		remark.Left = words.Say("frogs.hint.remaining", remaining)
	}
	return remark
}

// reasonFor sets a best move against the others. No pattern holds under all rules,
// so it says only what the verdicts do.
func reasonFor(p solver.Position, move string, remaining int) words.Phrase {
	var asGood, longer, losing int
	for _, other := range p.Moves() {
		switch verdict := play.Judge(rows.After(p, other)); {
		case other == move:
		case !verdict.Solvable:
			losing++
		case verdict.Cost > remaining:
			longer++
		default:
			asGood++
		}
	}
	switch {
	case remaining == 0:
		return words.Say("beyond.because.last")
	case asGood > 0:
		return words.Say("beyond.because.among", asGood)
	case longer > 0 && losing > 0:
		return words.Say("beyond.because.worse")
	case longer > 0:
		return words.Say("beyond.because.longer")
	case losing > 0:
		return words.Say("beyond.because.jam")
	}
	return words.Say("beyond.because.only")
}

func explainLoss(p solver.Position) play.Remark {
	b := boardOf(p)
	switch stray := firstStray(b); {
	case stray != 0:
		return play.Remark{Text: words.Say("beyond.lost.stray", stray), Pieces: []int{stray}}
	case isStuck(b):
		return play.Remark{Text: words.Say("beyond.lost.stuck")}
	case b.Rules().Back:
		return play.Remark{Text: words.Say("beyond.lost.apart")}
	}
	// Frogs that only go forward run out of moves.
	return play.Remark{Text: words.Say("beyond.lost.jam")}
}

// firstStray is the stone of a frog that cannot go back, and has no stone of its
// family's in the goal under it or ahead of it. It is 0 if there is none.
func firstStray(b board.Board) int {
	if b.Rules().Back {
		return 0
	}
	places, goal := b.Places(), b.Goal().Stones()
	for stone, frog := range []byte(b.Stones()) {
		hasHome := frog == board.Free
		for home, wanted := range []byte(goal) {
			down, right := places[home].Line-places[stone].Line, places[home].Column-places[stone].Column
			hasHome = hasHome || wanted == frog && down*rows.Forward(frog) >= 0 && right*rows.Forward(frog) >= 0
		}
		if !hasHome {
			return stone + 1
		}
	}
	return 0
}
