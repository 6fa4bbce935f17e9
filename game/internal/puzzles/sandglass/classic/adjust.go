package classic

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/puzzles/sandglass/runs"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/sandglass"
)

// exactChoice is the goal field's choice that brings up the minute field.
const exactChoice = "minute"

func goalFields(goal sandglass.Goal) []play.Field {
	kind := play.Field{Name: "goal", Value: goal.String()}
	for _, name := range [...]string{"any", "slow", "longest", exactChoice} {
		kind.Options = append(kind.Options, play.Option{Value: name, Label: words.Say("sandglass.goal." + name)})
	}
	if goal.Kind() != sandglass.ExactFinish {
		return []play.Field{kind}
	}
	kind.Value = exactChoice
	return []play.Field{kind, {Name: "minute", Value: goal.String()}}
}

// adjust gives a start that can be won, but not without a swap. A value that
// open refuses is left for it to explain.
func adjust(s play.Setup, field, value string) (play.Query, words.Phrase) {
	old := TableOf(s.Start)
	q := play.Query{"order": old.String(), "goal": value}
	switch {
	case field == "glasses":
		q = play.Query{"glasses": value, "goal": old.Goal().String()}
	case field == "goal" && value == exactChoice:
		q["goal"] = strconv.Itoa(suggestedMinute(old))
	}
	start, err := readStart(q)
	if err != nil {
		return q, words.Phrase{}
	}
	start, minuteNews := withPossibleMinute(start)
	start, orderNews := withSomethingToDo(start)
	return play.Query{"order": start.String(), "goal": start.Goal().String()}, minuteNews.Then(orderNews)
}

// suggestedMinute is a minute that can be reached: that of the nearest slow finish.
func suggestedMinute(start sandglass.Table) int {
	return runs.BestOrder(runs.Start(start.Order(), "slow")).Fate().Finish
}

// withPossibleMinute moves a goal that no order meets to the nearest minute at
// which one finishes.
func withPossibleMinute(start sandglass.Table) (sandglass.Table, words.Phrase) {
	wanted, glasses := start.Goal().Minute(), len(start.Order())
	if start.Goal().Kind() != sandglass.ExactFinish {
		return start, words.Phrase{}
	}
	distance := func(minute int) int { return max(minute-wanted, wanted-minute) }
	nearest := slices.MinFunc(finishingMinutes(glasses), func(a, b int) int { return cmp.Compare(distance(a), distance(b)) })
	if nearest == wanted {
		return start, words.Phrase{}
	}
	return runs.Start(start.Order(), strconv.Itoa(nearest)), words.Say("sandglass.adjusted.minute", glasses, wanted, nearest)
}

// finishingMinutes lists, earliest first, when the orders of a size finish.
func finishingMinutes(glasses int) []int {
	counter, _ := sandglass.NewCounter(glasses) // the page's sizes are within its limit
	for !counter.Step() {
	}
	return slices.Sorted(maps.Keys(counter.Result().ByMinute))
}

// withSomethingToDo replaces an order that wins as it is by the rising order
// or, if that wins too, by the first one a swap away from it that does not.
func withSomethingToDo(start sandglass.Table) (sandglass.Table, words.Phrase) {
	if !winsAsItIs(start) {
		return start, words.Phrase{}
	}
	rising, _ := sandglass.New(len(start.Order()), start.Goal()) // start has this size and goal
	other := rising
	for _, move := range rising.Moves() {
		if !winsAsItIs(other) {
			break
		}
		other = runs.Played(rising, move)
	}
	return other, words.Say("sandglass.adjusted.order", start.Order(), other.Order())
}

// readTyped keeps the goal, but moves a minute at which no order of the new size finishes.
func readTyped(s play.Setup, typed string) play.Query {
	old := TableOf(s.Start)
	q := play.Query{"order": typed, "goal": old.Goal().String()}
	start, err := readStart(q)
	glasses := len(start.Order())
	if err == nil && glasses != len(old.Order()) && CanRearrange(glasses) {
		start, _ = withPossibleMinute(start)
		q["goal"] = start.Goal().String()
	}
	return q
}
