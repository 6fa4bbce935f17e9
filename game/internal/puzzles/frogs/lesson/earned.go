package lesson

import (
	"slices"

	"hopdropflip/game/internal/learn"
	"hopdropflip/game/internal/play"
)

// This file says what a step may tell of the others. A link can open any step
// first, so each has words and a figure that do without what is unearned.

// solvingSteps names those that solve 1, 2, 3 and 4 a side.
func solvingSteps() []string { return []string{"one", "two", "three", "test"} }

// hasSolved reports whether the learner has a best result for those link
// parameters, under the rule on the stage unless they name one.
func hasSolved(c learn.Context, parameters string) bool {
	setup, _ := c.Game.Variation(parameters)
	result, solved := c.Result(setup.Query)
	return solved && result.Cost == play.Judge(setup.Start).Cost
}

// hasFound reports whether the learner has solved up to 4 a side, or given its step up.
func hasFound(c learn.Context, frogs int) bool {
	return hasSolved(c, even(frogs).Query()) || c.HasEarned(solvingSteps()[frogs-1])
}

// mayTellBest is about the moves of up to 5 a side.
func mayTellBest(c learn.Context, frogs int) bool {
	if frogs == derived {
		return mayTellAll(c, "jumps", "steps")
	}
	return !c.HideAnswers || hasFound(c, frogs) || frogs == predicted && c.HasEarned("predict")
}

func mayTellAll(c learn.Context, steps ...string) bool {
	return !slices.ContainsFunc(steps, func(step string) bool { return !c.MayTell(step) })
}

// keepEmpty takes a row's numbers out, so that they stay away when the table's secrets show.
func keepEmpty(row []learn.Cell) { clear(row[1:]) }
