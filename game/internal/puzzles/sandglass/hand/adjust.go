package hand

import (
	"math/rand/v2"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/hand/scene"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/sandglass/hand"
)

// Starts for another number of glasses take this many taps at best. One is no puzzle, and five is mostly listing positions.
const fewestTaps, mostTaps = 2, 4

// adjust deals the same start each time, so that the field can be changed back.
func adjust(s play.Setup, field, value string) (play.Query, words.Phrase) {
	glasses, err := play.Query{field: value}.Number("glasses", fewestGlasses, fewestGlasses, scene.MostGlasses)
	if err != nil {
		glasses = len(tableOf(s.Start).Sizes())
	}
	return dealLike(s, glasses, rand.New(rand.NewPCG(1, 1)).IntN), words.Phrase{}
}

// dealLike prefers a start that needs thought. Two glasses have hardly any.
func dealLike(s play.Setup, glasses int, random func(n int) int) play.Query {
	const tries = 60
	taps := min(max(play.Judge(s.Start).Cost, fewestTaps), mostTaps)
	dealt := tableOf(s.Start)
	for try := 0; try < tries || len(dealt.Sizes()) != glasses; try++ {
		starts := farthest(randomSizes(glasses, random), taps)
		dealt = starts[random(len(starts))]
		if !fallsToOneGlass(dealt) && play.Judge(dealt).Cost == taps {
			break
		}
	}
	return play.ReadQuery(QueryOf(dealt))
}

// randomSizes are mostly 2 to 4, whose reaches overlap.
func randomSizes(glasses int, random func(n int) int) []int {
	choices := []int{1, 2, 2, 2, 3, 3, 3, 4}
	sizes := make([]int, glasses)
	for i := range sizes {
		sizes[i] = choices[random(len(choices))]
	}
	return sizes
}

// farthest lists the starts that take that many taps or, if none does, the most.
func farthest(sizes []int, taps int) (starts []hand.Table) {
	full, _ := hand.New(sizes, sizes) // the sizes are the page's own
	for starts = range full.Backwards() {
		if taps--; taps == 0 {
			break
		}
	}
	return starts
}

// fallsToOneGlass reports whether tapping the same glass again and again wins.
func fallsToOneGlass(start hand.Table) bool {
	_, wins := oneGlassAlone(start)
	return wins
}
