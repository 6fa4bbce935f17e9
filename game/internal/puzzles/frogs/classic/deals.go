package classic

import (
	"strings"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/frogs/rows"
	"hopdropflip/solver"
	"hopdropflip/solver/frogs"
)

func deals() *play.Deals {
	return &play.Deals{
		Sizes:     []string{"left", "right", "gaps", "row"},
		Deck:      deck,
		PlainPlan: plainPlan,
		Week:      [...]int{20, 60, 200, 800, 3000, 15_000, 200_000},
	}
}

// recipe is how a grade's candidates are made. Each list is drawn from evenly.
type recipe struct {
	families, gaps         []int
	fewestMoves, mostMoves int
}

func recipeOf(grade play.Grade, jump frogs.Jump) recipe {
	// Under the other rule all wins are equally long, so luck runs out later.
	switch other := jump == frogs.JumpOther; {
	case grade == play.Easy && other:
		return recipe{[]int{2, 3, 3, 4}, []int{1, 2}, 5, 12}
	case grade == play.Easy:
		return recipe{[]int{2, 3, 3, 4}, []int{1, 1, 2}, 4, 10}
	case grade == play.Medium && other:
		return recipe{[]int{3, 4, 4}, []int{1, 2}, 9, 20}
	case grade == play.Medium:
		return recipe{[]int{2, 3, 3, 4, 4}, []int{1, 1, 2}, 7, 15}
	case other:
		return recipe{[]int{4, 4, 5}, []int{2}, 18, 27}
	}
	return recipe{[]int{3, 4}, []int{2}, 10, 18}
}

func deck(q play.Query, grade play.Grade) (play.Deck, error) {
	const tries = 2000
	named, err := open(q)
	if err != nil {
		return play.Deck{}, err
	}
	jump := named.Start.(frogs.Row).Jump()
	r := recipeOf(grade, jump)
	if q.Names(deals().Sizes) {
		return deckOfSize(rows.SizeOf(named.Start.String()), jump, r), nil
	}
	return play.Deck{
		Draw: func(dice *play.Dice) string {
			size := rows.Size{Left: play.Pick(dice, r.families), Right: play.Pick(dice, r.families), Gaps: play.Pick(dice, r.gaps)}
			return candidate(shuffled(size, dice), jump)
		},
		Suits: func(start solver.Position) bool {
			moves := play.Judge(start).Cost
			return moves >= r.fewestMoves && moves <= r.mostMoves
		},
		Tries: tries,
	}, nil
}

// deckOfSize takes games of any length, as the size may have no others.
func deckOfSize(size rows.Size, jump frogs.Jump, r recipe) play.Deck {
	// More gaps are slower to solve. Few shuffles of a longer row can be won, and those take long.
	triesByGaps := [...]int{1: 6000, 2: 1300, 3: 200}
	longestToShuffle := [...]int{1: 13, 2: 10, 3: 9}
	// With several gaps, the luck of a longer game would hold the page up.
	longestBack := [...]int{1: 54, 2: 36, 3: 26}
	stones := size.Left + size.Right + size.Gaps
	draw := func(dice *play.Dice) string {
		if stones <= longestToShuffle[size.Gaps] && dice.Roll(2) == 0 {
			return candidate(shuffled(size, dice), jump)
		}
		return candidate(backFromGoal(size, jump, dice.Between(r.fewestMoves, min(2*r.mostMoves, longestBack[size.Gaps])), dice), jump)
	}
	return play.Deck{Draw: draw, Tries: triesByGaps[size.Gaps]}
}

func candidate(row string, jump frogs.Jump) string { return "row=" + row + "&jump=" + jump.String() }

func shuffled(size rows.Size, dice *play.Dice) string {
	usual := size.UsualRow()
	row := make([]byte, len(usual))
	for i, from := range play.Shuffled(len(usual), dice.Roll) {
		row[i] = usual[from-1]
	}
	return string(row)
}

// backFromGoal gives a row that can be won. A game played backwards is a game
// played forwards by frogs of the other colour.
func backFromGoal(size rows.Size, jump frogs.Jump, moves int, dice *play.Dice) string {
	goal, _ := frogs.New(size.Right, size.Left, size.Gaps) // the size is the page's own
	var p solver.Position = goal.WithJump(jump)
	for range moves {
		legal := p.Moves()
		if len(legal) == 0 {
			break
		}
		// Most random moves soon end in a jam, and the pattern's put that off.
		move := play.Pick(dice, legal)
		if other := play.Pick(dice, legal); rankInPattern(p, other, 0) > rankInPattern(p, move, 0) {
			move = other
		}
		p = rows.After(p, move)
	}
	return strings.Map(otherColour, p.String())
}

func otherColour(stone rune) rune {
	switch stone {
	case rows.Green:
		return rows.Red
	case rows.Red:
		return rows.Green
	}
	return stone
}
