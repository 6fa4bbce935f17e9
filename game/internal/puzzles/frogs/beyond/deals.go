package beyond

import (
	"slices"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
	"hopdropflip/solver/frogs/board"
)

func sizes() []string { return []string{"left", "right", "gaps", "row", "board", "goal"} }

// A deal takes at most this many moves.
const longestDeal = 20

// fewestMoves is less for frogs that go back: they have more moves, so luck runs out sooner.
func fewestMoves(grade play.Grade, rules board.Rules) int {
	if rules.Back {
		return map[play.Grade]int{play.Easy: 2, play.Medium: 3, play.Hard: 6}[grade]
	}
	return map[play.Grade]int{play.Easy: 4, play.Medium: 6, play.Hard: 9}[grade]
}

// shapesFor lists the starts whose goals are dealt for. It takes boards where a row
// would be the classic mode's, or would leave too few choices.
func shapesFor(grade play.Grade, rules board.Rules) []string {
	switch inRows := rules.Back || rules.Reach > 1 && rules.Jump == frogs.JumpAny; {
	case inRows && grade == play.Hard:
		return []string{"LLL_RRR", "LLLL_RRR", "LLLL_RRRR", "LLL__RRR", "LLLL__RRRR", "LLL___RRR"}
	case inRows:
		return []string{"LL_RR", "LLL_RR", "LL_RRR", "LLL_RRR", "LL__RR", "LLL__RRR", "LLL___RRR"}
	case grade == play.Hard:
		return []string{"LLL/L_R/RRR", "LLLL_/_RRRR", "LLLx/L__R/xRRR", wideBoard}
	}
	return []string{smallBoard, "LLL_/_RRR", "LLL/L_R/RRR", "LLLx/L__R/xRRR", diamond, wideBoard}
}

func (t *tables) deck(q play.Query, grade play.Grade) (play.Deck, error) {
	const tries = 1000
	named, err := t.open(q)
	if err != nil {
		return play.Deck{}, err
	}
	rules, goals := boardOf(named.Start).Rules(), []board.Board{boardOf(named.Start).Goal()}
	fewest := fewestMoves(play.Easy, rules) // a given size may have no longer game
	if !q.Names(sizes()) {
		goals, fewest = nil, fewestMoves(grade, rules)
		for _, shape := range shapesFor(grade, rules) {
			goals = append(goals, goalOf(shape, rules))
		}
	}
	return play.Deck{
		Draw: func(dice *play.Dice) string {
			// Passing while a large table fills keeps each step short.
			if named.Table != nil && named.Table.Step() < 1 {
				return ""
			}
			// Walks that jam end on the same few positions, so any point of one is taken.
			walk := backFrom(play.Pick(dice, goals), dice)
			return queryOf(play.Pick(dice, walk[min(fewest, len(walk)-1):]))
		},
		Suits: func(start solver.Position) bool { return play.Judge(start).Cost >= fewest },
		Tries: tries,
	}, nil
}

func goalOf(shape string, rules board.Rules) board.Board {
	read := board.ReadRow
	if board.IsOne(shape) {
		read = board.Read
	}
	b, _ := read(shape, "", rules) // the shapes are the program's own
	return b.Goal()
}

// backFrom lists a position and some that lead to it, each a move earlier and none twice.
func backFrom(b board.Board, dice *play.Dice) []board.Board {
	met := []board.Board{b}
	for range longestDeal {
		earlier := slices.DeleteFunc(b.Previous(), func(e board.Board) bool { return slices.Contains(met, e) })
		if len(earlier) == 0 {
			break
		}
		// Most random moves soon end in a jam, so the roomier of two is taken.
		b = play.Pick(dice, earlier)
		if other := play.Pick(dice, earlier); len(other.Previous()) > len(b.Previous()) {
			b = other
		}
		met = append(met, b)
	}
	return met
}

// plainPlan always makes the forward move that clears the most frogs.
func plainPlan(p solver.Position) (cost int, wins bool) {
	for ; !p.Solved(); cost++ {
		chosen, cleared := "", -1
		for _, move := range p.Moves() {
			if h := hopOf(p, move); !h.goesBack() && len(h.over) > cleared {
				chosen, cleared = move, len(h.over)
			}
		}
		if chosen == "" {
			return cost, false
		}
		p = rows.After(p, chosen)
	}
	return cost, true
}
