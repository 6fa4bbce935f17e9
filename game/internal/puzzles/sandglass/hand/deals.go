package hand

import (
	"cmp"
	"slices"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/hand/scene"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver"
	"hopdropflip/solver/sandglass/hand"
)

func deals() *play.Deals {
	return &play.Deals{
		Sizes:     []string{"glasses", "order", "sand"},
		Deck:      deck,
		PlainPlan: oneGlassAlone,
		Week:      [...]int{20, 40, 100, 200, 300, 600, 1500},
	}
}

// recipe is how a grade's candidates are made.
type recipe struct {
	// glasses is drawn from evenly.
	glasses              []int
	fewestTaps, mostTaps int
}

func recipeOf(grade play.Grade) recipe {
	switch grade {
	case play.Easy:
		return recipe{[]int{3, 3, 4}, 2, 3}
	case play.Medium:
		return recipe{[]int{3, 4, 4, 5}, 3, 4}
	}
	return recipe{[]int{4, 4, 4, 5, 5}, 4, 5}
}

// suits turns down a start that falls to rote, and one that is mostly listing positions.
func (r recipe) suits(start solver.Position) bool {
	const mostGlassesForFiveTaps = 4
	taps := play.Judge(start).Cost
	tooLong := taps > r.mostTaps || taps >= 5 && len(tableOf(start).Sizes()) > mostGlassesForFiveTaps
	return taps >= r.fewestTaps && !tooLong && !fallsToOneGlass(tableOf(start))
}

func deck(q play.Query, grade play.Grade) (play.Deck, error) {
	const tries = 600
	r := recipeOf(grade)
	if q.Names(deals().Sizes) {
		return deckOfSize(q, r)
	}
	draw := func(dice *play.Dice) string {
		sizes := overlapping(play.Pick(dice, r.glasses), dice)
		sand := make([]int, len(sizes))
		for i, size := range sizes {
			sand[i] = dice.Between(0, size)
		}
		return "order=" + words.List(sizes, ",") + "&sand=" + words.List(sand, ",")
	}
	return play.Deck{Draw: draw, Suits: r.suits, Tries: tries}, nil
}

// overlapping gives sizes whose reaches overlap, which is what makes a deduction.
func overlapping(glasses int, dice *play.Dice) []int {
	sizes := make([]int, glasses)
	for i := range sizes {
		sizes[i] = play.Pick(dice, []int{2, 2, 2, 3, 3, 3, 4})
	}
	return sizes
}

// deckOfSize works back from the win, as hardly any chance start of many or large
// glasses is a short game. An order without sand names the very glasses, and
// anything else how many there are.
func deckOfSize(q play.Query, r recipe) (play.Deck, error) {
	const tries = 150
	glasses, order, err := namedSize(q)
	if err != nil {
		return play.Deck{}, err
	}
	known := map[string][]hand.Table{}
	draw := func(dice *play.Dice) string {
		sizes := order
		if sizes == nil {
			sizes = randomSizes(glasses, dice.Roll)
		}
		taps := dice.Between(fewestTaps, r.mostTaps)
		key := words.List(append(slices.Clip(sizes), taps), ",")
		if known[key] == nil {
			known[key] = farthest(sizes, taps)
		}
		return QueryOf(play.Pick(dice, known[key]))
	}
	suits := func(start solver.Position) bool { return play.Judge(start).Cost >= fewestTaps }
	return play.Deck{Draw: draw, Suits: suits, Tries: tries}, nil
}

func namedSize(q play.Query) (glasses int, order []int, err error) {
	if q["order"] == "" && q["sand"] == "" {
		glasses, err = q.Number("glasses", 0, fewestGlasses, scene.MostGlasses)
		return glasses, nil, err
	}
	// Full glasses stand in for the sand that is not named.
	named, err := open(play.Query{"order": q["order"], "sand": cmp.Or(q["sand"], q["order"])})
	if err != nil {
		return 0, nil, err
	}
	sizes := tableOf(named.Start).Sizes()
	if q["sand"] == "" {
		order = sizes
	}
	return len(sizes), order, q.Agrees("glasses", len(sizes))
}

// oneGlassAlone is the fewest taps with which the same glass, again and again, wins.
func oneGlassAlone(start solver.Position) (taps int, wins bool) {
	tables := slices.Repeat([]hand.Table{tableOf(start)}, len(tableOf(start).Sizes()))
	// By then the glasses that stay are empty, and those that turn repeat.
	for taps := range slices.Max(tables[0].Sizes()) + 2 {
		for i := range tables {
			if tables[i] = Tapped(tables[i], i+1); tables[i].Solved() {
				return taps + 1, true
			}
		}
	}
	return 0, false
}
