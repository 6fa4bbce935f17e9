package runs

import (
	"cmp"
	"strconv"

	"hopdropflip/game/internal/play"
	"hopdropflip/game/internal/words"
	"hopdropflip/solver/sandglass"
)

// Tick is the move that lets a minute pass.
const Tick = "t"

// Start is an order with a goal, both of which must be valid.
func Start(order []int, goal string) sandglass.Table {
	wanted, goalErr := sandglass.ReadGoal(goal)
	start, orderErr := sandglass.Read(words.List(order, ","), wanted)
	if err := cmp.Or(goalErr, orderErr); err != nil {
		panic("runs: a start was taken to be valid: " + err.Error())
	}
	return start
}

// Played is the position that a legal move leads to.
func Played(t sandglass.Table, move string) sandglass.Table {
	next, _, err := t.Play(move)
	if err != nil {
		panic("runs: the move " + move + " was taken to be legal: " + err.Error())
	}
	return next.(sandglass.Table)
}

// GlassAt is the capacity on a place. The scene does not number the places, so
// sentences call a glass by its capacity.
func GlassAt(t sandglass.Table, place int) int { return t.Order()[place-1] }

// IsOver reports whether the run has finished or has been seen to repeat.
func IsOver(t sandglass.Table) bool { return t.Minute() > 0 && t.Minute() >= LastMinute(t.Fate()) }

// GoalMinute is the one minute that meets the goal, or 0 if several do.
func GoalMinute(t sandglass.Table) int {
	if t.Goal().Kind() == sandglass.LongestFinish {
		longest, _, _ := t.Longest() // the page's sizes are within its limit
		return longest
	}
	return t.Goal().Minute()
}

// BestOrder is the position after the fewest swaps that meet its goal.
func BestOrder(t sandglass.Table) sandglass.Table {
	for verdict := play.Judge(t); verdict.Cost > 0; verdict = play.Judge(t) {
		t = Played(t, verdict.Move)
	}
	return t
}

// Swap is the move that swaps two places.
func Swap(a, b int) string { return strconv.Itoa(min(a, b)) + "-" + strconv.Itoa(max(a, b)) }
